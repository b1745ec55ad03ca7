import { cancelTalk, isListening, talkKeyDown, talkKeyLost, talkKeyUp, voiceState } from '../bar/talking.ts';
import { PRESS_ACTIONS } from '../state/commands.ts';
import { actionsBoundTo, isMac, recordingFor } from './bindings.ts';
import { chordOf } from './chords.ts';

/** Listens in the capture phase, so that shortcuts work from inside a terminal and never reach it. */
export function listenForShortcuts(): void {
  let heldTalkCode: string | null = null;

  addEventListener(
    'keydown',
    (event) => {
      const chord = chordOf(event, isMac);
      if (!chord || recordingFor.value) return;
      const [action] = actionsBoundTo(chord);
      const cancelsSpeech = event.key === 'Escape' && (isListening.value || voiceState.value.speaking);
      // Letting go of the modifiers first leaves the talk key repeating as a plain space.
      const isTalkRepeat = event.repeat && event.code === heldTalkCode;
      if (!action && !cancelsSpeech && !isTalkRepeat) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      if (event.repeat) return;
      if (cancelsSpeech) cancelTalk();
      else if (action === 'talk' || action === 'dictate') {
        heldTalkCode = event.code;
        talkKeyDown(action === 'talk' ? 'command' : 'dictation', event.timeStamp);
      } else if (action) PRESS_ACTIONS[action]();
    },
    true,
  );

  addEventListener(
    'keyup',
    (event) => {
      // macOS drops the key-up of anything held under ⌘, so releasing ⌘ stands for it.
      if (!heldTalkCode || (event.code !== heldTalkCode && event.key !== 'Meta')) return;
      heldTalkCode = null;
      talkKeyUp(event.timeStamp);
    },
    true,
  );

  addEventListener('blur', () => {
    if (heldTalkCode) talkKeyLost();
    heldTalkCode = null;
  });
}
