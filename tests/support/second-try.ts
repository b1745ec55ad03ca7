import { jest } from '@jest/globals';

/**
 * For files that drive a real CLI or browser, which can stall for reasons of their own: opencode has sat on a first
 * prompt for over a minute. A first failure is still printed, and may be a race of ours.
 */
export function allowSecondTry() {
  jest.retryTimes(1, { retryImmediately: true, logErrorsBeforeRetry: true });
}
