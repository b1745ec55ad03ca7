import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { ScreenChanges } from '../../../agents/terminal/screen-changes.ts';

let changes: ScreenChanges;
let told: number;

beforeEach(() => {
  jest.useFakeTimers();
  [changes, told] = [new ScreenChanges(), 0];
  changes.listen(() => told++);
  for (let ms = 0; ms < 950; ms += 5) {
    changes.parsed();
    jest.advanceTimersByTime(5);
  }
});
afterEach(() => void jest.useRealTimers());

test('streaming output is told ten times a second, and its last change is never left out', () => {
  expect(told).toBe(10);
  jest.runAllTimers();
  expect(told).toBe(11);
});

test.each(['expectReaction', 'hurry'] as const)('after %s, a change amid the stream does not wait', (urge) => {
  changes[urge]();
  changes.parsed();
  jest.advanceTimersByTime(1);
  expect(told).toBe(11);
});
