/** What a slot read, or a mark that a template passed. */
export interface Capture {
  name: string;
  from: number;
  to: number;
  value?: string | undefined;
  /** For an agent's name: the roster names it fits. */
  candidates?: string[];
  /** It fits one name, and sounds just like it. */
  sure?: boolean;
}

/** One way to read a template from some position. Of two with the same end, the cheaper is kept. */
export interface Path {
  end: number;
  cost: number;
  captures: readonly Capture[];
}

const NO_CAPTURES: readonly Capture[] = [];

export function step(end: number, cost = 0): Path {
  return { end, cost, captures: NO_CAPTURES };
}

/** Negative when `a` is the cheaper reading or, at the same cost, the simpler. */
function comparePaths(a: Path, b: Path): number {
  return a.cost - b.cost || a.captures.length - b.captures.length;
}

export function keepCheapest(paths: Path[], path: Path): void {
  const rival = paths.findIndex(({ end }) => end === path.end);
  if (rival < 0) paths.push(path);
  else if (paths[rival] && comparePaths(path, paths[rival]) < 0) paths[rival] = path;
}

export function joinPaths(first: Path, second: Path): Path {
  let { captures } = first;
  if (second.captures.length > 0) captures = captures.length === 0 ? second.captures : captures.concat(second.captures);
  return { end: second.end, cost: first.cost + second.cost, captures };
}

export function captureOf(name: string, from: number, to: number, cost: number, more: Partial<Capture> = {}): Path {
  return { end: to, cost, captures: [{ name, from, to, ...more }] };
}
