import { MYTHOLOGICAL_NAMES, spellingsOf } from '../../agents/names/pool.ts';
import { soundDistance, soundOf } from '../../agents/names/sound.ts';
import type { Language, ParseContext } from '../../intents/types.ts';
import type { Expectation } from '../../voice/recognition/recogniser.ts';
import type { Candidate } from './candidate.ts';
import { mendingsOf, voiced, type Voiced } from './mendings.ts';
import { countWords } from './words.ts';

/** One word gives a recogniser no context to go by, so these are always tried on a very short utterance. */
const SHORT_REPLIES: Record<Language, string[]> = {
  pt: ['Sim.', 'Não.', 'Aprova.', 'Nega.', 'Cancela.', 'Desfaz.'],
  en: ['Yes.', 'No.', 'Approve.', 'Deny.', 'Cancel.', 'Undo.'],
};
const GREETING: Record<Language, string> = { pt: 'Ei', en: 'Hey' };
const SHORT_WORDS = 2;
/** Names tried in place of a doubtful one, from the roster and again from the pool. */
const NEAREST = 2;

/** "Não fecha" and "então fecha" differ by one weak syllable. */
const HIDDEN_NEGATION = /ent[ãa]o/i;

const mayHideNegation = ({ grave, command }: Candidate): boolean => grave && HIDDEN_NEGATION.test(command);

/** The plain names given to new agents that are not in the pool, and may be one of it misheard. */
function coinedNames({ intents }: Candidate): string[] {
  const names = intents.flatMap((intent) => (intent.type === 'create' && intent.names) || []);
  return names.filter((name) => /^[\p{L} ]+$/u.test(name) && spellingsOf(name).length === 0);
}

/** A dismissal, an approval or a pronoun that the model is less sure of than this is held against its neighbours. */
const SURE_SCORE = -0.5;

export function isSure(best: Candidate): boolean {
  const isFaint = (best.grave || best.pronoun) && best.score < SURE_SCORE;
  const mayBeOtherName = best.doubts.length > 0 || coinedNames(best).length > 0;
  return best.outcome !== '' && !isFaint && !mayBeOtherName && !mayHideNegation(best);
}

/** A guess that fits the audio this much worse than the clearest reading owes its win to the phrasebook alone. */
const WILD_GUESS = 7;

/** Whether the winner is an order that the recogniser never wrote, and that the audio does not bear out. */
export function isWildGuess({ intents, outcome, score }: Candidate, decoded: readonly Candidate[]): boolean {
  const isNewOrder = intents.length > 0 && decoded.every((reading) => reading.outcome !== outcome);
  return isNewOrder && decoded.some((reading) => reading.score - score > WILD_GUESS);
}

const MYTHS = voiced(MYTHOLOGICAL_NAMES);

function nearest(heard: string, names: Voiced[]): string[] {
  const wanted = soundOf(heard);
  return names
    .map(([name, sound]) => ({ name, slip: soundDistance(wanted, sound) }))
    .sort((a, b) => a.slip - b.slip)
    .slice(0, NEAREST)
    .map(({ name }) => name);
}

/** Sentences worth scoring against the audio when `best` is not sure. */
export function guessesAround(
  best: Candidate,
  context: ParseContext,
  expectation: Expectation,
  wakePhrase?: string,
): string[] {
  const { text, command, doubts } = best;
  const opening = best.woke ? `${wakePhrase}, ` : '';
  const roster = voiced(context.roster.map(({ name }) => name));
  const renamed = doubts.flatMap(({ start, end, heard }) =>
    [...nearest(heard, roster), ...nearest(heard, MYTHS)].map(
      (name) => command.slice(0, start) + name + command.slice(end),
    ),
  );
  const rechristened = coinedNames(best).flatMap((coined) =>
    nearest(coined, MYTHS).map((name) => command.replace(new RegExp(coined, 'i'), name)),
  );
  const replies = countWords(command) <= SHORT_WORDS ? SHORT_REPLIES[context.language] : [];
  // The last vowel of the wake phrase is often heard twice: "Elenco o foco no Hermes".
  const unechoed = best.woke && best.outcome === '' ? [command.replace(/^\p{L}\W+/u, '')] : [];
  const negations = mayHideNegation(best) ? [command.replace(HIDDEN_NEGATION, 'não')] : [];
  const mayBeCall = wakePhrase && !best.woke && countWords(text) <= countWords(wakePhrase) + SHORT_WORDS;
  const calls = mayBeCall ? [`${wakePhrase}.`, `${GREETING[context.language]}, ${wakePhrase}.`] : [];
  return [
    ...new Set([
      ...[
        ...mendingsOf(command, context, expectation),
        ...renamed,
        ...rechristened,
        ...replies,
        ...unechoed,
        ...negations,
      ].map((guess) => opening + guess),
      ...calls,
    ]),
  ];
}
