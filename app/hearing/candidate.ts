import { foldName } from '../../agents/names/fold.ts';
import { spellingsOf } from '../../agents/names/pool.ts';
import { soundDistance, soundOf } from '../../agents/names/sound.ts';
import { readConfirmation, readPick } from '../../intents/follow-up.ts';
import type { Doubt, Intent, ParseContext, Understanding } from '../../intents/types.ts';
import type { Expectation, Reading } from '../../voice/recognition/recogniser.ts';
import { lettersOf } from '../../voice/recognition/spelling.ts';
import { sentenceBonus } from './expectation.ts';
import { agentsOf, hasFreeText, isGrave, outlineOf } from '../../intents/kinds.ts';
import { usageOf } from './phrasebook/usage.ts';
import { joinedIndex, type WordIndex } from './phrasebook/word-index.ts';
import { understandSpoken } from './punctuation.ts';
import { findWakePhrase } from './wake-phrase.ts';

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
  /** It dismisses, and has words besides that are no order. */
  amidTalk: boolean;
  /** The agents that it acts on or, as a reply to the app's question, picks. */
  agents: string[];
  /** It says "ele" or "her", which may be what is left of a name. */
  pronoun: boolean;
  /** It acts on several agents and names none. */
  sweeping: boolean;
  /** How many of its words are names or terms, which the speech model is the likeliest to get wrong. */
  terms: number;
  /** How much likelier such a sentence is here than in the speech that the model learned from. */
  prior: number;
}

/** What the grammar's accepting a sentence adds to the bonus of its words. Fitted on the tuning set. */
const PRIOR = {
  command: 3,
  /** A task or a query fits almost any words, so fitting says less. */
  freeText: 1.5,
  /** A command for a name that is nobody's is more likely some other word, misheard. */
  unknownName: 1.5,
  /** "Call him back" is a sound away from "call mom back", and "close it" is what remains when words are lost. */
  pronoun: 1,
  /** Words left over beside a dismissal may be a misheard "não" or "se". */
  amidTalk: 1,
  wakePhrase: 3,
};

/** Agents offer a handful of options, so an eleventh is the first, misheard. */
const MOST_OPTIONS = 9;
const isUnheardOf = (intent: Intent): boolean => intent.type === 'answer' && Number(intent.choice) > MOST_OPTIONS;

/** "Eu quis dizer o Teseu", in words. */
const LONGEST_PICK = 5;
const NEGATION = / (nao|nunca|nem|not|dont|never) /;
const PRONOUN = / (ele|ela|eles|elas|esse|essa|him|her|them|it|this|that) /;

/** What a misspelled name loses of its bonus for each tenth of a sound that it is off. */
const SLIP_COST = 0.3;

/** A real name that is not on the roster, unlike a name that was merely misspelled. */
export const isStranger = ({ heard }: Doubt): boolean => spellingsOf(heard).length > 0;

function commandPrior(letters: string, { intents, doubts, dismissesAmidTalk }: Understanding): number {
  if (doubts.some((doubt) => doubt.candidates.length === 0 && !isStranger(doubt)) && intents[0]?.type === 'clarify') {
    return PRIOR.unknownName;
  }
  if (dismissesAmidTalk) return PRIOR.amidTalk;
  if (intents.some(hasFreeText)) return PRIOR.freeText;
  return PRONOUN.test(letters) ? PRIOR.pronoun : PRIOR.command;
}

/** A misspelled name earns the bonus of the name that it stands for, less the cost of the slip. */
function wordPrior(command: string, doubts: readonly Doubt[], expectation: Expectation): number {
  let [mended, cost] = [command, 0];
  for (const doubt of doubts.toSorted((a, b) => b.start - a.start)) {
    const [name] = doubt.candidates;
    if (name === undefined || isStranger(doubt)) continue;
    mended = mended.slice(0, doubt.start) + name + mended.slice(doubt.end);
    cost += SLIP_COST * soundDistance(soundOf(doubt.heard), soundOf(name));
  }
  return Math.max(sentenceBonus(command, expectation), sentenceBonus(mended, expectation) - cost);
}

/** Returns the function that tells what the app would make of a reading. */
export function candidateReader(
  context: ParseContext,
  own: WordIndex,
  expectation: Expectation,
  wakePhrase?: string,
): (reading: Reading) => Candidate {
  const { usesOf } = joinedIndex(own, usageOf(context.language).words);
  const isTerm = (word: string): boolean => usesOf(word).some(({ rarity }) => rarity > 0);
  const isName = (word: string): boolean => own.usesOf(word).some(({ slot }) => slot === '{name}');

  return ({ text, score }) => {
    const match = wakePhrase ? findWakePhrase(text, wakePhrase) : null;
    const afterWake = match && understandSpoken(match.rest, context);
    const callsAgent = match !== null && isName(foldName(match.prefix));
    const woke = afterWake !== null && (match?.sure === true || (afterWake.intents.length > 0 && !callsAgent));
    const understanding = woke ? afterWake : understandSpoken(text, context);
    const { command, doubts } = understanding;
    const intents = understanding.intents.some(isUnheardOf) ? [] : understanding.intents;

    const reply = intents.length === 0 ? readConfirmation(command, context.language) : undefined;
    const outcome = intents.length > 0 ? outlineOf(intents) : (reply ?? (woke && command === '' ? 'wake' : ''));
    const letters = lettersOf(` ${command} `);
    const words = letters.trim().split(' ');
    const negated = NEGATION.test(letters);
    // "Não fecha o Hermes" does nothing, but is as likely to be said as the order that it forbids.
    const forbids = negated && words.some(isName);
    const prior =
      (outcome || forbids ? commandPrior(letters, understanding) : 0) +
      wordPrior(command, doubts, expectation) +
      (woke && match?.sure ? PRIOR.wakePhrase : 0);
    const grave = reply === 'yes' || intents.some(isGrave);
    const pick = outcome === '' && words.length <= LONGEST_PICK ? readPick(command, [], context) : undefined;
    return {
      ...{ text, score, command, woke, intents, doubts, outcome, grave, negated, prior },
      pronoun: PRONOUN.test(letters) && !words.some(isName),
      sweeping: agentsOf(intents).length > 1 && !words.some(isName) && doubts.length === 0,
      amidTalk: understanding.dismissesAmidTalk,
      agents: Array.isArray(pick) ? pick : agentsOf(intents),
      terms: words.filter(isTerm).length,
    };
  };
}
