import { PARAKEET } from '../../../models/graphs/parakeet.ts';
import { UNGUIDED, type Guide } from '../guide.ts';
import type { Reading } from '../recogniser.ts';
import type { Lattice, Odds, Prefix } from './lattice.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Paths kept at each frame. */
const BEAM_PATHS = 8;
/** With no bonus to wait for, the best path is seldom behind. */
const UNGUIDED_PATHS = 2;
/** A path this far behind the best, in log probability, is dropped. */
const BEAM_WIDTH = 8;
/** Tokens tried after each path. */
const BRANCHES = 8;
/** No bonus can save a token less likely than this. */
const FAINTEST_TOKEN = -10;
/** Durations this much less likely than the best one add nothing but work. */
const DURATION_WIDTH = 3;
/** Every letter costs probability, so without this a search prefers to skip words that it hears badly. */
const PER_LETTER = 0.2;
/** Tokens may last no frames at all; this bounds how many one frame can hold. */
const TOKENS_PER_FRAME = 5;

interface Path {
  prefix: Prefix;
  /** Paths with the same letters at the same frame are one path, spelled as its likeliest member. */
  letters: string;
  guide: Guide;
  score: number;
  ownScore: number;
}

const rankOf = (path: Path): number => path.score + path.guide.bonus + path.letters.length * PER_LETTER;

function logSum(a: number, b: number): number {
  return Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));
}

/** The paths of one search, filed under the frame that each has reached. */
class Beam {
  readonly #frames: Map<string, Path>[];
  readonly #paths: number;

  constructor(
    lattice: Lattice,
    private readonly vocabulary: Vocabulary,
    guide: Guide,
  ) {
    this.#paths = guide === UNGUIDED ? UNGUIDED_PATHS : BEAM_PATHS;
    this.#frames = Array.from({ length: lattice.frameCount + 1 }, () => new Map<string, Path>());
    this.#add(0, { prefix: lattice.start, letters: '', guide, score: 0, ownScore: 0 });
  }

  /** Removes the paths at `frame`, and returns those worth extending. */
  take(frame: number): Path[] {
    const reachable = this.#frames.slice(frame, frame + PARAKEET.durations).flatMap((paths) => [...paths.values()]);
    const floor = Math.max(...reachable.map(rankOf)) - BEAM_WIDTH;
    const paths = [...(this.#frames[frame]?.values() ?? [])].filter((path) => rankOf(path) >= floor);
    this.#frames[frame]?.clear();
    return paths.sort((a, b) => rankOf(b) - rankOf(a)).slice(0, this.#paths);
  }

  extend(path: Path, frame: number, odds: Odds): void {
    const durationFloor = Math.max(...odds.durations) - DURATION_WIDTH;
    const spread = (next: Path, tokenScore: number, shortest: number): void => {
      for (const [duration, durationScore] of odds.durations.entries()) {
        if (durationScore < durationFloor) continue;
        const score = path.score + tokenScore + durationScore;
        this.#add(frame + Math.max(shortest, duration), { ...next, score, ownScore: score });
      }
    };
    spread(path, odds.tokens[PARAKEET.blank] ?? 0, 1);
    for (const { token, letters, guide, score } of this.#branches(path, odds.tokens)) {
      const joined = path.letters.endsWith(' ') ? path.letters + letters.trimStart() : path.letters + letters;
      spread({ ...path, prefix: path.prefix.followedBy(token), letters: joined, guide }, score, 0);
    }
  }

  /** The finished paths, best first. */
  readings(): Reading[] {
    const finished = new Map<string, Path>();
    for (const path of this.#frames.at(-1)?.values() ?? []) merge(finished, path.letters.trim(), path);
    const finalRank = (path: Path): number =>
      path.score + path.guide.finalBonus + path.letters.trim().length * PER_LETTER;
    return [...finished.values()]
      .filter((path) => finalRank(path) > -Infinity)
      .sort((a, b) => finalRank(b) - finalRank(a))
      .slice(0, 2 * this.#paths)
      .map(({ prefix, score }) => ({
        text: prefix.tokens
          .map((token) => this.vocabulary.texts[token])
          .join('')
          .trim()
          .replace(/^./, (first) => first.toUpperCase()),
        score,
      }));
  }

  #branches(path: Path, scores: Float32Array): { token: number; letters: string; guide: Guide; score: number }[] {
    const { expected } = path.guide;
    const tokens = expected === undefined ? likelyTokens(scores) : this.vocabulary.beginning(expected);
    const branches = tokens.flatMap((token) => {
      const letters = this.vocabulary.letters[token];
      return letters === undefined
        ? []
        : { token, letters, guide: path.guide.after(letters), score: scores[token] ?? 0 };
    });
    return branches.sort((a, b) => b.score + b.guide.bonus - a.score - a.guide.bonus).slice(0, BRANCHES);
  }

  #add(frame: number, path: Path): void {
    const paths = this.#frames[Math.min(frame, this.#frames.length - 1)];
    if (paths) merge(paths, path.letters, path);
  }
}

function merge(paths: Map<string, Path>, key: string, path: Path): void {
  const twin = paths.get(key);
  if (!twin) return void paths.set(key, path);
  paths.set(key, { ...(twin.ownScore >= path.ownScore ? twin : path), score: logSum(twin.score, path.score) });
}

function likelyTokens(scores: Float32Array): number[] {
  const tokens: number[] = [];
  for (let token = 0; token < PARAKEET.blank; token++) if ((scores[token] ?? 0) > FAINTEST_TOKEN) tokens.push(token);
  return tokens;
}

/** One beam search for each guide, all moving through the frames together so that they share model calls. */
export async function search(lattice: Lattice, vocabulary: Vocabulary, guides: readonly Guide[]): Promise<Reading[][]> {
  const beams = guides.map((guide) => new Beam(lattice, vocabulary, guide));
  for (let frame = 0; frame < lattice.frameCount; frame++) {
    for (let round = 0; round < TOKENS_PER_FRAME; round++) {
      const due = beams.flatMap((beam) => beam.take(frame).map((path) => ({ beam, path })));
      if (due.length === 0) break;
      const odds = await lattice.oddsAt(
        frame,
        due.map(({ path }) => path.prefix),
      );
      for (const { beam, path } of due) beam.extend(path, frame, odds.get(path.prefix) as Odds);
    }
  }
  return beams.map((beam) => beam.readings());
}
