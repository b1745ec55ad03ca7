import { computed, signal } from '@lit-labs/preact-signals';
import type { Method } from '../../app/protocol/commands.ts';
import type { TalkMode } from '../../app/protocol/voice.ts';
import { VoiceController, type VoiceState } from '../audio/voice-controller.ts';
import { host } from '../connection/host.ts';
import { reportFailure } from '../state/attempt.ts';
import { voice } from '../state/host-state.ts';

/** Nobody says a command in less, so a shorter press is a tap: it latches the microphone on until the next press. */
const TAP_MS = 300;
const METER_BARS = 18;

/** The latest loudness readings, oldest first. */
export const levels = signal<number[]>(Array<number>(METER_BARS).fill(0));
/** When the talk key went down; `null` once it is up, also while latched. */
export const heldSince = signal<number | null>(null);
/** Whether to say in full what voice lacks: from an attempt to talk until the user closes it. */
export const explainsLack = signal(false);

export const voiceController: VoiceController = new VoiceController({
  send: (method, params) => void host.request(method, params).catch((error: unknown) => onRefusal(method, error)),
  sendAudio: (frame) => host.sendAudio(frame),
  onState: (state) => {
    voiceState.value = state;
    if (state.talking || state.problem === 'meeting') explainsLack.value = true;
  },
  onLevel: (level) => (levels.value = [...levels.value.slice(1), level]),
});
export const voiceState = signal<VoiceState>(voiceController.state);
/** What is said now is taken as meant for the app. */
export const isListening = computed(() => voiceState.value.talking !== null || voiceState.value.handsFree === 'awake');

export function talkKeyDown(mode: TalkMode, at: number): void {
  if (!voiceController.state.talking) {
    heldSince.value = at;
    voiceController.press(mode);
  } else if (heldSince.value === null) {
    voiceController.release();
  }
}

export function talkKeyUp(at: number): void {
  if (heldSince.value !== null && at - heldSince.value >= TAP_MS) voiceController.release();
  heldSince.value = null;
}

/** The key-up will go to another window. */
export function talkKeyLost(): void {
  talkKeyUp(Infinity);
}

export function cancelTalk(): void {
  heldSince.value = null;
  voiceController.cancel();
}

function onRefusal(method: Method, error: unknown): void {
  if (method === 'voice.press') cancelTalk();
  // Otherwise the tray is already saying why.
  if (voice.value?.engine === 'ready') reportFailure(error);
}

host.onAny((event) => voiceController.handle(event));
host.status.subscribe((status) => status === 'lost' && voiceController.disconnected());
