import { parse } from '../../intents/parse.ts';
import type { ParseContext } from '../../intents/types.ts';
import { isStranger, type Candidate } from './candidate.ts';
import { agentsOf, isGrave } from '../../intents/kinds.ts';
import type { Ranking } from './ranking.ts';
import { countWords } from './words.ts';

/** How far the winner must lead, in log probability: one that acts on another agent, and any at all if it is grave. */
const LEAD_OVER_OTHER_AGENT = 1.5;
const LEAD_WHEN_GRAVE = 2;
/** What we expected picks the winner, but only this much of it counts towards its lead. */
const TRUSTED_PRIOR = 0.55;
/** A bare "sim" has no other word to vouch for it: it must lead every other command, and fit the audio by itself. */
const LEAD_OF_ONE_WORD = 2;
const FAINTEST_WORD = -6;

/** In speech heard worse than this, "tell her" may be the start of "tell Hermes". */
const FAINTEST_PRONOUN = -4;

/** "Todos" and "tudo" fit almost any blur, and reach every agent. */
const FAINTEST_SWEEP = -6;
/** A word said twice is also how the model writes a sound that it cannot make out. */
const REPEATED_WORD = /^(\p{L}+)(\W+\1)+\W*$/iu;
const FAINTEST_REPEAT = -0.5;

/** Half the usual pace, after a hesitation. */
const SLOWEST_CHARACTER_MS = 130;
const SPARE_SPEECH_MS = 800;

/** "Todo mundo mesmo" is what remains of "todo mundo menos o Atlas" when the name is lost. */
const HIDDEN_EXCEPTION = /(mundo|todos) mesmo/i;

const asks = ({ intents }: Candidate): boolean => intents[0]?.type === 'clarify';

/** The winner's name is misspelled, and the other spelling lies between that agent and another. */
function straddles({ doubts, agents }: Candidate, { intents: [first] }: Candidate): boolean {
  const names = first?.type === 'clarify' ? first.candidates : [];
  return doubts.length > 0 && names.length > 1 && agents.some((agent) => names.includes(agent));
}

function leadOf(winner: Candidate, other: Candidate): number {
  const [heard, expected] = [winner.score - other.score, winner.prior - other.prior];
  // Being on the roster is no reason to prefer a name to one that was heard better.
  if (heard < 0 && asks(other) && other.doubts.some(isStranger)) return heard;
  if (straddles(winner, other)) return heard;
  // Against another order, a dismissal may owe its bonuses to nothing but having more words.
  const trusted = winner.grave && other.outcome !== '' && !asks(other) ? TRUSTED_PRIOR / 2 : TRUSTED_PRIOR;
  return heard + Math.min(expected, expected * trusted);
}

/** Speech that the model cannot make out comes back as a word or two, such as "sim", with the rest left out. */
function leavesSpeechOut({ text, grave, intents }: Candidate, speechMs: number): boolean {
  const decides = grave || intents.some(({ type }) => type === 'answer');
  return decides && speechMs > SPARE_SPEECH_MS + text.length * SLOWEST_CHARACTER_MS;
}

/** Whether a sentence that names nobody fits the audio too poorly to act on. */
function isTooFaint({ score, pronoun, agents, sweeping, grave, command }: Candidate): boolean {
  return (
    (pronoun && agents.length > 0 && score < FAINTEST_PRONOUN) ||
    (sweeping && score < FAINTEST_SWEEP) ||
    (grave && REPEATED_WORD.test(command) && score < FAINTEST_REPEAT)
  );
}

/** The winner's sentence with both names in it ("fecha o Perseu/Teseu"), which the parser turns into a question. */
function asQuestion(winner: Candidate, rival: Candidate, context: ParseContext): Candidate | undefined {
  const [ours, theirs] = [winner.agents, rival.agents];
  const name = ours.find((agent) => !theirs.includes(agent));
  const other = theirs.find((agent) => !ours.includes(agent));
  if (!name || !other) return undefined;
  const doubt = winner.doubts.find(({ candidates }) => candidates.includes(name));
  const start = doubt?.start ?? winner.command.toLowerCase().indexOf(name.toLowerCase());
  if (start < 0) return undefined;
  const command = `${winner.command.slice(0, start)}${name}/${other}${winner.command.slice(doubt?.end ?? start + name.length)}`;
  const question = { ...winner, command, intents: parse(command, context) };
  return asks(question) ? question : undefined;
}

/** Each dismissal and answer, agent by agent. A bare "sim" is one too. */
function graveActsOf({ intents, outcome, grave }: Candidate): string[] {
  if (intents.length === 0) return grave ? [outcome] : [];
  return intents
    .filter(isGrave)
    .flatMap((intent) => agentsOf([intent]).map((agent) => JSON.stringify({ ...intent, agents: agent })));
}

/** The heaviest candidate if it wins clearly. Otherwise a question, or nothing. */
export function choose([winner, ...others]: Ranking, context: ParseContext, speechMs: number): Candidate | undefined {
  const { agents: ours, grave } = winner;
  const within = (lead: number): Candidate[] => others.filter((other) => leadOf(winner, other) < lead);

  const elsewhere = within(grave ? LEAD_WHEN_GRAVE : LEAD_OVER_OTHER_AGENT).find((other) => {
    if (asks(other)) return straddles(winner, other) || (ours.length > 0 && other.doubts.some(isStranger));
    return other.agents.some((agent) => !ours.includes(agent)) && ours.some((agent) => !other.agents.includes(agent));
  });
  if (elsewhere) return asks(elsewhere) ? elsewhere : asQuestion(winner, elsewhere, context);
  if (winner.outcome === '') return winner;
  if (leavesSpeechOut(winner, speechMs) || isTooFaint(winner)) return undefined;

  if (countWords(winner.command) === 1) {
    const contested = within(LEAD_OF_ONE_WORD).some(({ outcome }) => outcome !== '' && outcome !== winner.outcome);
    if (contested || winner.score < FAINTEST_WORD) return undefined;
  }
  if (!grave) return winner;
  if (ours.length > 1 && HIDDEN_EXCEPTION.test(winner.command)) return undefined;
  const acts = graveActsOf(winner);
  const milder = within(LEAD_WHEN_GRAVE).find((other) => acts.some((act) => !graveActsOf(other).includes(act)));
  return !milder ? winner : asks(milder) ? milder : undefined;
}
