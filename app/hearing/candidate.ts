import { foldName } from '../../agents/names/fold.ts';
import { spellingsOf } from '../../agents/names/pool.ts';
import { soundDistance, soundOf } from '../../agents/names/sound.ts';
import { readConfirmation } from '../../intents/follow-up.ts';
import { understand } from '../../intents/parse.ts';
import type { Doubt, Intent, ParseContext } from '../../intents/types.ts';
import type { Reading } from '../../voice/recognition/recogniser.ts';
import { lettersOf } from '../../voice/recognition/spelling.ts';
import { countWords, findWakePhrase } from './wake-phrase.ts';

/** One thing that the speaker may have said, and what the app would make of it. */
export interface Candidate extends Reading {
  /** The text after the wake phrase, if it has one. `doubts` point into it. */
  command: string;
  woke: boolean;
  intents: Intent[];
  doubts: Doubt[];
  /** What would happen, leaving out the wording of any task. Empty when nothing would. */
  outcome: string;
  /** It dismisses, approves or confirms. */
  grave: boolean;
  /** How much likelier such a sentence is here than in the speech that the model learned from. */
  prior: number;
}

/** In log probability, like the scores. Chosen on the tuning set of the recognition benchmark. */
const PRIOR = {
  command: 6,
  /** A task or a query fits almost any words, so fitting says less. */
  freeText: 4,
  /** A command for a name that is nobody's is more likely some other word, misheard. */
  unknownName: 3,
  /** Any noise is close to some one-word command. */
  oneWord: 5,
  rosterName: 4,
  otherName: 3,
  wakePhrase: 3,
};

const FREE_TEXT = new Set(['text', 'task', 'query']);
const hasFreeText = (intent: Intent): boolean => Object.keys(intent).some((key) => FREE_TEXT.has(key));
const isGrave = (intent: Intent): boolean =>
  intent.type === 'dismiss' || (intent.type === 'answer' && intent.choice !== 'no');

/** What a misspelled name loses of its prior for each tenth of a sound that it is off. */
const SLIP_COST = 0.4;

/** A real name that is not on the roster, unlike a name that was merely misspelled. */
export const isStranger = ({ heard }: Doubt): boolean => spellingsOf(heard).length > 0;

function commandPrior(command: string, intents: Intent[], doubts: Doubt[]): number {
  if (doubts.some((doubt) => doubt.candidates.length === 0 && !isStranger(doubt)) && intents[0]?.type === 'clarify') {
    return PRIOR.unknownName;
  }
  if (intents.some(hasFreeText)) return PRIOR.freeText;
  return countWords(command) > 1 ? PRIOR.command : PRIOR.oneWord;
}

function misspelledPrior({ heard, candidates: [name] }: Doubt): number {
  if (name === undefined || spellingsOf(heard).length > 0) return 0;
  return Math.max(0, PRIOR.rosterName - SLIP_COST * soundDistance(soundOf(heard), soundOf(name)));
}

function namePrior(command: string, doubts: Doubt[], { roster }: ParseContext): number {
  const letters = lettersOf(` ${command} `);
  const named = roster.filter(({ name }) => letters.includes(lettersOf(` ${name} `)));
  const known = new Set(named.map(({ name }) => foldName(name)));
  // Shorter names of the pool are also syllables.
  const others = letters
    .split(' ')
    .filter((word) => word.length > 3 && !known.has(word) && spellingsOf(word).length > 0);
  const misspelled = doubts.reduce((sum, doubt) => sum + misspelledPrior(doubt), 0);
  return misspelled + named.length * PRIOR.rosterName + (others.length > 0 ? PRIOR.otherName : 0);
}

export function candidateOf({ text, score }: Reading, context: ParseContext, wakePhrase?: string): Candidate {
  const match = wakePhrase ? findWakePhrase(text, wakePhrase) : null;
  const afterWake = match && understand(match.rest, context);
  const isAgent = match && context.roster.some(({ name }) => foldName(name) === foldName(match.prefix));
  const woke = afterWake !== null && (match?.sure === true || (afterWake.intents.length > 0 && !isAgent));
  const command = woke && match ? match.rest : text;
  const { intents, doubts } = woke ? afterWake : understand(text, context);

  const reply = intents.length === 0 ? readConfirmation(command, context.language) : undefined;
  const actions = JSON.stringify(intents, (key, value: unknown) => (FREE_TEXT.has(key) ? '' : value));
  const outcome = intents.length > 0 ? actions : (reply ?? (woke && command === '' ? 'wake' : ''));
  const prior =
    (outcome ? commandPrior(command, intents, doubts) : 0) +
    namePrior(command, doubts, context) +
    (woke && match?.sure ? PRIOR.wakePhrase : 0);
  return {
    text,
    score,
    command,
    woke,
    intents,
    doubts,
    outcome,
    grave: reply === 'yes' || intents.some(isGrave),
    prior,
  };
}
