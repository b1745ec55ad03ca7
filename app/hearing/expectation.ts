import type { ParseContext } from '../../intents/types.ts';
import type { Expectation } from '../../voice/recognition/recogniser.ts';
import { lettersOf } from '../../voice/recognition/spelling.ts';
import { EDGE } from './phrasebook/trigrams.ts';
import { ownWords, usageOf } from './phrasebook/usage.ts';
import type { Use } from './phrasebook/word-index.ts';

const ANY = '{any}';
const WAKE = '{wake}';

/** How far to trust two words of context, one, and none. The rest is for speech that the phrasebook knows nothing of. */
const TRUST = [0.6, 0.25, 0.05];
const DISTRUST = 1 - TRUST.reduce((a, b) => a + b);
/** The speech model has a sense of language too, so only part of ours is added to it. Fitted on the tuning set. */
const STRENGTH = 0.7;
/** How often any speech ends at a given word, and how often a turn opens with the wake phrase. */
const CLOSING = 0.15;
const WAKING = 0.05;

/** A guess at a word's log probability in any speech: the longer the rarer, up to a point. */
const commonness = (word: string): number => -0.5 - 1.2 * Math.min(word.length, 7);

export interface Expecting {
  /** The user's own words and names, spelled as they should be written. */
  vocabulary?: readonly string[];
  wakePhrase?: string;
  /** Free text for an agent, in which no command is expected. */
  dictation?: boolean;
}

/** How much likelier each word is from this speaker than from anybody, going by the phrasebook and the cast. */
export function expectationOf(context: ParseContext, expecting: Expecting): Expectation {
  const { vocabulary = [], wakePhrase = '', dictation } = expecting;
  const { trigrams, words } = usageOf(context.language);
  const own = ownWords(context, vocabulary, wakePhrase);
  const usesOf = (word: string): Use[] => [...own.usesOf(word), ...words.usesOf(word)];
  const states = new Map<string, Expectation>();

  function following(before: string, last: string): Expectation {
    const pair = `${before} ${last}`;
    const state = states.get(pair) ?? stateAt(pair, last);
    states.set(pair, state);
    return state;
  }

  function stateAt(pair: string, last: string): Expectation {
    const contexts = [trigrams.get(pair) ?? trigrams.get(last), trigrams.get(last), trigrams.get('')];
    const chanceOf = (token: string): number =>
      token === WAKE && last === EDGE
        ? WAKING
        : contexts.reduce((sum, followers, order) => sum + (TRUST[order] ?? 0) * (followers?.get(token) ?? 0), 0);
    const unforeseen = DISTRUST + chanceOf(ANY);
    const oddsOf = ({ word, slot, share, rarity }: Use): number =>
      chanceOf(slot) * share * Math.exp(rarity - commonness(word));
    return {
      closingBonus: last === EDGE ? 0 : STRENGTH * Math.log(DISTRUST + chanceOf(EDGE) / CLOSING),
      bonusOf: (word) => STRENGTH * Math.log(usesOf(word).reduce((sum, use) => sum + oddsOf(use), unforeseen)),
      wordsBeginning: (letters) => [...own.beginning(letters), ...words.beginning(letters)],
      after(word) {
        const [likeliest] = usesOf(word)
          .filter((use) => oddsOf(use) > 0)
          .sort((a, b) => oddsOf(b) - oddsOf(a));
        return likeliest?.slot === WAKE ? following(EDGE, EDGE) : following(last, likeliest?.slot ?? ANY);
      },
    };
  }

  return dictation ? following(ANY, ANY) : following(EDGE, EDGE);
}

/** The whole head start that a sentence earns. */
export function sentenceBonus(sentence: string, expectation: Expectation): number {
  let [bonus, state] = [0, expectation];
  for (const word of lettersOf(sentence).split(' ').filter(Boolean)) {
    bonus += state.bonusOf(word);
    state = state.after(word);
  }
  return bonus + state.closingBonus;
}
