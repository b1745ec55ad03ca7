import { afterEach, expect, jest, test } from '@jest/globals';
import { systemClock } from '../../agents/clock.ts';

afterEach(() => void jest.useRealTimers());

test.each([
  ['forward, as after a suspend, rings soon', 3_600_000, 15_000],
  ['backward delays nothing', -3_600_000, 600_000],
])('a clock jump %s', (_, jumpMs, ringsAfterMs) => {
  jest.useFakeTimers();
  const ring = jest.fn();
  systemClock.at(Date.now() + 600_000, ring);
  jest.setSystemTime(Date.now() + jumpMs);
  jest.advanceTimersByTime(ringsAfterMs - 1);
  expect(ring).not.toHaveBeenCalled();
  jest.advanceTimersByTime(1);
  expect(ring).toHaveBeenCalledTimes(1);
});
