import type { FallCause } from '../../types.ts';
import { causeOfHttpFailure } from '../http-failure.ts';
import type { Signal } from '../provider.ts';
import type { Message, Part, SessionError, Status } from './events.ts';

/** opencode asks again, without limit or pause, after each reply that ends with no reason given. */
const UNFINISHED_REPLIES_LIMIT = 3;
/** Its own backoff stays under a minute, so a retry further away is the provider naming the end of a limit. */
const LONGEST_RETRY_WAIT_MS = 3 * 60_000;

const CAUSES_BY_NAME: Record<string, FallCause> = { ProviderAuthError: 'credentials', ContextOverflowError: 'context' };
const CONNECTION_WORDS = /socket|connect|timed? ?out|network|terminated|overloaded|server.error/i;

function failure({ name, data }: SessionError): Signal {
  const { message, statusCode, responseBody, responseHeaders } = data;
  const isHttp = name === 'APIError' || CONNECTION_WORDS.test(message);
  const cause = CAUSES_BY_NAME[name] ?? causeOfHttpFailure(isHttp ? statusCode : 400, `${message} ${responseBody}`);
  const waitS = Number(responseHeaders['retry-after']);
  const [words = name] = message.split('\n').filter(Boolean);
  return {
    type: 'failed',
    cause,
    message: statusCode ? `${statusCode} ${words}` : words,
    resetsAt: waitS > 0 ? Date.now() + waitS * 1000 : undefined,
  };
}

/** Works out how one turn ends: opencode goes idle the same way after a reply, a denial and a failure. */
export class Turn {
  /** Set when opencode would go on for ever, or for hours, and must be stopped. */
  hopeless: Signal | undefined;
  #failure: Signal | undefined;
  #last: Message | undefined;
  #reply = '';
  #aborted = false;
  readonly #unfinished = new Set<string>();

  /** `undefined` after an interrupt or a denial. */
  get ending(): Signal | undefined {
    const finished = this.#last && !this.#last.summary && !['', 'tool-calls', 'unknown'].includes(this.#last.finish);
    return this.#failure ?? (finished ? { type: 'finished', reply: this.#reply } : undefined);
  }

  /** An aborted session says that it is idle at once, and again when its reply has wound down. Only the second is true. */
  get isWindingDown(): boolean {
    return this.#aborted && this.#last !== undefined && this.#last.time.completed === undefined;
  }

  onStatus({ type, message, next }: Status): void {
    if (type !== 'retry' || next - Date.now() < LONGEST_RETRY_WAIT_MS) return;
    this.hopeless = { type: 'failed', cause: 'usage-limit', message, resetsAt: next };
  }

  onError(error: SessionError): void {
    this.#aborted = error.name === 'MessageAbortedError';
    this.#failure = this.#aborted ? undefined : failure(error);
  }

  onReply(message: Message): void {
    // A new request after an error means that opencode got past it, as by compacting a full context.
    if (message.id !== this.#last?.id) this.#failure = undefined;
    if (message.error) this.onError(message.error);
    this.#last = message;
    if (message.finish === 'unknown') this.#unfinished.add(message.id);
    else if (message.finish) this.#unfinished.clear();
    if (this.#unfinished.size < UNFINISHED_REPLIES_LIMIT) return;
    this.hopeless = { type: 'failed', cause: 'server', message: 'The reply keeps ending before it is complete.' };
  }

  onPart({ type, messageID, text }: Part): void {
    // Some providers give no reason after a tool call either, and that is progress.
    if (type === 'tool') this.#unfinished.clear();
    if (type === 'text' && messageID === this.#last?.id) this.#reply = text;
  }
}
