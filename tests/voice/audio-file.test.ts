import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { readAudioFile } from '../../voice/audio-file.ts';
import { SAMPLE_RATE } from '../../voice/recognition/recogniser.ts';
import { writeWav } from '../support/speech/wav.ts';

const folder = mkdtempSync(join(tmpdir(), 'elenco-audio-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Each `tone.*` is half a second of 440 Hz at half scale, at a rate of its own, in mono or stereo. */
const recording = (name: string) => join(import.meta.dirname, 'recordings', name);

function saved(name: string, bytes: Uint8Array | string) {
  writeFileSync(join(folder, name), bytes);
  return join(folder, name);
}

function savedTone(hz: number, rate: number, seconds: number) {
  const path = join(folder, `${hz} Hz às ${rate}.wav`);
  writeWav(
    path,
    Float32Array.from({ length: rate * seconds }, (_, at) => 0.5 * Math.sin((2 * Math.PI * hz * at) / rate)),
    rate,
  );
  return path;
}

/** The amplitude at one frequency, over a quarter of a second away from the ends. */
function amplitude(samples: Float32Array, hz: number) {
  const part = samples.subarray(-6000, -2000);
  const along = (wave) =>
    part.reduce((sum, sample, at) => sum + sample * wave((2 * Math.PI * hz * at) / SAMPLE_RATE), 0);
  return (2 * Math.hypot(along(Math.sin), along(Math.cos))) / part.length;
}

test.each(['tone.wav', 'tone.flac', 'tone.ogg', 'tone.mp3'])('%s keeps its pitch, level and length', async (name) => {
  const samples = await readAudioFile(recording(name));
  expect(amplitude(samples, 440)).toBeCloseTo(0.5, 1);
  expect(Math.abs(samples.length / SAMPLE_RATE - 0.5)).toBeLessThan(0.1);
});

test('the content decides the format, not the name', async () => {
  const samples = await readAudioFile(saved('really-ogg.wav', readFileSync(recording('tone.ogg'))));
  expect(amplitude(samples, 440)).toBeCloseTo(0.5, 1);
});

test('a WAV written to a pipe, whose header cannot give its length, is read to the end', async () => {
  const bytes = readFileSync(savedTone(440, 16_000, 1))
    .fill(0xff, 4, 8)
    .fill(0xff, 40, 44);
  expect(await readAudioFile(saved('piped.wav', bytes))).toHaveLength(SAMPLE_RATE);
});

test('sounds too high for 16 kHz are removed, not folded down into speech', async () => {
  expect(amplitude(await readAudioFile(savedTone(15_000, 48_000, 1)), 1000)).toBeLessThan(0.001);
});

test('a long recording is resampled whole', async () => {
  const samples = await readAudioFile(savedTone(440, 44_100, 30));
  expect(samples.length / SAMPLE_RATE).toBeCloseTo(30, 1);
  expect(amplitude(samples, 440)).toBeCloseTo(0.5, 1);
});

test.each([
  ['a missing file', 'unreadable', () => join(folder, 'nothing.wav')],
  ['a folder', 'unreadable', () => folder],
  ['a file of no bytes', 'empty', () => saved('empty.wav', '')],
  ['a WAV of no samples', 'empty', () => savedTone(440, 16_000, 0)],
  ['a text file', 'damaged', () => saved('notes.wav', 'These are my notes, not a recording.')],
  ['half a header', 'damaged', () => saved('cut.wav', readFileSync(recording('tone.wav')).subarray(0, 20))],
  [
    'a FLAC cut before its first frame ends',
    'damaged',
    () => saved('cut.flac', readFileSync(recording('tone.flac')).subarray(0, 300)),
  ],
  [
    'a WAV cut in the middle of its samples',
    'damaged',
    () => saved('half.wav', readFileSync(savedTone(440, 16_000, 3)).subarray(0, 48_000)),
  ],
  ['eleven minutes in a small file', 'too-long', () => recording('eleven-minutes.flac')],
])('%s is refused as %s, by name', async (_, reason, make) => {
  const path = make();
  await expect(readAudioFile(path)).rejects.toMatchObject({ reason, message: expect.stringContaining(path) });
});
