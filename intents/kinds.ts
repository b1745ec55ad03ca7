import type { Intent } from './types.ts';

/** The fields that hold the speaker's own words. */
export const FREE_TEXT = new Set(['text', 'task', 'query']);

export const hasFreeText = (intent: Intent): boolean => Object.keys(intent).some((key) => FREE_TEXT.has(key));

/** A dismissal or an approval: what must never happen unasked. */
export const isGrave = (intent: Intent): boolean =>
  intent.type === 'dismiss' || (intent.type === 'answer' && intent.choice !== 'no');

export const agentsOf = (intents: readonly Intent[]): string[] =>
  intents.flatMap((intent) => ('agents' in intent && intent.agents) || []);
