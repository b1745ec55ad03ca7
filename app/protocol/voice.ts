import { z } from 'zod';

const none = z.object({});
const model = z.object({ modelId: z.string().max(80) });

/** Besides these, a window sends its microphone as binary frames of 16 kHz mono 16-bit samples. */
export const voiceCommands = {
  'voice.press': z.object({ mode: z.enum(['command', 'dictation']) }),
  'voice.release': none,
  'voice.cancel': none,
  /** Tries again whatever `VoiceStatus.problem` names. */
  'voice.retry': none,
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

/** The utterance in progress. */
export interface Hearing {
  mode: 'command' | 'dictation' | 'hands-free';
  transcript: string;
  understood: string;
}

export type VoiceEvent =
  | { type: 'voice'; status: VoiceStatus }
  | { type: 'hearing'; hearing: Hearing | null }
  /** The global talk key or `elenco talk`, sent to the window that last had focus. */
  | { type: 'talk'; action: 'down' | 'up' | 'toggle' | 'cancel'; mode: 'command' | 'dictation' }
  /** Dictated text that could not be delivered, for the command bar to keep. */
  | { type: 'undelivered'; text: string; reason: string };
