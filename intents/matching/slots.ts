import { resolveName } from '../../agents/names/resolve.ts';
import type { Grammar } from '../grammar/types.ts';
import type { ParseContext } from '../types.ts';
import type { Matcher, SlotReader } from './matcher.ts';
import { NameSlots, UNKNOWN_COST } from './name-slots.ts';
import { captureOf, type Path, step } from './path.ts';

const MOST_LABEL_WORDS = 4;
const MOST_WILD_WORDS = 40;

const ANY_NUMBER = new Map<Grammar['numbers'], string>();

/** One template for every number, which rules out most words at once. */
function anyNumber(numbers: Grammar['numbers']): string {
  let source = ANY_NUMBER.get(numbers);
  if (!source) ANY_NUMBER.set(numbers, (source = Object.values(numbers).join(' | ')));
  return source;
}

function readNumber(at: number, matcher: Matcher): Path[] {
  const { sentence } = matcher;
  const digits = /^\d{1,6}$/.exec(sentence.word(at))?.[0];
  if (digits) return [captureOf('number', at, at + 1, 0, { value: digits })];
  const { numbers } = sentence.grammar;
  if (!matcher.has(anyNumber(numbers), at)) return [];
  return Object.entries(numbers).flatMap(([value, spellings]) =>
    matcher.match(spellings, at).map(({ end, cost }) => captureOf('number', at, end, cost, { value })),
  );
}

/** Where a name being given may end: it may be any words, and stops where the sentence goes on. */
function labelEnds(at: number, matcher: Matcher): number[] {
  const { sentence } = matcher;
  const fits = (word: number): boolean => {
    if (sentence.properAt(word) || sentence.gluedAt(word) || sentence.quoteAt(word)) return true;
    if (word > at && matcher.has('!, !<filler> {number} &($ | ,)', word)) return true;
    if (sentence.is(word, 'Function'))
      return word > at && matcher.has('<particle>', word) && sentence.properAt(word + 1);
    return word === at || !matcher.has('<filler> | <oops> | #Frame | #Verb | #Infinitive | #Inflected', word);
  };
  let size = 0;
  while (size < MOST_LABEL_WORDS && fits(at + size)) size++;
  return sentence.runsFrom(at, size).filter((to) => to === at + 1 || !matcher.has('<particle> !,', to - 1));
}

/** One of the listed names or, failing that, the words as said, for the app to refuse by name. */
function readListed(slot: string, at: number, matcher: Matcher, listed: readonly string[]): Path[] {
  const { sentence } = matcher;
  const known = sentence.runsFrom(at, MOST_LABEL_WORDS).flatMap((to) => {
    const found = resolveName(sentence.slice(at, to), listed);
    return found.kind === 'one' ? [captureOf(slot, at, to, found.slip, { value: found.name })] : [];
  });
  if (known.length > 0) return known;
  return labelEnds(at, matcher).map((to) => captureOf(slot, at, to, UNKNOWN_COST, { value: sentence.slice(at, to) }));
}

/** The slots that templates can use, filled from this context's names. docs/grammar.md describes each. */
export function slotReader(context: ParseContext): SlotReader {
  const names = new NameSlots(context.roster.map(({ name }) => name));

  /** The slots that fillers may precede. */
  function readValue(slot: string, at: number, matcher: Matcher): Path[] {
    const { sentence } = matcher;
    switch (slot) {
      case 'name':
        return names.known(sentence, at);
      case 'myth':
      case 'stranger':
      case 'word':
        return names.unknown(slot, sentence, at);
      case 'label':
        return labelEnds(at, matcher).map((to) => names.given(sentence, at, to));
      case 'title':
        return readListed(slot, at, matcher, []);
      case 'account':
        return readListed(slot, at, matcher, context.accounts ?? []);
      case 'project':
        return context.projects ? readListed(slot, at, matcher, context.projects) : [];
      case 'number':
        return readNumber(at, matcher);
      default:
        throw new Error(`There is no slot {${slot}}`);
    }
  }

  return (slot, at, matcher) => {
    const { sentence } = matcher;
    const left = sentence.length - at;
    switch (slot) {
      case '?':
        return matcher.skips(at).some((end) => sentence.questionAt(end)) ? [step(at)] : [];
      case ':':
        return sentence.quoteAt(at) ? [step(at)] : [];
      case 'exact':
        return names.startsExactly(sentence, at) ? [step(at + 1)] : [];
      case 'any':
        return left > 0 ? [step(at + 1, 1)] : [];
      // Where an open text ends is settled later, by what follows it.
      case 'text':
      case 'rest':
        return left > 0 ? [captureOf(slot, at, at, 0)] : [];
      case 'words':
        return Array.from({ length: Math.min(MOST_WILD_WORDS, left) }, (_, i) => captureOf(slot, at, at + i + 1, i));
      default:
        return matcher
          .skips(at)
          .flatMap((from) => readValue(slot, from, matcher).map((path) => ({ ...path, cost: path.cost + from - at })));
    }
  };
}
