import type { Action, Rule } from '../grammar/types.ts';
import type { Capture, Path } from '../matching/path.ts';

/** One thing the speaker asked for, before it is held against the roster. */
export interface Order extends Path {
  action: Action;
  /** Absent for a mere mention of an agent. */
  rule?: Rule;
  /** The position of its first word, past any lead-in. */
  verb: number;
  /** Its free text, as positions. */
  text?: { from: number; to: number };
}

export function captured(path: Path, name: string): Capture | undefined {
  return path.captures.findLast((capture) => capture.name === name);
}

export function marked(path: Path, ...names: string[]): boolean {
  return path.captures.some((capture) => names.includes(capture.name));
}

/** The slot of a free text whose end is not yet known. */
export function openText(path: Path): Capture | undefined {
  return captured(path, 'text') ?? captured(path, 'rest');
}

export function namesAnAgent(path: Path): boolean {
  return path.captures.some(({ candidates }) => candidates?.length);
}

/** A name that is not spelled as on the roster and is not being given to a new agent. */
export function isDoubtful({ name, value }: Capture): boolean {
  return name === 'name' && value === undefined;
}
