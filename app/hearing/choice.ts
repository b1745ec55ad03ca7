import { parse } from '../../intents/parse.ts';
import type { Intent, ParseContext } from '../../intents/types.ts';
import { isStranger, type Candidate } from './candidate.ts';
import { countWords } from './wake-phrase.ts';

/** How far the winner must lead, in log probability: one that acts on another agent, and any at all if it is grave. */
const LEAD_OVER_OTHER_AGENT = 1.5;
const LEAD_WHEN_GRAVE = 2;
/** A bare "sim" has no other word to vouch for it: it must lead every other command, and fit the audio by itself. */
const LEAD_OF_ONE_WORD = 2;
const FAINTEST_WORD = -5;

/** Heaviest first. */
export type Ranking = [Candidate, ...Candidate[]];

const weightOf = ({ score, prior }: Candidate): number => score + prior;
const agentsOf = (intents: Intent[]): string[] =>
  intents.flatMap((intent) => ('agents' in intent && intent.agents) || []);
const asks = ({ intents }: Candidate): boolean => intents[0]?.type === 'clarify';

/** What the audio most clearly negates is never mended into an order. */
export function ranked(candidates: readonly Candidate[]): Ranking {
  const clearest = candidates.reduce((best, candidate) => (candidate.score > best.score ? candidate : best));
  return candidates
    .filter((candidate) => !clearest.negated || candidate.negated || candidate.intents.length === 0)
    .sort((a, b) => weightOf(b) - weightOf(a)) as Ranking;
}

/** The winner's sentence with both names in it ("fecha o Perseu/Teseu"), which the parser turns into a question. */
function asQuestion(winner: Candidate, rival: Candidate, context: ParseContext): Candidate | undefined {
  const [ours, theirs] = [agentsOf(winner.intents), agentsOf(rival.intents)];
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

/** The heaviest candidate if it wins clearly. Otherwise a question, or something that changes nothing. */
export function choose([winner, ...others]: Ranking, context: ParseContext): Candidate {
  const idle = others.find(({ outcome }) => outcome === '');
  const nothing = { ...(idle ?? winner), command: idle?.command ?? '', intents: [] };
  if (winner.outcome === '') return winner;
  const rivalsWithin = (lead: number): Candidate[] =>
    others.filter((other) => other.outcome !== winner.outcome && weightOf(winner) - weightOf(other) < lead);

  const ours = agentsOf(winner.intents);
  const elsewhere = rivalsWithin(winner.grave ? LEAD_WHEN_GRAVE : LEAD_OVER_OTHER_AGENT).find((other) => {
    if (asks(other)) return ours.length > 0 && other.doubts.some(isStranger);
    const theirs = agentsOf(other.intents);
    return theirs.some((agent) => !ours.includes(agent)) && ours.some((agent) => !theirs.includes(agent));
  });
  if (elsewhere) return asks(elsewhere) ? elsewhere : (asQuestion(winner, elsewhere, context) ?? nothing);

  if (countWords(winner.command) === 1) {
    const contested = rivalsWithin(LEAD_OF_ONE_WORD).some(({ outcome }) => outcome !== '');
    if (contested || winner.score < FAINTEST_WORD) return nothing;
  }
  const milder = winner.grave
    ? rivalsWithin(LEAD_WHEN_GRAVE).find((other) => !other.grave || other.negated !== winner.negated)
    : undefined;
  if (milder) return asks(milder) ? milder : nothing;
  return winner;
}
