import { soundDistance, soundOf, type Sound } from '../../agents/names/sound.ts';
import { parse } from '../../intents/parse.ts';
import type { ParseContext } from '../../intents/types.ts';
import type { Expectation } from '../../voice/recognition/recogniser.ts';
import { sentenceBonus } from './expectation.ts';
import { usageOf } from './phrasebook/usage.ts';
import { wordsOf } from './words.ts';

/** An order's verb and names come early, and a recogniser splits a name into up to three words. */
const WORDS_SEARCHED = 8;
const LONGEST_SPLIT = 3;
/** In tenths of a sound, for each sound of the word put in. */
const FARTHEST_SLIP = 6;
/** In log probability, for each tenth of a sound. */
const SLIP_COST = 0.2;
/** Parsing one costs little, and scoring one against the audio much more. */
const MOST_PARSED = 10;
const MOST_SCORED = 3;

export type Voiced = readonly [word: string, sound: Sound];
export const voiced = (words: readonly string[]): Voiced[] => words.map((word) => [word, soundOf(word)]);

/**
 * The likeliest commands that differ from `command` in one place, by an opening word or an agent's name that sounds
 * like what was written there: "tell Atlas" for "hell Atlas", "Daedalus" for "D Dallas". A search misses these when
 * the model is sure of its own spelling.
 */
export function mendingsOf(command: string, context: ParseContext, expectation: Expectation): string[] {
  const words = wordsOf(command).slice(0, WORDS_SEARCHED);
  const names = voiced(context.roster.map(({ name }) => name));
  const openers = voiced(usageOf(context.language).openers);
  const mendings = new Map<string, number>();

  for (const [first, { start }] of words.entries()) {
    for (const { end } of words.slice(first, first + LONGEST_SPLIT)) {
      const heard = soundOf(command.slice(start, end));
      for (const [word, sound] of first === 0 ? [...openers, ...names] : names) {
        const slip = soundDistance(heard, sound, FARTHEST_SLIP * sound.key.length);
        if (slip === Infinity) continue;
        const mended = command.slice(0, start) + word + command.slice(end);
        mendings.set(mended, sentenceBonus(mended, expectation) - SLIP_COST * slip);
      }
    }
  }
  const isCommand = (text: string): boolean => parse(text, context).some(({ type }) => type !== 'clarify');
  return [...mendings]
    .filter(([text]) => text.toLowerCase() !== command.toLowerCase())
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_PARSED)
    .map(([text]) => text)
    .filter(isCommand)
    .slice(0, MOST_SCORED);
}
