import { expect, test } from '@jest/globals';
import { FRAME_SAMPLES, framesIn } from '../../voice/frames.ts';
import { Listener, type TurnSink } from '../../voice/listener.ts';

// The order of events is under test here, so a "word" is a tone whose height is its number. The real detector and
// recogniser are in tests/app/speech/.
const sound = (ms: number, height: number) =>
  Float32Array.from({ length: framesIn(ms) * FRAME_SAMPLES }, (_, index) => (index % 2) * height);
const word = (number: number) => sound(400, number);
const silence = (ms: number) => sound(ms, 0);
/** A word that no sentence ends on. */
const LEADING_ON = 7;

function rig(options: { whileDecoding?: () => void; wanted?: boolean } = {}) {
  const seen = { events: [] as string[], decodes: 0, detections: 0 };
  const listener = new Listener<string>(() => ({
    async isSpeech(frame) {
      seen.detections++;
      return frame[1] >= 1;
    },
  }));
  const sink: TurnSink<string> = {
    wanted: options.wanted ?? true,
    async transcribe(samples) {
      if (seen.decodes++ === 0) options.whileDecoding?.();
      return { text: [...new Set(samples)].filter((height) => height >= 1).join(' '), readings: [] };
    },
    read: async ({ text }) => text,
    progress: (stage, text) => seen.events.push(`${stage}: ${text}`),
    trailsOff: (text) => text.endsWith(String(LEADING_ON)),
    end: (text) => seen.events.push(`end: ${text}`),
    drop: () => seen.events.push('drop'),
  };
  async function play(...sounds: Float32Array[]) {
    for (const samples of sounds) {
      listener.push(samples);
      await listener.settled();
    }
  }
  async function release() {
    listener.release();
    await listener.settled();
  }
  const handsFree = { endOfTurnMs: 800, begin: async () => sink };
  return { listener, sink, seen, play, release, handsFree };
}

test('releasing the key after a pause uses the result decoded at that pause', async () => {
  const { listener, sink, seen, play, release } = rig();
  listener.press('command', sink);
  await play(silence(300), word(1), word(2), silence(200));
  await release();
  expect(seen).toMatchObject({ events: ['pause: 1 2', 'end: 1 2'], decodes: 1 });
});

test('words after a pause are part of the result', async () => {
  const { listener, sink, seen, play, release } = rig();
  listener.press('command', sink);
  await play(word(1), silence(3000), word(2));
  await release();
  expect(seen.events).toEqual(['pause: 1', 'end: 1 2']);
});

test('a pause that ends while it is being decoded is not reported as one', async () => {
  const { listener, sink, seen, play } = rig({ whileDecoding: () => listener.push(word(2)) });
  listener.press('command', sink);
  await play(word(1), silence(100));
  expect(seen.events).toEqual(['partial: 1']);
});

test('a turn without speech decodes nothing', async () => {
  const { listener, sink, seen, play, release } = rig();
  listener.press('command', sink);
  await play(silence(5000));
  await release();
  expect(seen).toMatchObject({ events: ['end: '], decodes: 0 });
});

test('a cancelled turn gives no result and leaves nothing for the next', async () => {
  const { listener, sink, seen, play, release } = rig();
  listener.press('command', sink);
  await play(word(1));
  listener.cancel();
  listener.release();
  listener.press('command', sink);
  await play(word(2));
  await release();
  expect(seen.events).toEqual(['drop', 'end: 2']);
});

test('turns that queue up behind a slow decode keep their own sound', async () => {
  const { listener, sink, seen } = rig();
  for (const number of [1, 2]) {
    listener.press('command', sink);
    listener.push(word(number));
    listener.release();
  }
  await listener.settled();
  expect(seen.events).toEqual(['end: 1', 'end: 2']);
});

test('hands-free makes one turn of speech with short pauses, and a new one after a long silence', async () => {
  const { listener, seen, play, handsFree } = rig();
  listener.setHandsFree(handsFree);
  await play(silence(2000), word(1), silence(500), word(2), silence(900), word(3), silence(900));
  expect(seen.events.filter((event) => event.startsWith('end'))).toEqual(['end: 1 2', 'end: 3']);
});

test('hands-free waits for the rest of a sentence that stops halfway, but not for ever', async () => {
  const { listener, seen, play, handsFree } = rig();
  const ends = () => seen.events.filter((event) => event.startsWith('end'));
  listener.setHandsFree(handsFree);
  await play(word(1), word(LEADING_ON), silence(4000), word(2), silence(900));
  expect(ends()).toEqual(['end: 1 7 2']);
  await play(word(3), word(LEADING_ON), silence(5100));
  expect(ends()).toEqual(['end: 1 7 2', 'end: 3 7']);
  expect(seen.decodes).toBe(3);
});

test('the talk key takes over from a hands-free turn, keeping the word already begun', async () => {
  const { listener, sink, seen, play, release, handsFree } = rig();
  listener.setHandsFree(handsFree);
  await play(word(1));
  listener.press('command', sink);
  await play(word(2), silence(2000));
  await release();
  expect(seen.events).toEqual(['drop', 'pause: 1 2', 'end: 1 2']);
});

test('steady background noise does not reach the speech detector, and speech over it does', async () => {
  const { listener, seen, play, handsFree } = rig();
  listener.setHandsFree(handsFree);
  await play(sound(60_000, 0.01));
  expect(seen.detections).toBeLessThan(framesIn(1000));
  await play(word(1), silence(900));
  expect(seen.events.at(-1)).toBe('end: 1');
});

test('speech that is not meant for the app gets no early decodes', async () => {
  const { listener, seen, play, handsFree } = rig({ wanted: false });
  listener.setHandsFree(handsFree);
  await play(sound(8000, 1), silence(400));
  expect(seen).toMatchObject({ events: [], decodes: 0 });
});

test('a keyword engine restarts the turn where it fires', async () => {
  const { listener, seen, play, handsFree } = rig();
  listener.setHandsFree({ ...handsFree, spot: (frame) => frame[1] === 9 });
  await play(word(1), sound(32, 9), word(2), silence(900));
  expect(seen.events).toEqual(['drop', 'end: 2']);
});
