import { SAMPLE_RATE } from './recogniser.ts';

/** What one encoder pass takes. */
const LONGEST = 30 * SAMPLE_RATE;
/** Where to look for a pause: late enough to keep context, and wide enough to hold a breath. */
const EARLIEST_CUT = 15 * SAMPLE_RATE;
const LATEST_CUT = 25 * SAMPLE_RATE;
/** Longer than the silence inside a word. */
const PAUSE = 0.3 * SAMPLE_RATE;

function quietestPoint(samples: Float32Array): number {
  const power = (at: number): number => (samples[at] ?? 0) ** 2;
  let [change, least, start] = [0, 0, EARLIEST_CUT];
  for (let at = EARLIEST_CUT; at < LATEST_CUT; at++) {
    change += power(at + PAUSE) - power(at);
    if (change < least) [least, start] = [change, at];
  }
  return start + PAUSE / 2;
}

/** Cuts long audio at its pauses into pieces that fit one encoder pass. No sample is dropped. */
export function segmentsOf(samples: Float32Array): Float32Array[] {
  const segments: Float32Array[] = [];
  let rest = samples;
  while (rest.length > LONGEST) {
    const cut = quietestPoint(rest);
    segments.push(rest.subarray(0, cut));
    rest = rest.subarray(cut);
  }
  return [...segments, rest];
}
