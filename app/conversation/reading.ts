import { readConfirmation, readPick } from '../../intents/follow-up.ts';
import { understand } from '../../intents/parse.ts';
import type { Intent } from '../../intents/types.ts';
import { DIALOGUE } from '../wording/dialogue.ts';
import type { Phrase } from '../wording/phrase.ts';
import type { Asking, Doubt } from './dialogue.ts';
import type { Order } from './perform.ts';
import type { Premises } from './run.ts';

/** A sentence and its intents, with the agents picked so far for its doubtful names. */
export interface Request {
  sentence: string;
  picks: string[][];
  intents: Intent[];
  premises: Premises;
}

/** What an utterance amounts to, given the question that the app was asking when it began. */
export type Reading =
  | { kind: 'request'; request: Request; answers?: Asking }
  | { kind: 'confirmed'; orders: Order[]; premises: Premises; answers: Asking }
  | { kind: 'declined'; answers: Asking }
  /** It changes nothing, and any question stays open. */
  | { kind: 'idle'; outcome: 'asked' | 'refused' | 'unknown'; reply: Phrase };

export const STALE: Reading = { kind: 'idle', outcome: 'refused', reply: DIALOGUE.expired };

/** The agents picked, or a no. A confirmation is accepted with nobody to pick. */
type Response = string[] | 'cancel';

export function responseIn(heard: string, doubt: Doubt): Response | undefined {
  const { context } = doubt.premises.scene;
  if (doubt.kind === 'clarify') return readPick(heard, doubt.candidates, context);
  const confirmation = readConfirmation(heard, context.language);
  return confirmation && (confirmation === 'yes' ? [] : 'cancel');
}

export function readResponse(asking: Asking, response: Response): Reading {
  const { doubt, state } = asking;
  if (state === 'closed') return STALE;
  if (response === 'cancel') return { kind: 'declined', answers: asking };
  const { premises } = doubt;
  if (doubt.kind === 'confirm') return { kind: 'confirmed', orders: doubt.orders, premises, answers: asking };
  const picks = [...doubt.picks, response];
  const { intents } = understand(doubt.sentence, premises.scene.context, picks);
  return { kind: 'request', request: { sentence: doubt.sentence, picks, intents, premises }, answers: asking };
}

export function intentsOf(reading: Reading): Intent[] {
  switch (reading.kind) {
    case 'request':
      return reading.request.intents;
    case 'confirmed':
      return reading.orders;
    case 'declined':
      return [{ type: 'cancel' }];
    case 'idle':
      return [];
  }
}
