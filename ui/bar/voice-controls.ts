import { css, html, nothing, type TemplateResult } from 'lit';
import { AudioLines, Mic, MicOff, Volume2 } from 'lucide';
import { shortcutText } from '../keyboard/bindings.ts';
import { icon } from '../parts/icon.ts';
import { changeSettings } from '../state/attempt.ts';
import { settings } from '../state/host-state.ts';
import { current } from '../state/view-state.ts';
import { t } from '../text/translate.ts';
import './el-level.ts';
import { explainsLack, heldSince, talkKeyDown, talkKeyUp, voiceController, voiceState } from './talking.ts';
import { voiceLack } from './voice-lack.ts';

// The parts of the command bar that show the microphone.

export function listeningStatus(): TemplateResult {
  const text = t().bar;
  const { talking, listening } = voiceState.value;
  const activity = talking === 'dictation' ? text.dictating(current.value?.name) : text.listening;
  const ending = heldSince.value !== null ? text.releaseToSend : text.tapToSend;
  return html`<div class="listening row" role="status">
    ${listening ? html`<el-level></el-level>` : nothing}
    <strong class="cut">${listening ? activity : text.openingMicrophone}</strong>
    <span class="grow cut small muted">${talking ? ending : ''}</span>
    <span class="row small muted"><kbd>Esc</kbd>${text.cancels}</span>
  </div>`;
}

/** Hands-free, meeting mode and whatever voice lacks are always in sight. A click turns a mode off. */
export function voiceChips(): TemplateResult[] {
  const voice = settings.value?.voice;
  const { palette, bar } = t();
  if (voice?.meetingMode) {
    return [
      html`<button
        type="button"
        class="chip"
        title=${palette.meeting(false)}
        @click=${() => changeSettings({ voice: { meetingMode: false } })}
      >
        ${icon(MicOff)}${bar.meeting}
      </button>`,
    ];
  }
  const lack = voiceLack();
  return [
    voice?.handsFree &&
      html`<button
        type="button"
        class="chip on-air"
        title=${palette.handsFree(false)}
        @click=${() => changeSettings({ voice: { handsFree: false } })}
      >
        ${icon(AudioLines)}<span class="cut">${bar.handsFree(voice.wakePhrase)}</span>
      </button>`,
    lack &&
      html`<button
        type="button"
        class="chip"
        aria-expanded=${explainsLack.value}
        title=${lack.text}
        @click=${() => (explainsLack.value = !explainsLack.value)}
      >
        ${icon(lack.icon)}${lack.brief}
      </button>`,
  ].filter((chip) => !!chip);
}

/** Held and tapped like the talk key. */
export function microphoneButton(): TemplateResult {
  const { talking, speaking, problem } = voiceState.value;
  const muted = problem !== null || settings.value?.voice.meetingMode;
  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    talkKeyDown('command', event.timeStamp);
  };
  // A click with no pointer behind it comes from the keyboard or a screen reader.
  const activate = (event: MouseEvent): unknown => event.detail === 0 && voiceController.toggle('command');
  return html`<button
    type="button"
    class="microphone"
    aria-label=${t().shortcuts.talk}
    title="${t().shortcuts.talk} (${shortcutText('talk')})"
    aria-pressed=${talking !== null}
    @pointerdown=${press}
    @lostpointercapture=${(event: Event) => talkKeyUp(event.timeStamp)}
    @click=${activate}
  >
    ${icon(muted ? MicOff : speaking ? Volume2 : Mic)}
  </button>`;
}

export const voiceControlStyles = css`
  .listening {
    position: absolute;
    inset: 0 4px 0 12px;
    gap: 10px;
    background: var(--raised);
    strong {
      color: var(--accent);
      font-weight: 500;
    }
    > .row {
      flex: none;
      gap: 5px;
    }
  }
  .chip {
    max-width: 220px;
    height: 26px;
    padding: 0 10px;
    border-radius: 13px;
    background: var(--hover);
    color: var(--ink-2);
    font-size: var(--text-s);
    font-weight: 500;
    --icon: 14px;
  }
  .on-air {
    background: color-mix(in srgb, var(--accent) 13%, transparent);
    color: var(--accent);
  }
  .microphone {
    justify-content: center;
    width: 34px;
    height: 34px;
    border-radius: 50%;
    background: var(--ink);
    color: var(--on-ink);
    touch-action: none;
    --icon: 17px;
  }
  [data-listening] .microphone {
    background: var(--accent);
  }
`;
