import type { ParseContext } from '../../intents/types.ts';
import type { InstallProgress } from '../../models/install.ts';
import type { ModelFailure } from '../../models/model-error.ts';
import type { AudioFileFailure } from '../../voice/audio-file.ts';
import type { PorcupineFiles } from '../../voice/porcupine.ts';
import type { Heard } from '../hearing/hear.ts';
import type { TalkMode } from '../protocol/voice.ts';

/** What the speech process must know to hear one turn. */
export interface TurnBrief {
  modelId: string;
  context: ParseContext;
  vocabulary: string[];
  /** Dictated words are never read as commands. */
  dictation: boolean;
  /** Dropped from the start of the turn if it is there. When `required`, a turn without it has no intents. */
  wake: { phrase: string; required: boolean } | null;
}

export interface HandsFreeSetup {
  endOfTurnMs: number;
  porcupine: PorcupineFiles | null;
}

export type ToSpeech =
  | { type: 'press'; turnId: string; mode: TalkMode; brief: TurnBrief }
  /** 16-bit samples. */
  | { type: 'audio'; bytes: Uint8Array }
  | { type: 'release' | 'cancel' }
  | { type: 'hands-free'; setup: HandsFreeSetup | null }
  /** The answer to `began`. Without a brief the turn is not decoded. */
  | { type: 'brief'; turnId: string; brief: TurnBrief | null }
  | { type: 'file'; turnId: string; file: string; brief: TurnBrief };

export type FromSpeech =
  | { type: 'ready' }
  /** Someone started to speak, hands-free. */
  | { type: 'began'; turnId: string }
  | { type: 'heard'; turnId: string; stage: 'partial' | 'pause' | 'end'; heard: Heard }
  | { type: 'dropped'; turnId: string }
  | { type: 'bad-file'; turnId: string; reason: AudioFileFailure }
  /** Porcupine heard its keyword. */
  | { type: 'woke' }
  | { type: 'porcupine-failed' | 'fatal'; detail: string };

export type FromInstaller =
  ({ type: 'progress' } & InstallProgress) | { type: 'failed'; reason: ModelFailure; detail: string };
