import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import * as fc from 'fast-check';
import { MAX_UNACKNOWLEDGED_CHARS, TerminalStream } from '../../../app/server/terminal-stream.ts';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

/** An agent whose screen is all that it ever printed, and a window that shows what it is sent. */
function watch() {
  const state = { printed: '', shown: '', owed: 0, frames: 0 };
  const stream = new TerminalStream(
    'agent',
    (event) => {
      state.frames++;
      if (event.type === 'screen') state.shown = event.data;
      if (event.type !== 'output') return;
      state.shown += event.data;
      state.owed += event.data.length;
    },
    () => ({ data: state.printed, columns: 80, rows: 24 }),
  );
  stream.sendScreen();
  const print = (data: string) => {
    state.printed += data;
    stream.push(data);
  };
  const acknowledge = () => {
    stream.acknowledge(state.owed);
    state.owed = 0;
  };
  return { state, stream, print, acknowledge };
}

test('a burst of small writes costs one frame after the screen', () => {
  const { state, print } = watch();
  for (let write = 0; write < 1000; write++) print('x');
  jest.runAllTimers();
  expect(state).toMatchObject({ shown: 'x'.repeat(1000), frames: 2 });
});

test('an echo does not wait for the batch of a busy agent', () => {
  const { state, stream, print } = watch();
  print('a');
  print('b');
  stream.typed();
  print('c');
  expect(state.shown).toBe('abc');
});

test('a window never sees a gap, is never owed more than the limit, and ends on the true screen', async () => {
  const step = fc.oneof(
    fc.record({ print: fc.constantFrom(1, 500, 100_000, 600_000) }),
    fc.record({ wait: fc.integer({ min: 1, max: 400 }) }),
    fc.constantFrom('acknowledge', 'type', 'invalidate', 'new screen'),
  );
  const property = fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
    const { state, stream, print, acknowledge } = watch();
    steps.forEach((next, index) => {
      if (next === 'acknowledge') acknowledge();
      else if (next === 'type') stream.typed();
      else if (next === 'invalidate') stream.invalidate();
      else if (next === 'new screen') stream.sendScreen();
      else if ('print' in next) print(String.fromCharCode(65 + index).repeat(next.print));
      else jest.advanceTimersByTime(next.wait);
      expect(state.printed.startsWith(state.shown)).toBe(true);
      expect(state.owed).toBeLessThanOrEqual(MAX_UNACKNOWLEDGED_CHARS);
    });
    acknowledge();
    jest.runAllTimers();
    expect(state.shown === state.printed).toBe(true);
  });
  await fc.assert(property, { seed: 8, numRuns: 150 });
});
