import type { Sentence } from './sentence.ts';

const LONGEST_STUTTER = 4;
/** Said again for more words than this, it is a repetition and not a stutter. */
const LONGEST_RUN = 8;

/** Where the words at `at` are said for the last time: "fecha o, fecha o", "fe- fecha", "o Her... o Atlas". */
export function stutterEnds(sentence: Sentence, at: number): number[] {
  const ends: number[] = [];
  for (let size = 1; size <= LONGEST_STUTTER && at + 2 * size <= sentence.length; size++) {
    let same = 0;
    while (same <= LONGEST_RUN && sentence.word(at + same) === sentence.word(at + size + same)) same++;
    if (same > LONGEST_RUN) break;
    if (same >= size) return [at + same - (same % size)];
    if (same < size - 1) continue;

    const last = at + same;
    const broken = sentence.pauseAt(last + 1) || sentence.gluedAt(last + 1) || !sentence.is(last, 'Common');
    const cutShort = broken && sentence.word(last + size).startsWith(sentence.word(last));
    if (cutShort || (size <= 2 && sentence.cutOffAt(last))) ends.push(at + size);
  }
  return ends;
}
