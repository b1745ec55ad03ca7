/** All audio inside Elenco is mono at this rate. */
export const SAMPLE_RATE = 16_000;

export type SpokenLanguage = 'pt' | 'en';

/** A word or phrase to listen for. `boost` is the head start it gets, in log probability. */
export interface Hint {
  text: string;
  boost: number;
}

export interface RecogniseOptions {
  language: SpokenLanguage;
  hints?: readonly Hint[];
  /** Takes effect between model calls: an encoder pass that has begun runs to its end. */
  signal?: AbortSignal;
}

export interface Reading {
  text: string;
  /** Log probability given the audio alone, without any hint's boost. */
  score: number;
}

export interface Recognition {
  /** The best reading, hints considered; empty when nothing was said. */
  text: string;
  /** The readings that came close, best first. */
  readings: Reading[];
  /**
   * Log probabilities of other sentences for the same audio, which is not encoded again. They compare with each
   * other, and a sentence that fits very badly may get -Infinity. Absent for audio too long for one encoder pass.
   */
  score?: (sentences: readonly string[]) => Promise<number[]>;
  /** Searches the same audio again with other hints, in engines where that is cheap. */
  reread?: (hints: readonly Hint[]) => Promise<Reading[]>;
}

/** A speech model kept in memory. It does not detect speech: give it only audio that holds some. */
export interface Recogniser {
  recognise(samples: Float32Array, options: RecogniseOptions): Promise<Recognition>;
  close(): Promise<void>;
}
