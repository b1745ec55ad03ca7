import { AudioLines, MicOff, type IconNode } from 'lucide';
import { button } from '../parts/controls.ts';
import { engineReport, isArriving } from '../parts/readiness.ts';
import { changeSettings } from '../state/attempt.ts';
import { voice } from '../state/host-state.ts';
import { t } from '../text/translate.ts';
import { voiceController, voiceState } from './talking.ts';

interface Lack {
  icon: IconNode;
  /** Two or three words, for the command bar. */
  brief: string;
  text: string;
  control: unknown;
}

/** What keeps voice from working, if anything does, and the button that mends it. */
export function voiceLack(): Lack | null {
  const { bar, microphone, palette, retry } = t();
  const { problem } = voiceState.value;
  if (problem) {
    const mend = (): void =>
      problem === 'meeting' ? changeSettings({ voice: { meetingMode: false } }) : voiceController.retry();
    const control = button(problem === 'meeting' ? palette.meeting(false) : retry, mend);
    return { icon: MicOff, brief: bar.lacks.microphone, text: microphone.problems[problem], control };
  }
  if (!voice.value) return null;
  const { engine, models } = voice.value;
  const works = engine === 'ready' || engine === 'loading';
  if (works && !voice.value.problem) return null;
  const arriving = models.find(isArriving);
  const percent = engine === 'installing' && arriving ? ` ${Math.floor(arriving.progress * 100)}%` : '';
  return { icon: AudioLines, brief: bar.lacks[works ? 'failed' : engine] + percent, ...engineReport() };
}
