import { foldName, foldText } from '../../agents/names/fold.ts';
import { MYTHOLOGICAL_NAMES, spellingsOf } from '../../agents/names/pool.ts';
import { nameResolver, type Resolution } from '../../agents/names/resolve.ts';
import { soundKey } from '../../agents/names/sound.ts';
import type { ParseContext } from '../types.ts';
import type { Capture, Matcher, Path, SlotReader } from './matcher.ts';
import type { Sentence } from './sentence.ts';

/** A recogniser splits a name in up to three words; longer names must be said exactly. */
const MOST_MISHEARD_WORDS = 3;
const MOST_NAME_WORDS = 8;
const MOST_LABEL_WORDS = 4;
const MOST_WILD_WORDS = 40;
/** Small words run together resemble many names ("a tela"), so they get less room than an unknown word. */
const SPLIT_NAME_SLIP = 7;
/** Shorter pool names sound like too many words ("set", "pá") to be created by sound alone. */
const SHORTEST_MISHEARD_MYTH = 4;
/** Costs that make a roster name the preferred reading of any words that could be one. */
const MISHEARD_COST = 2;
const UNKNOWN_COST = 30;

const MYTHS = new Map(MYTHOLOGICAL_NAMES.map((name) => [foldName(name), name]));
const MYTH_SOUNDS = new Map(
  MYTHOLOGICAL_NAMES.toReversed()
    .map((name) => [soundKey(name), name] as const)
    .filter(([key]) => key.length >= SHORTEST_MISHEARD_MYTH),
);

function read(name: string, from: number, to: number, cost: number, rest: Partial<Capture> = {}): Path {
  return { end: to, cost, captures: [{ name, from, to, ...rest }] };
}

function candidatesOf(resolution: Resolution): string[] {
  if (resolution.kind === 'none') return [];
  return resolution.kind === 'one' ? [resolution.name] : resolution.candidates;
}

/** The ends of the runs of words, without a pause, that start at `at`. */
function runs(sentence: Sentence, at: number, most: number): number[] {
  const ends: number[] = [];
  for (let to = at + 1; to <= Math.min(sentence.length, at + most); to++) {
    if (!sentence.gluedAt(to)) ends.push(to);
    if (sentence.pauseAt(to)) break;
  }
  return ends;
}

function isEverydayNoun(sentence: Sentence, at: number): boolean {
  return sentence.is(at, 'Thing') && !sentence.is(at, 'Software') && !sentence.is(at, 'Household');
}

/** How badly these words may have been heard and still be a name: everyday words must sound exactly like it. */
function allowedSlip(sentence: Sentence, from: number, to: number): number {
  if (/[./_]/.test(sentence.slice(from, to))) return 0;
  if (to - from === 1)
    return sentence.is(from, 'Common') && !(sentence.properAt(from) && isEverydayNoun(sentence, from)) ? 0 : Infinity;
  for (let at = from; at < to; at++) if (sentence.is(at, 'Thing') || sentence.is(at, 'Verb')) return 0;
  return SPLIT_NAME_SLIP;
}

function readMyth(sentence: Sentence, at: number): string | undefined {
  const word = sentence.word(at);
  if (sentence.gluedAt(at + 1) || (sentence.is(at, 'Common') && !sentence.properAt(at))) return undefined;
  return MYTHS.get(word) ?? (sentence.is(at, 'Common') ? undefined : MYTH_SOUNDS.get(soundKey(word)));
}

function readNumber(sentence: Sentence, at: number, matcher: Matcher): Path[] {
  if (/^\d{1,6}$/.test(sentence.word(at))) return [read('number', at, at + 1, 0, { value: sentence.word(at) })];
  return Object.entries(sentence.grammar.numbers).flatMap(([value, spellings]) =>
    matcher.match(spellings, at).map(({ end, cost }) => read('number', at, end, cost, { value })),
  );
}

/** A name being given: it may be any words, and stops where the sentence goes on. */
function labelEnds(sentence: Sentence, at: number, matcher: Matcher): number[] {
  const fits = (word: number): boolean => {
    if (sentence.properAt(word) || sentence.gluedAt(word) || sentence.quoteAt(word)) return true;
    if (sentence.is(word, 'Function'))
      return word > at && matcher.has('<particle>', word) && sentence.properAt(word + 1);
    if (word === at) return true;
    return !matcher.has('<filler> | <oops> | #Frame | #Verb | #Infinitive | #Inflected', word);
  };
  let limit = at;
  while (limit < at + MOST_LABEL_WORDS && fits(limit)) limit++;
  return runs(sentence, at, limit - at).filter((to) => to === at + 1 || !matcher.has('<particle> !,', to - 1));
}

/** One of the listed names or, failing that, the words as said, for the app to refuse by name. */
function readListed(slot: string, at: number, matcher: Matcher, listed: readonly string[]): Path[] {
  const { sentence } = matcher;
  const resolveListed = nameResolver(listed);
  const known = runs(sentence, at, MOST_LABEL_WORDS).flatMap((to) => {
    const resolution = resolveListed(sentence.slice(at, to));
    return resolution.kind === 'one' ? [read(slot, at, to, resolution.slip, { value: resolution.name })] : [];
  });
  if (known.length > 0) return known;
  return labelEnds(sentence, at, matcher).map((to) =>
    read(slot, at, to, UNKNOWN_COST, { value: sentence.slice(at, to) }),
  );
}

/** The slots that templates can use, filled from this context's names. */
export function slotReader(context: ParseContext): SlotReader {
  const names = context.roster.map(({ name }) => name);
  const resolveAgent = nameResolver(names);
  const nameWords = Math.min(
    MOST_NAME_WORDS,
    names.reduce((most, name) => Math.max(most, name.split(/[\s-]+/).length), MOST_MISHEARD_WORDS),
  );
  const spellings = new Set(names.flatMap((name) => foldText(name).split(' ', 1)));
  const resolved = new Map<string, Resolution>();

  function resolve(sentence: Sentence, from: number, to: number): Resolution {
    const heard = sentence.slice(from, to);
    const slip = to - from > MOST_MISHEARD_WORDS ? 0 : allowedSlip(sentence, from, to);
    const key = `${slip} ${heard}`;
    let resolution = resolved.get(key);
    if (!resolution) resolved.set(key, (resolution = resolveAgent(heard, slip)));
    return resolution;
  }

  function readName(sentence: Sentence, at: number): Path[] {
    let best: Path[] = [];
    let least = Infinity;
    for (const to of runs(sentence, at, nameWords)) {
      const resolution = resolve(sentence, at, to);
      if (resolution.kind === 'none') continue;
      const exact = resolution.kind === 'one' && resolution.exact;
      const cost = exact ? 0 : MISHEARD_COST + resolution.slip;
      // An article is not the start of the name after it.
      const shorter = to > at + 1 && !exact ? resolve(sentence, at + 1, to) : undefined;
      if (shorter && shorter.kind !== 'none' && shorter.slip <= resolution.slip) continue;
      // More words are part of the name only if they bring it closer, or spell a longer name ("Atlas dois").
      if (cost > least && resolution.slip > 0) continue;
      const path = read('name', at, to, cost, {
        candidates: candidatesOf(resolution),
        value: exact ? 'exact' : undefined,
        sure: resolution.kind === 'one' && resolution.slip === 0,
      });
      const longerName = resolution.slip === 0 && best[0]?.captures[0]?.candidates?.[0] !== candidatesOf(resolution)[0];
      best = longerName ? [path] : [...best, path];
      least = Math.min(least, cost);
    }
    return best;
  }

  function readUnknown(slot: string, sentence: Sentence, at: number): Path[] {
    if (at >= sentence.length || sentence.gluedAt(at + 1) || readName(sentence, at).length > 0) return [];
    // Where only an agent makes sense ("chama a antena de volta"), an everyday noun may be a name after all.
    const alike = slot === 'word' && isEverydayNoun(sentence, at) ? candidatesOf(resolveAgent(sentence.word(at))) : [];
    if (alike.length > 0) return [read('name', at, at + 1, UNKNOWN_COST, { candidates: alike })];
    const myth = readMyth(sentence, at);
    const plain = !sentence.is(at, 'Common') && /^\p{L}{3,}$/u.test(sentence.word(at));
    const named = plain && (sentence.is(at, 'Person') || sentence.properAt(at));
    const word = plain && !sentence.is(at, 'Adverb') && !sentence.is(at, 'Infinitive');
    if (!myth && (slot === 'myth' || !(named || (slot === 'word' && word)))) return [];
    // Pool names are created in the spelling that was said.
    const known = myth && spellingsOf(myth).flatMap((spelling) => candidatesOf(resolveAgent(spelling, 0)));
    const value = slot === 'myth' ? myth : undefined;
    return [read('name', at, at + 1, UNKNOWN_COST, { candidates: [...new Set(known || [])], value })];
  }

  function readAt(slot: string, at: number, matcher: Matcher): Path[] {
    const { sentence } = matcher;
    switch (slot) {
      case 'name':
        return readName(sentence, at);
      case 'myth':
      case 'stranger':
      case 'word':
        return readUnknown(slot, sentence, at);
      case 'label':
        return labelEnds(sentence, at, matcher).map((to) => {
          const said = readMyth(sentence, at) && to === at + 1 ? MYTHS.get(sentence.word(at)) : undefined;
          const value = said ?? sentence.slice(at, to).replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
          return read('name', at, to, UNKNOWN_COST, { candidates: candidatesOf(resolve(sentence, at, to)), value });
        });
      case 'title':
        return readListed(slot, at, matcher, []);
      case 'account':
        return readListed(slot, at, matcher, context.accounts ?? []);
      case 'project':
        return context.projects ? readListed(slot, at, matcher, context.projects) : [];
      case 'number':
        return readNumber(sentence, at, matcher);
      default:
        throw new Error(`There is no slot {${slot}}`);
    }
  }

  return (slot, at, matcher) => {
    const { sentence } = matcher;
    const { length } = sentence;
    const asks = slot === '?' && matcher.skips(at).some((end) => sentence.questionAt(end));
    if (slot === '?' || slot === ':')
      return asks || (slot === ':' && sentence.quoteAt(at)) ? [read(slot, at, at, 0)] : [];
    if (at >= length) return [];
    switch (slot) {
      // Where an open text ends is settled later, by what follows it.
      case 'text':
      case 'rest':
        return [read(slot, at, at, 0)];
      case 'exact':
        return spellings.has(sentence.word(at)) ? [read(slot, at, at + 1, 0)] : [];
      case 'any':
        return [{ end: at + 1, cost: 1, captures: [] }];
      case 'words':
        return Array.from({ length: Math.min(MOST_WILD_WORDS, length - at) }, (_, i) => read(slot, at, at + i + 1, i));
      default:
        return matcher
          .skips(at)
          .flatMap((from) => readAt(slot, from, matcher).map((path) => ({ ...path, cost: path.cost + from - at })));
    }
  };
}
