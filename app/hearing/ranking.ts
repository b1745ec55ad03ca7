import { soundDistance, soundOf } from '../../agents/names/sound.ts';
import { outlineOf } from '../../intents/kinds.ts';
import type { Intent } from '../../intents/types.ts';
import type { Candidate } from './candidate.ts';

/** A reading that fits the audio this much worse than the clearest, in log probability, is there because we expect it. */
const FAR_BEHIND = 3;
/** Such a reading may differ from the clearest by this many tenths of a sound, for each sound. */
const FARTHEST_MENDING = 5;
/** One word is too short to be held to that, and has rules of its own. */
const SHORTEST_HELD = 7;

/** A winner that fits the audio this much worse than the clearest reading owes its place to what we expected. */
const HELPED = 1;
/** All that a task's usual wording may gain on the clearest, or "desfaz o commit" would become "faz o commit". */
const USUAL_WORDING = 1;

/** Heaviest first. */
export type Ranking = [Candidate, ...Candidate[]];

export const isHelped = ([best, ...others]: Ranking): boolean =>
  others.some(({ score }) => score - best.score > HELPED);

const weightOf = ({ score, prior }: Candidate): number => score + prior;

/** In a bad recording, a usual sentence can outweigh the truth without sounding like anything that was said. */
function isInvented(candidate: Candidate, clearest: Candidate): boolean {
  if (clearest.score - candidate.score < FAR_BEHIND) return false;
  const [ours, theirs] = [soundOf(candidate.text), soundOf(clearest.text)];
  const sounds = Math.max(ours.key.length, theirs.key.length);
  return sounds >= SHORTEST_HELD && soundDistance(ours, theirs, FARTHEST_MENDING * sounds) === Infinity;
}

/** A new agent's name is wording too, as a task is. */
const actionOf = ({ outcome, intents }: Candidate): string =>
  intents.length > 0 ? outlineOf(intents.map((intent) => ({ ...intent, names: undefined }) as Intent)) : outcome;

/** How far our expectations may put a candidate ahead of the clearest reading. */
function mostAdvantage(candidate: Candidate, clearest: Candidate): number {
  if (clearest.outcome === '') return Infinity;
  if (actionOf(candidate) === actionOf(clearest)) return candidate.terms > clearest.terms ? Infinity : USUAL_WORDING;
  // A harmless command is not lost to talk that merely has more usual words.
  return !clearest.grave && candidate.outcome === '' && !candidate.negated ? 0 : Infinity;
}

/** What the audio most clearly negates is never mended into an order. */
export function ranked(candidates: readonly Candidate[]): Ranking {
  const clearest = candidates.reduce((best, candidate) => (candidate.score > best.score ? candidate : best));
  return candidates
    .filter((candidate) => !clearest.negated || candidate.negated || candidate.intents.length === 0)
    .filter((candidate) => !isInvented(candidate, clearest))
    .map((candidate) => ({
      ...candidate,
      prior: Math.min(candidate.prior, clearest.prior + mostAdvantage(candidate, clearest)),
    }))
    .sort((a, b) => weightOf(b) - weightOf(a)) as Ranking;
}
