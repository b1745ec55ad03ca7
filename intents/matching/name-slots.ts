import { foldName, foldText } from '../../agents/names/fold.ts';
import { MYTHOLOGICAL_NAMES, spellingsOf } from '../../agents/names/pool.ts';
import { nameResolver, type Resolution } from '../../agents/names/resolve.ts';
import { soundKey } from '../../agents/names/sound.ts';
import { captureOf, type Path } from './path.ts';
import type { Sentence } from './sentence.ts';

/** A recogniser splits a name in up to three words; longer names must sound exactly right. */
const MOST_MISHEARD_WORDS = 3;
const MOST_NAME_WORDS = 8;
/** Small words run together resemble many names ("a tela"), so they get less room than an unknown word. */
const SPLIT_NAME_SLIP = 7;
/** Shorter pool names sound like too many words ("set", "pá") to be created by sound alone. */
const SHORTEST_MISHEARD_MYTH = 4;
/** Costs that make a roster name, and an exact one above all, the preferred reading of any words. */
const MISHEARD_COST = 2;
export const UNKNOWN_COST = 30;

type UnknownKind = 'myth' | 'stranger' | 'word';

const MYTHS = new Map(MYTHOLOGICAL_NAMES.map((name) => [foldName(name), name]));
const MYTH_SOUNDS = new Map(
  MYTHOLOGICAL_NAMES.toReversed()
    .map((name) => [soundKey(name), name] as const)
    .filter(([key]) => key.length >= SHORTEST_MISHEARD_MYTH),
);

function candidatesOf(resolution: Resolution): string[] {
  if (resolution.kind === 'none') return [];
  return resolution.kind === 'one' ? [resolution.name] : resolution.candidates;
}

function isEverydayNoun(sentence: Sentence, at: number): boolean {
  return sentence.is(at, 'Thing') && !sentence.is(at, 'Software') && !sentence.is(at, 'Household');
}

/** How badly these words may have been heard and still be a name: everyday words must sound exactly like it. */
function allowedSlip(sentence: Sentence, from: number, to: number): number {
  if (to - from > MOST_MISHEARD_WORDS || /[./_]/.test(sentence.slice(from, to))) return 0;
  if (to - from === 1) {
    const takenForName = sentence.properAt(from) && isEverydayNoun(sentence, from);
    return sentence.is(from, 'Common') && !takenForName ? 0 : Infinity;
  }
  for (let at = from; at < to; at++) if (sentence.is(at, 'Thing') || sentence.is(at, 'Verb')) return 0;
  return SPLIT_NAME_SLIP;
}

/** The pool name at a position, in the spelling that was said. */
function mythAt(sentence: Sentence, at: number): string | undefined {
  const word = sentence.word(at);
  if (sentence.is(at, 'Common')) return sentence.properAt(at) ? MYTHS.get(word) : undefined;
  return MYTHS.get(word) ?? MYTH_SOUNDS.get(soundKey(word));
}

/** Reads agents' names, known or not, out of a sentence. */
export class NameSlots {
  private readonly resolveName: ReturnType<typeof nameResolver>;
  private readonly resolved = new Map<string, Resolution>();
  private readonly firstWords: Set<string>;
  private readonly mostWords: number;

  constructor(names: readonly string[]) {
    this.resolveName = nameResolver(names);
    const words = names.map((name) => name.split(/[\s-]+/));
    this.firstWords = new Set([...new Set(words.map(([first = '']) => first))].map(foldText));
    const longest = words.reduce((most, { length }) => Math.max(most, length), MOST_MISHEARD_WORDS);
    this.mostWords = Math.min(longest, MOST_NAME_WORDS);
  }

  /** A quick test, for the words of a long text: does a roster name start here, spelled right? */
  startsExactly(sentence: Sentence, at: number): boolean {
    return this.firstWords.has(sentence.word(at));
  }

  /** Words that fit one or more roster names. */
  known(sentence: Sentence, at: number): Path[] {
    let paths: Path[] = [];
    for (const to of sentence.runsFrom(at, this.mostWords)) {
      const resolution = this.resolve(sentence, at, to);
      if (resolution.kind === 'none') continue;
      const exact = resolution.kind === 'one' && resolution.exact;
      const cost = exact ? 0 : MISHEARD_COST + resolution.slip;
      // An article is not the start of the name after it.
      const shorter = to > at + 1 && !exact ? this.resolve(sentence, at + 1, to) : undefined;
      if (shorter && shorter.kind !== 'none' && shorter.slip <= resolution.slip) continue;
      // More words are part of the name only if they bring it closer, or spell a longer name ("Atlas dois").
      if (resolution.slip > 0 && paths.some((path) => path.cost < cost)) continue;

      const candidates = candidatesOf(resolution);
      const sure = resolution.kind === 'one' && resolution.slip === 0;
      if (resolution.slip === 0) paths = paths.filter((path) => path.captures[0]?.candidates?.[0] === candidates[0]);
      paths.push(captureOf('name', at, to, cost, { candidates, sure, value: exact ? 'exact' : undefined }));
    }
    return paths;
  }

  /**
   * A word that names nobody on the roster. A `myth` is in the pool; a `stranger` may also be a person's name or
   * capitalised; a `word` may also be any word that the lexicon lacks.
   */
  unknown(kind: UnknownKind, sentence: Sentence, at: number): Path[] {
    if (at >= sentence.length || sentence.gluedAt(at + 1)) return [];
    const paths = this.nameLike(kind, sentence, at);
    return paths.length > 0 && this.known(sentence, at).length > 0 ? [] : paths;
  }

  private nameLike(kind: UnknownKind, sentence: Sentence, at: number): Path[] {
    const found = (candidates: string[], value?: string): Path[] => [
      captureOf('name', at, at + 1, UNKNOWN_COST, { candidates, value }),
    ];
    // Where only an agent makes sense ("chama a antena de volta"), an everyday noun may be a name after all.
    const alike = kind === 'word' && isEverydayNoun(sentence, at) && candidatesOf(this.resolveName(sentence.word(at)));
    if (alike && alike.length > 0) return found(alike);

    const myth = mythAt(sentence, at);
    if (myth) {
      const sameFigure = new Set(spellingsOf(myth).flatMap((spelling) => candidatesOf(this.resolveName(spelling, 0))));
      return found([...sameFigure], kind === 'myth' ? myth : undefined);
    }
    if (kind === 'myth' || sentence.is(at, 'Common') || !/^\p{L}{2,}$/u.test(sentence.word(at))) return [];
    const named = sentence.is(at, 'Person') || sentence.properAt(at);
    const anyWord =
      kind === 'word' && sentence.word(at).length > 2 && !sentence.is(at, 'Adverb') && !sentence.is(at, 'Infinitive');
    return named || anyWord ? found([]) : [];
  }

  /** Words given as a new agent's name. They may still turn out to be a known one. */
  given(sentence: Sentence, from: number, to: number): Path {
    const said = sentence.slice(from, to).normalize('NFC').replace(/\s+/g, ' ');
    // A recogniser drops capitals; "api-gateway" was typed that way.
    const written = /^[\p{L} ]+$/u.test(said) ? said.replace(/^./u, (letter) => letter.toUpperCase()) : said;
    const candidates = candidatesOf(this.resolve(sentence, from, to));
    return captureOf('name', from, to, UNKNOWN_COST, { candidates, value: MYTHS.get(foldText(said)) ?? written });
  }

  private resolve(sentence: Sentence, from: number, to: number): Resolution {
    const heard = sentence.slice(from, to);
    const slip = allowedSlip(sentence, from, to);
    const key = `${slip} ${heard}`;
    let resolution = this.resolved.get(key);
    if (!resolution) this.resolved.set(key, (resolution = this.resolveName(heard, slip)));
    return resolution;
  }
}
