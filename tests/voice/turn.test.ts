import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { FRAME_MS, FRAME_SAMPLES, framesIn } from '../../voice/frames.ts';
import { advance, beginTurn, rulesFor, type TurnMode } from '../../voice/turn.ts';
import { Utterance } from '../../voice/utterance.ts';

/** Alternating lengths of speech and silence, in milliseconds, as one flag per frame. */
const pattern = (...lengths: number[]) => lengths.flatMap((ms, index) => Array(framesIn(ms)).fill(index % 2 === 0));

function cues(mode: TurnMode, frames: boolean[]) {
  const rules = rulesFor(mode, 800);
  let turn = beginTurn(rules);
  const seen: { cue: string; atMs: number }[] = [];
  for (const [index, isSpeech] of frames.entries()) {
    const [next, cue] = advance(turn, isSpeech, rules);
    turn = next;
    if (cue) seen.push({ cue, atMs: (index + 1) * FRAME_MS });
    if (cue === 'end') break;
  }
  return seen;
}

test('hands-free decodes at each pause and ends after the end-of-turn silence, less what the detector took to hear it', () => {
  expect(cues('hands-free', pattern(960, 640, 960, 2000))).toEqual([
    { cue: 'pause', atMs: 960 + 32 },
    { cue: 'pause', atMs: 2560 + 32 },
    { cue: 'end', atMs: 2560 + 800 - 64 },
  ]);
});

test.each(['command', 'dictation'] as const)('no pause to think ends a held %s turn', (mode) => {
  expect(cues(mode, pattern(960, 8000, 960)).map(({ cue }) => cue)).not.toContain('end');
});

test('a key that is never released ends its turn after three minutes', () => {
  expect(cues('command', pattern(0, 200_000))).toEqual([{ cue: 'end', atMs: 180_000 }]);
});

test('a click is too short to be decoded', () => {
  expect(cues('command', pattern(64, 1000))).toEqual([]);
});

test('dictation asks for live text while the speech goes on', () => {
  expect(cues('dictation', pattern(5000)).map(({ cue }) => cue)).toEqual(Array(4).fill('partial'));
});

test('however long and broken the speech, each frame of it is decoded once, in order, in clips under 30 s', async () => {
  const stretch = fc.tuple(fc.integer({ min: 100, max: 40_000 }), fc.integer({ min: 0, max: 12_000 }));
  const property = fc.property(fc.array(stretch, { minLength: 1, maxLength: 6 }), async (stretches) => {
    const frames = pattern(...stretches.flat());
    // Each frame of speech carries its number, which the recogniser here reads back.
    const utterance = new Utterance(rulesFor('recording', 0), async (samples) => {
      expect(samples.length).toBeLessThan(30 * 16_000);
      return { text: samples.filter((sample) => sample > 0).join(' '), readings: [] };
    });
    for (const [index, isSpeech] of frames.entries()) {
      await utterance.add(new Float32Array(FRAME_SAMPLES).fill(isSpeech ? index + 1 : 0, 1, 2), isSpeech);
    }
    const spoken = frames.flatMap((isSpeech, index) => (isSpeech ? [index + 1] : []));
    expect((await utterance.transcript()).text).toBe(spoken.join(' '));
  });
  await fc.assert(property, { seed: 6, numRuns: 40 });
});
