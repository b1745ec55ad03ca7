import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readAudioFile } from '../../../voice/audio-file.ts';

const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

function editDistance(said: string[], heard: string[]) {
  let row = Array.from({ length: heard.length + 1 }, (_, index) => index);
  for (const word of said) {
    const next = [row[0] + 1];
    heard.forEach((other, at) => next.push(Math.min(row[at] + Number(word !== other), row[at + 1] + 1, next[at] + 1)));
    row = next;
  }
  return row[heard.length];
}

/** The recordings of a folder whose manifest.tsv has a header, then a file and its words, if known, on each line. */
export function recordingsIn(folder: string) {
  const rows = readFileSync(join(folder, 'manifest.tsv'), 'utf8').trim().split('\n').slice(1);
  const listed = rows.map((row) => row.split('\t'));
  return Promise.all(listed.map(async ([file, said]) => ({ said, samples: await readAudioFile(join(folder, file)) })));
}

export function wordErrors(recordings: { said: string }[], heard: string[]) {
  const errors = recordings.reduce((sum, { said }, at) => sum + editDistance(wordsOf(said), wordsOf(heard[at])), 0);
  const words = recordings.flatMap(({ said }) => wordsOf(said)).length;
  return `${errors} in ${words} words (${((100 * errors) / words).toFixed(1)}%)`;
}
