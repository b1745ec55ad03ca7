import { lettersOf } from '../../../voice/recognition/spelling.ts';

/** One way that a word may fill a slot of the phrasebook. */
export interface Use {
  word: string;
  slot: string;
  /** Of all that fills the slot. */
  share: number;
  /** How much rarer than other words of its length it is in any speech, in log probability. */
  rarity: number;
}

function file<Value>(shelves: Map<string, Value[]>, key: string, value: Value): void {
  if (!shelves.get(key)?.push(value)) shelves.set(key, [value]);
}

/** Words by their letters, and by their first letters. Each word of a longer name or term counts on its own. */
export class WordIndex {
  readonly #uses = new Map<string, Use[]>();
  readonly #beginnings = new Map<string, string[]>();

  constructor(uses: readonly Use[]) {
    for (const use of uses) {
      for (const word of lettersOf(use.word).split(' ').filter(Boolean)) {
        if (!this.usesOf(word).some(({ slot }) => slot === use.slot)) file(this.#uses, word, { ...use, word });
      }
    }
    for (const word of this.#uses.keys()) {
      for (let length = 1; length <= word.length; length++) file(this.#beginnings, word.slice(0, length), word);
    }
  }

  usesOf(word: string): readonly Use[] {
    return this.#uses.get(word) ?? [];
  }

  beginning(letters: string): readonly string[] {
    return this.#beginnings.get(letters) ?? [];
  }
}
