import type { Hint } from './recogniser.ts';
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

interface HintNode {
  children: Map<string, HintNode>;
  /** Earned if a word ends here. */
  boost: number;
  /** Lent on the way to a hint, so that its first tokens survive pruning. Taken back if the word turns out another. */
  loan: number;
}

const newNode = (): HintNode => ({ children: new Map(), boost: 0, loan: 0 });

class HintGuide implements Guide {
  readonly bonus: number;
  readonly finalBonus: number;

  /** `node` is undefined inside a word that is no hint. */
  constructor(
    private readonly root: HintNode,
    private readonly node: HintNode | undefined,
    private readonly earned: number,
  ) {
    this.bonus = earned + (node?.loan ?? 0);
    this.finalBonus = earned + (node?.boost ?? 0);
  }

  after(letters: string): Guide {
    let { node, earned } = this;
    for (const letter of letters) {
      if (letter !== ' ') {
        node = node?.children.get(letter);
      } else {
        earned += node?.boost ?? 0;
        node = this.root;
      }
    }
    return new HintGuide(this.root, node, earned);
  }
}

/** Favours whole words that are hints. Each word of a longer hint counts on its own, for its share of the boost. */
export function hintGuide(hints: readonly Hint[]): Guide {
  const root = newNode();
  for (const hint of hints) {
    const words = lettersOf(hint.text).trim().split(' ');
    const boost = hint.boost / words.length;
    for (const word of words.filter(Boolean)) {
      let node = root;
      for (const [index, letter] of [...word].entries()) {
        const child = node.children.get(letter) ?? newNode();
        node.children.set(letter, child);
        child.loan = Math.max(child.loan, (boost * (index + 1)) / word.length);
        node = child;
      }
      node.boost = Math.max(node.boost, boost);
    }
  }
  return new HintGuide(root, root, 0);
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
