import { MYTHOLOGICAL_NAMES, spellingsOf } from '../../../agents/names/pool.ts';
import { GRAMMARS } from '../../../intents/grammar/index.ts';
import type { Language, ParseContext } from '../../../intents/types.ts';
import { JARGON } from '../jargon.ts';
import { ENGLISH } from './en.ts';
import { PORTUGUESE } from './pt.ts';
import { EDGE, trigramsOf, type Trigrams } from './trigrams.ts';
import type { Phrasebook } from './types.ts';
import { indexOf, type Use, type WordIndex } from './word-index.ts';

const PHRASEBOOKS: Record<Language, Phrasebook> = { pt: PORTUGUESE, en: ENGLISH };

/** The share of named agents that are not on the roster, and of terms that are the user's own. */
const STRANGERS = 0.15;
const OWN_TERMS = 0.3;
/** The share of tasks that open with a verb that only the grammar lists. */
const OTHER_VERBS = 0.5;
/** Names and jargon are this much rarer than other words of their length, in log probability. */
const RARE = 3;

/** How one language's words are used, whoever is on the roster. */
export interface Usage {
  trigrams: Trigrams;
  words: WordIndex;
  /** The words that sentences open with. */
  openers: string[];
}

/** Each entry holds the spellings of one word. Its share falls with its rank, as those of words do. */
function byRank(slot: string, entries: readonly (readonly string[])[], rarity: number): Use[] {
  const weightAt = (rank: number): number => 1 / (rank + 10);
  const total = entries.reduce((sum, _, rank) => sum + weightAt(rank), 0);
  return entries.flatMap((words, rank) => words.map((word) => ({ word, slot, share: weightAt(rank) / total, rarity })));
}

function evenly(slot: string, entries: readonly (readonly string[])[], total: number, rarity = RARE): Use[] {
  return entries.flat().map((word) => ({ word, slot, share: total / entries.length, rarity }));
}

const wordsIn = (list: string): string[] => list.trim().split(/\s+/);
const alone = (words: readonly string[]): string[][] => words.map((word) => [word]);

function compile(language: Language): Usage {
  const phrasebook = PHRASEBOOKS[language];
  const trigrams = trigramsOf(phrasebook);
  const wordsAfter = (context: string): string[] =>
    [...(trigrams.get(context)?.keys() ?? [])].filter((token) => token !== EDGE && !token.startsWith('{'));
  const words = indexOf([
    ...wordsAfter('').map((word) => ({ word, slot: word, share: 1, rarity: 0 })),
    ...Object.entries(phrasebook.words).flatMap(([slot, list]) => byRank(`{${slot}}`, alone(wordsIn(list)), 0)),
    ...evenly('{do}', alone(wordsIn(GRAMMARS[language].lexicon.Verb)), OTHER_VERBS, 0),
    ...byRank('{term}', language === 'pt' ? JARGON : JARGON.map((spellings) => spellings.slice(0, 1)), RARE),
    ...evenly('{name}', alone(MYTHOLOGICAL_NAMES), STRANGERS),
    ...evenly('{myth}', alone(MYTHOLOGICAL_NAMES), 1),
  ]);
  return { trigrams, words, openers: wordsAfter(EDGE) };
}

const compiled: Partial<Record<Language, Usage>> = {};

export function usageOf(language: Language): Usage {
  return (compiled[language] ??= compile(language));
}

/** The words that are this user's: the cast's names, their vocabulary and their wake phrase. */
export function ownWords(context: ParseContext, vocabulary: readonly string[], wakePhrase: string): WordIndex {
  const { roster, accounts = [], projects = [] } = context;
  return indexOf([
    ...evenly(
      '{name}',
      roster.map(({ name }) => [name, ...spellingsOf(name)]),
      1 - STRANGERS,
    ),
    ...evenly('{term}', alone([...vocabulary, ...accounts, ...projects]), OWN_TERMS),
    ...evenly('{wake}', [[wakePhrase]], 1),
  ]);
}
