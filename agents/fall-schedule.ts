import type { Fall, FallCause } from './types.ts';

const RESUME_DELAYS_MS = [3_000, 30_000, 60_000];
export const FIRST_PROVIDER_CHECK_MS = 2 * 60_000;
export const PROVIDER_CHECK_MS = 5 * 60_000;
// Longer than the three minutes in which Claude Code gives up by itself; Grok never does.
export const OWN_RETRIES_LIMIT_MS = 5 * 60_000;
// The provider's clock and ours disagree a little; resuming early would hit the limit again.
const RESET_MARGIN_MS = 30_000;

/** What follows the `count`th fall in a row, with automatic resuming on. */
export function stepAfterFall(cause: FallCause, count: number, now: number, resetsAt?: number): Fall['next'] {
  if (cause === 'usage-limit' && resetsAt !== undefined && resetsAt > now) {
    return { step: 'resume', at: resetsAt + RESET_MARGIN_MS };
  }
  if (cause !== 'server' && cause !== 'rate-limit') return { step: 'user' };
  const delay = RESUME_DELAYS_MS[count - 1];
  if (delay !== undefined) return { step: 'resume', at: now + delay };
  const justGaveUp = count === RESUME_DELAYS_MS.length + 1;
  return { step: 'provider', at: now + (justGaveUp ? FIRST_PROVIDER_CHECK_MS : PROVIDER_CHECK_MS) };
}
