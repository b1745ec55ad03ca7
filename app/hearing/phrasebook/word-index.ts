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

export interface WordIndex {
  usesOf: (word: string) => readonly Use[];
  beginning: (letters: string) => readonly string[];
}

/** Words by their letters, and by their first letters. Each word of a longer name or term counts on its own. */
export function indexOf(uses: readonly Use[]): WordIndex {
  const byWord = new Map<string, Use[]>();
  const byBeginning = new Map<string, string[]>();
  for (const use of uses) {
    for (const word of lettersOf(use.word).split(' ').filter(Boolean)) {
      if (!byWord.get(word)?.some(({ slot }) => slot === use.slot)) file(byWord, word, { ...use, word });
    }
  }
  for (const word of byWord.keys()) {
    for (let length = 1; length <= word.length; length++) file(byBeginning, word.slice(0, length), word);
  }
  return { usesOf: (word) => byWord.get(word) ?? [], beginning: (letters) => byBeginning.get(letters) ?? [] };
}

export function joinedIndex(first: WordIndex, second: WordIndex): WordIndex {
  return {
    usesOf: (word) => [...first.usesOf(word), ...second.usesOf(word)],
    beginning: (letters) => [...first.beginning(letters), ...second.beginning(letters)],
  };
}
