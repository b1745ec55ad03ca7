/** All audio inside Elenco is mono at this rate. */
export const SAMPLE_RATE = 16_000;

export type SpokenLanguage = 'pt' | 'en';

/**
 * What is likely to be said from some point of a sentence on. A bonus is a head start in log probability, or a handicap
 * when negative. Words are given as `lettersOf` writes them.
 */
export interface Expectation {
  bonusOf(word: string): number;
  /** For ending the sentence here. */
  readonly closingBonus: number;
  after(word: string): Expectation;
  /** The words that may earn more than an unknown one. */
  wordsBeginning(letters: string): readonly string[];
}

export interface RecogniseOptions {
  language: SpokenLanguage;
  expectation?: Expectation;
}

export interface Reading {
  text: string;
  /** Log probability given the audio alone, without any bonus. */
  score: number;
}

export interface Recognition {
  /** The best reading, bonuses considered; empty when nothing was said. */
  text: string;
  /** The readings that came close, best first. */
  readings: Reading[];
  /**
   * Log probabilities of other sentences for the same audio, which is not encoded again. They compare with each
   * other, and a sentence that fits very badly may get -Infinity. Absent for audio too long for one encoder pass.
   */
  score?: (sentences: readonly string[]) => Promise<number[]>;
}

/** A speech model kept in memory. It does not detect speech: give it only audio that holds some. */
export interface Recogniser {
  recognise(samples: Float32Array, options: RecogniseOptions): Promise<Recognition>;
  close(): Promise<void>;
}
