import type { Language } from '../../intents/types.ts';
import type { Expectation } from '../../voice/recognition/recogniser.ts';
import { lettersOf } from '../../voice/recognition/spelling.ts';
import { EDGE } from './phrasebook/trigrams.ts';
import { usageOf } from './phrasebook/usage.ts';
import { joinedIndex, type Use, type WordIndex } from './phrasebook/word-index.ts';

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

/** How often a word of free text is a name, and how often a term. */
const IN_FREE_TEXT: Record<string, number> = { '{name}': 0.02, '{term}': 0.08 };

/** How much likelier a word is in this use than in any speech, if its slot has this chance. */
const oddsIn = ({ word, share, rarity }: Use, chance: number): number =>
  chance * share * Math.exp(rarity - commonness(word));

/** Favours names and terms, wherever they come, and no other word. */
export function freeTextExpectation(language: Language, own: WordIndex): Expectation {
  const { usesOf, beginning } = joinedIndex(own, usageOf(language).words);
  const expectation: Expectation = {
    closingBonus: 0,
    bonusOf: (word) =>
      STRENGTH * Math.log(usesOf(word).reduce((sum, use) => sum + oddsIn(use, IN_FREE_TEXT[use.slot] ?? 0), 1)),
    wordsBeginning: beginning,
    after: () => expectation,
  };
  return expectation;
}

/** How much likelier each word is from this speaker than from anybody, going by the phrasebook and the cast. */
export function commandExpectation(language: Language, own: WordIndex): Expectation {
  const { trigrams, words } = usageOf(language);
  const { usesOf, beginning } = joinedIndex(own, words);
  const states = new Map<string, Expectation>();

  function following(before: string, last: string): Expectation {
    const pair = `${before} ${last}`;
    return states.getOrInsertComputed(pair, () => stateAt(pair, last));
  }

  function stateAt(pair: string, last: string): Expectation {
    const contexts = [trigrams.get(pair) ?? trigrams.get(last), trigrams.get(last), trigrams.get('')];
    const chanceOf = (token: string): number =>
      token === WAKE && last === EDGE
        ? WAKING
        : contexts.reduce((sum, followers, order) => sum + (TRUST[order] ?? 0) * (followers?.get(token) ?? 0), 0);
    const unforeseen = DISTRUST + chanceOf(ANY);
    const oddsOf = (use: Use): number => oddsIn(use, chanceOf(use.slot));
    return {
      closingBonus: last === EDGE ? 0 : STRENGTH * Math.log(DISTRUST + chanceOf(EDGE) / CLOSING),
      bonusOf: (word) => STRENGTH * Math.log(usesOf(word).reduce((sum, use) => sum + oddsOf(use), unforeseen)),
      wordsBeginning: beginning,
      after(word) {
        const [likeliest] = usesOf(word)
          .filter((use) => oddsOf(use) > 0)
          .sort((a, b) => oddsOf(b) - oddsOf(a));
        return likeliest?.slot === WAKE ? following(EDGE, EDGE) : following(last, likeliest?.slot ?? ANY);
      },
    };
  }

  return following(EDGE, EDGE);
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
