import { randomUUID } from 'node:crypto';
import type { Cancel, Clock } from '../../agents/clock.ts';
import { OneAtATime } from '../../agents/one-at-a-time.ts';
import type { Language } from '../../intents/types.ts';
import type { Exchange, Pending } from '../protocol/views.ts';
import { YES_NO } from '../wording/orders.ts';
import type { Phrase } from '../wording/phrase.ts';
import type { Order } from './perform.ts';
import type { Premises } from './run.ts';

/** Time to read a list of names and answer, yet less than an idle host waits before it leaves. */
export const PENDING_MS = 40_000;
const HISTORY_LENGTH = 50;

/** A question of the app's own, with what it needs to go on once it is answered. */
export type Doubt = { text: Phrase; premises: Premises } & (
  { kind: 'confirm'; orders: Order[] } | { kind: 'clarify'; sentence: string; picks: string[][]; candidates: string[] }
);

export interface Asking {
  doubt: Doubt;
  pending: Pending;
  /** `lapsed` ran out of time, and can still be answered by whoever began to speak before that. */
  state: 'open' | 'lapsed' | 'closed';
}

/** One project's side of the conversation: its sentences in line, its history and the question it is asking. */
export class Dialogue {
  readonly history: Exchange[] = [];
  /** When the last confirmation ended with no answer. A late "sim" was meant for it. */
  unansweredAt: number | null = null;
  /** The panel that the last sentence went to, for want of a window with a selection. */
  revealedId: string | null = null;
  /** Each sentence sees all that the one before it did. */
  readonly line = new OneAtATime();
  private current: { asking: Asking; cancelExpiry: Cancel } | null = null;

  constructor(
    private readonly clock: Clock,
    private readonly language: () => Language,
    private readonly onPending: (pending: Pending | null) => void,
  ) {}

  get asking(): Asking | null {
    return this.current?.asking ?? null;
  }

  record(exchange: Exchange): void {
    if (this.history.push(exchange) > HISTORY_LENGTH) this.history.shift();
  }

  ask(doubt: Doubt): void {
    const language = this.language();
    this.drop();
    const options = doubt.kind === 'confirm' ? [YES_NO.yes[language], YES_NO.no[language]] : doubt.candidates;
    const pending = { id: randomUUID(), text: doubt.text[language], options, expiresAt: this.clock.now() + PENDING_MS };
    const cancelExpiry = this.clock.at(pending.expiresAt, () => this.drop('lapsed'));
    this.current = { asking: { doubt, pending, state: 'open' }, cancelExpiry };
    this.onPending(pending);
  }

  /** Ends the open question, if any, without an answer. */
  drop(state: 'lapsed' | 'closed' = 'closed'): void {
    if (!this.current) return;
    const { asking, cancelExpiry } = this.current;
    cancelExpiry();
    asking.state = state;
    this.current = null;
    if (asking.doubt.kind === 'confirm') this.unansweredAt = this.clock.now();
    this.onPending(null);
  }

  answered(asking: Asking): void {
    if (asking === this.asking) this.drop();
    asking.state = 'closed';
    this.unansweredAt = null;
  }
}
