import type { Expectation } from './recogniser.ts';
import { lettersOf } from './spelling.ts';

/** Steers a search by the letters written so far, whatever their case, accents or split into tokens. */
export interface Guide {
  /** Added to a path's score while it is compared with others. */
  readonly bonus: number;
  /** The bonus if the text ended here; -Infinity if it may not. */
  readonly finalBonus: number;
  /** When only a known text may follow, its remaining letters without spaces. */
  readonly expected?: string;
  after(letters: string): Guide;
}

export const UNGUIDED: Guide = { bonus: 0, finalBonus: 0, after: () => UNGUIDED };

/** Where a search stands inside a word. Paths that got here by other words share it. */
class WordSoFar {
  /** Lent on the way to an expected word, so that its first tokens survive pruning. Taken back if it turns out another. */
  readonly loan: number = 0;
  readonly #longer = new Map<string, WordSoFar>();
  #finished?: { bonus: number; next: WordSoFar };

  constructor(
    readonly expectation: Expectation,
    private readonly openingOf: (expectation: Expectation) => WordSoFar,
    private readonly letters = '',
  ) {
    if (letters === '') return;
    const unknown = expectation.bonusOf('');
    this.loan = expectation
      .wordsBeginning(letters)
      .map((word) => unknown + ((expectation.bonusOf(word) - unknown) * letters.length) / word.length)
      .reduce((a, b) => Math.max(a, b), unknown);
  }

  with(letter: string): WordSoFar {
    return this.#longer.getOrInsertComputed(
      letter,
      () => new WordSoFar(this.expectation, this.openingOf, this.letters + letter),
    );
  }

  get finished(): { bonus: number; next: WordSoFar } {
    const { expectation, letters } = this;
    return (this.#finished ??= letters
      ? { bonus: expectation.bonusOf(letters), next: this.openingOf(expectation.after(letters)) }
      : { bonus: 0, next: this });
  }
}

class WordGuide implements Guide {
  readonly bonus: number;

  constructor(
    private readonly word: WordSoFar,
    private readonly earned: number,
  ) {
    this.bonus = earned + word.loan;
  }

  get finalBonus(): number {
    const { bonus, next } = this.word.finished;
    return this.earned + bonus + next.expectation.closingBonus;
  }

  after(letters: string): Guide {
    let { word, earned } = this;
    for (const letter of letters) {
      if (letter === ' ') earned += word.finished.bonus;
      word = letter === ' ' ? word.finished.next : word.with(letter);
    }
    return new WordGuide(word, earned);
  }
}

/** Favours the whole words that are expected. */
export function wordGuide(start: Expectation | undefined): Guide {
  const openings = new Map<Expectation, WordSoFar>();
  function openingOf(expectation: Expectation): WordSoFar {
    return openings.getOrInsertComputed(expectation, () => new WordSoFar(expectation, openingOf));
  }
  return start ? new WordGuide(openingOf(start), 0) : UNGUIDED;
}

/** Without a reward for progress, paths that skip the hard words would crowd out those that can finish. */
const PROGRESS_PER_LETTER = 1;

function expecting(expected: string): Guide {
  return {
    expected,
    bonus: -expected.length * PROGRESS_PER_LETTER,
    finalBonus: expected === '' ? 0 : -Infinity,
    after: (letters) => expecting(expected.slice(letters.replaceAll(' ', '').length)),
  };
}

/** Allows one sentence only. Spaces are free, because "per seu" sounds like "Perseu". */
export function sentenceGuide(sentence: string): Guide {
  return expecting(lettersOf(sentence).replaceAll(' ', ''));
}
