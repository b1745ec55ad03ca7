import type { Grammar, WordClass, WordShape } from '../grammar/types.ts';
import type { Word } from './words.ts';

/** A sentence's words as one language sees them. Positions count words; position `length` is the end. */
export class Sentence {
  readonly length: number;
  /** Capitals say nothing about names when every word has one. */
  private readonly cased: boolean;
  /** Each word as templates spell it. */
  private readonly spelled: readonly string[];

  constructor(
    readonly text: string,
    readonly words: readonly Word[],
    readonly grammar: Grammar,
  ) {
    this.length = words.length;
    this.spelled = words.map(({ folded }) => grammar.shorthand.get(folded) ?? folded);
    this.cased = words.some(({ raw }) => /^\p{Ll}/u.test(raw)) || (words.length <= 2 && /\p{Ll}/u.test(text));
  }

  word(at: number): string {
    return this.spelled[at] ?? '';
  }

  is(at: number, kind: WordClass | WordShape | 'Common'): boolean {
    const word = this.words[at];
    if (!word) return false;
    switch (kind) {
      case 'Common':
        return this.is(at, 'Function') || this.is(at, 'Thing') || this.is(at, 'Verb') || this.is(at, 'Frame');
      case 'Infinitive':
      case 'Inflected':
      case 'ThirdPerson':
      case 'Adverb': {
        if (!this.grammar.shapes[kind]?.test(word.folded)) return false;
        return this.is(at, 'Verb') || !(this.is(at, 'Function') || this.is(at, 'Thing'));
      }
      default:
        if (kind === 'Function' && this.grammar.shorthand.has(word.folded)) return true;
        return word.tags.size > 0 && word.tags.has(this.grammar.language + kind);
    }
  }

  private before(at: number): string {
    return at > 0 ? (this.words[at]?.before ?? '') : '';
  }

  /** Most words follow a plain space, which needs no search. */
  private signsBefore(at: number, signs: RegExp): boolean {
    const before = this.before(at);
    return before !== ' ' && signs.test(before);
  }

  pauseAt(at: number): boolean {
    return this.signsBefore(at, /[,;:.!?…—–\n(]|\s-|-\s/);
  }

  /** A sentence ends before this word. An ellipsis is only a hesitation. */
  stopAt(at: number): boolean {
    return this.signsBefore(at, /[!?\n]|(?<!\.)\.(?!\.)/);
  }

  /** The first letters of a word, given up: "o Her... o Atlas". */
  cutOffAt(at: number): boolean {
    return this.word(at).length <= 4 && !this.is(at, 'Common') && /^(\.\.|…|-\s|—)/.test(this.before(at + 1));
  }

  questionAt(at: number): boolean {
    return (at < this.length ? this.before(at) : this.text.slice(this.words.at(-1)?.end)).includes('?');
  }

  /** A colon or an opening quote presents what follows as someone's words. */
  quoteAt(at: number): boolean {
    return this.signsBefore(at, /:|["“«'‘`]$/);
  }

  /** A colon that introduces something, unlike the one in "localhost:3000". */
  colonAt(at: number): boolean {
    return this.signsBefore(at, /:\s/);
  }

  openQuoteAt(at: number): boolean {
    return this.signsBefore(at, /["“«]$/);
  }

  unquoteAt(at: number): boolean {
    return this.signsBefore(at, /^\S*["”»]/);
  }

  /** Joined to the previous word, as in "hermes-config". */
  gluedAt(at: number): boolean {
    return /^\S+$/.test(this.before(at)) && !this.pauseAt(at);
  }

  /** Capitalised where only a name would be. */
  properAt(at: number): boolean {
    const opens = (at === 0 || this.stopAt(at)) && !this.pauseAt(at + 1);
    return this.cased && !opens && /^\p{Lu}\p{Ll}/u.test(this.words[at]?.raw.normalize('NFC') ?? '');
  }

  /** The ends of the runs of up to `most` whole words, without a pause, that start at `at`. */
  runsFrom(at: number, most: number): number[] {
    const ends: number[] = [];
    for (let to = at + 1; to <= Math.min(this.length, at + most); to++) {
      if (!this.gluedAt(to)) ends.push(to);
      if (this.pauseAt(to)) break;
    }
    return ends;
  }

  /** The characters from one word up to another, without the punctuation around them. */
  range(from: number, to: number): { start: number; end: number } {
    return { start: this.words[from]?.start ?? 0, end: this.words[to - 1]?.end ?? 0 };
  }

  slice(from: number, to: number): string {
    const { start, end } = this.range(from, to);
    return this.text.slice(start, end);
  }

  /** The same words with the punctuation that belongs to them, less any quotes around the whole. */
  quote(from: number, to: number): string {
    const { start, end } = this.range(from, to);
    const lead = this.words[from]?.before ?? '';
    // The signs right after the previous word are that word's; a dash on its own only separates.
    const opening = lead.slice(from === 0 ? 0 : lead.search(/\s/) + 1 || lead.length).replace(/^[\s,:;…—–-]+\s/, '');
    let stop = this.words[to]?.start ?? this.text.length;
    if (to < this.length) while (stop > end && /[\s,;—–-]/.test(this.text.charAt(stop - 1))) stop--;
    const whole = this.text.slice(start - opening.length, stop).trim();
    return /^["“«]([^"“”«»]+)["”»][.!?]?$/.exec(whole)?.[1]?.trim() ?? whole;
  }
}
