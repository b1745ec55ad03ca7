import { foldName } from '../../agents/names/fold.ts';
import { spellingsOf } from '../../agents/names/pool.ts';
import { soundDistance, soundOf } from '../../agents/names/sound.ts';
import { readConfirmation } from '../../intents/follow-up.ts';
import { understand } from '../../intents/parse.ts';
import type { Doubt, Intent, ParseContext, Understanding } from '../../intents/types.ts';
import type { Reading } from '../../voice/recognition/recogniser.ts';
import { lettersOf } from '../../voice/recognition/spelling.ts';
import { JARGON } from './jargon.ts';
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
  negated: boolean;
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
  jargon: 3,
  /** Also for the user's vocabulary. */
  rosterName: 4,
  otherName: 3,
  wakePhrase: 3,
};

/** Shorter names of the pool are also syllables. */
const SHORTEST_OTHER_NAME = 4;
/** In words, with the name. */
const LONGEST_CONTROL = 4;
const NEGATION = / (nao|nunca|nem|not|dont|never) /;
const JARGON_WORDS = new Set(JARGON.map(lettersOf));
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

/** The words that were listened for keep their head start here, or this ranking would undo the search's. */
function wordPrior(command: string, { intents, doubts }: Understanding, ownTerms: readonly string[]): number {
  const letters = lettersOf(` ${command} `);
  const words = letters.trim().split(' ');
  const own = ownTerms.filter((term) => letters.includes(term));
  const isOtherName = (word: string): boolean =>
    word.length >= SHORTEST_OTHER_NAME && spellingsOf(word).length > 0 && !own.includes(` ${word} `);
  return (
    own.length * PRIOR.rosterName +
    doubts.reduce((sum, doubt) => sum + misspelledPrior(doubt), 0) +
    words.filter((word) => JARGON_WORDS.has(word)).length * PRIOR.jargon +
    (!intents.some(hasFreeText) && words.some(isOtherName) ? PRIOR.otherName : 0)
  );
}

/** Recognisers drop the comma of "Hermes, não", which cannot be heard. It is put back only before a bare control. */
function understood(text: string, context: ParseContext): Understanding & { command: string } {
  const plain = { ...understand(text, context), command: text };
  if (plain.intents.length > 0 || countWords(text) > LONGEST_CONTROL) return plain;
  const command = text.replace(/^([^\s,.]+) /, '$1, ');
  const called = understand(command, context);
  const isControl =
    called.intents.length > 0 && called.intents.every((intent) => 'agents' in intent && !hasFreeText(intent));
  return isControl && !called.intents.some(isGrave) ? { ...called, command } : plain;
}

/** Returns the function that tells what the app would make of a reading. */
export function candidateReader(
  context: ParseContext,
  vocabulary: readonly string[],
  wakePhrase?: string,
): (reading: Reading) => Candidate {
  const names = context.roster.map(({ name }) => name);
  const ownTerms = [...names, ...vocabulary].map((term) => lettersOf(` ${term} `));

  return ({ text, score }) => {
    const match = wakePhrase ? findWakePhrase(text, wakePhrase) : null;
    const afterWake = match && understood(match.rest, context);
    const callsAgent = match !== null && names.some((name) => foldName(name) === foldName(match.prefix));
    const woke = afterWake !== null && (match?.sure === true || (afterWake.intents.length > 0 && !callsAgent));
    const understanding = woke ? afterWake : understood(text, context);
    const { command, intents, doubts } = understanding;

    const reply = intents.length === 0 ? readConfirmation(command, context.language) : undefined;
    const actions = JSON.stringify(intents, (key, value: unknown) => (FREE_TEXT.has(key) ? '' : value));
    const outcome = intents.length > 0 ? actions : (reply ?? (woke && command === '' ? 'wake' : ''));
    const negated = NEGATION.test(lettersOf(` ${command} `));
    const forbids = negated && ownTerms.some((term) => lettersOf(` ${command} `).includes(term));
    const prior =
      // "Não fecha o Hermes" does nothing, but is as likely to be said as the order that it forbids.
      (outcome || forbids ? commandPrior(command, intents, doubts) : 0) +
      wordPrior(command, understanding, ownTerms) +
      (woke && match?.sure ? PRIOR.wakePhrase : 0);
    const grave = reply === 'yes' || intents.some(isGrave);
    return { text, score, command, woke, intents, doubts, outcome, grave, negated, prior };
  };
}
