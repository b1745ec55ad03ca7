import type { Intent } from './types.ts';

/** The fields that hold the speaker's own words. */
const FREE_TEXT = new Set(['text', 'task', 'query']);

export const hasFreeText = (intent: Intent): boolean => Object.keys(intent).some((key) => FREE_TEXT.has(key));

/** What would happen, leaving out the wording of any task. */
export const outlineOf = (intents: readonly Intent[]): string =>
  JSON.stringify(intents, (key, value: unknown) => (FREE_TEXT.has(key) ? '' : value));

/** A dismissal or an approval: what must never happen unasked. */
export const isGrave = (intent: Intent): boolean =>
  intent.type === 'dismiss' || (intent.type === 'answer' && intent.choice !== 'no');

export const agentsOf = (intents: readonly Intent[]): string[] =>
  intents.flatMap((intent) => ('agents' in intent && intent.agents) || []);
