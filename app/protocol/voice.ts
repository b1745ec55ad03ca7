import { z } from 'zod';
import type { Language } from '../../intents/types.ts';

const none = z.object({});
const model = z.object({ modelId: z.string().max(80) });

/** Besides these, a window sends its microphone as binary frames of 16 kHz mono 16-bit samples. */
export const voiceCommands = {
  'voice.press': z.object({ mode: z.enum(['command', 'dictation']) }),
  'voice.release': none,
  'voice.cancel': none,
  /** Tries again whatever `VoiceStatus.problem` names. */
  'voice.retry': none,
  /** The window has finished a `speak` event. `heard` is false when it was cut short or could not be played. */
  'voice.spoken': z.object({ speechId: z.int(), heard: z.boolean() }),
  /** For a window with no local voice: the host answers with a `speak` event that has `wav`. */
  'voice.synthesize': z.object({ speechId: z.int() }),
  'voice.sayFile': z.object({ file: z.string().max(4096) }),
  'model.download': model,
  'model.remove': model,
};

export interface SpeechModelView {
  id: string;
  label: string;
  downloadBytes: number;
  state: 'absent' | 'downloading' | 'preparing' | 'installed';
  /** 0 to 1, while downloading or preparing. */
  progress: number;
  inUse: boolean;
}

export interface VoiceStatus {
  engine: 'missing' | 'installing' | 'loading' | 'ready' | 'failed';
  /** What is missing or broken, in the interface language. */
  problem: string | null;
  models: SpeechModelView[];
}

/** The modes that have a key. */
export type TalkMode = 'command' | 'dictation';

/** Hands-free runs in one window at a time. `waiting` needs the wake phrase; `awake` does not. */
export type HandsFreeState = 'off' | 'waiting' | 'awake';

/** The utterance in progress. */
export interface Hearing {
  mode: TalkMode | 'hands-free';
  transcript: string;
  understood: string;
  /** At a pause, the answer to a question about status or a search. */
  reply?: string;
}

export type VoiceEvent =
  | { type: 'voice'; status: VoiceStatus }
  | { type: 'hearing'; hearing: Hearing | null }
  /** The global talk key or `elenco talk`, sent to the window that last had focus. */
  | { type: 'talk'; action: 'down' | 'up' | 'toggle' | 'cancel'; mode: TalkMode }
  | { type: 'hands-free'; state: HandsFreeState }
  /** The host ended a held turn by itself, so the window should stop sending. */
  | { type: 'turn-over' }
  /** A reply to read aloud. `wav` is in base 64. */
  | { type: 'speak'; speechId: number; text: string; language: Language; wav?: string }
  /** Dictated text that could not be delivered, for the command bar to keep. */
  | { type: 'undelivered'; text: string; reason: string };
