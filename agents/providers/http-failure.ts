import type { FallCause } from '../types.ts';

/** Model APIs share statuses among causes (429 is also an empty wallet), so their words are read first. */
const CAUSES_BY_WORDS: [RegExp, FallCause][] = [
  [/insufficient.(quota|balance|funds|credits)|credit balance|billing details|out of credits/i, 'billing'],
  [/usage.?limit/i, 'usage-limit'],
];

const CAUSES_BY_STATUS: Record<number, FallCause> = {
  401: 'credentials',
  402: 'billing',
  403: 'credentials',
  408: 'server',
  413: 'context',
  429: 'rate-limit',
};

/** Why a request to a model API failed. With no status, the connection did. */
export function causeOfHttpFailure(status: number | null | undefined, words: string): FallCause {
  const named = CAUSES_BY_WORDS.find(([pattern]) => pattern.test(words))?.[1];
  if (named || !status) return named ?? 'server';
  return CAUSES_BY_STATUS[status] ?? (status >= 400 && status < 500 ? 'request' : 'server');
}
