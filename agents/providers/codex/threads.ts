import { shortPath } from '../answers.ts';
import { Dialogs } from '../dialogs.ts';
import type { Signal } from '../provider.ts';
import { failure } from './failure.ts';
import { notificationSchema, openedThreadSchema } from './protocol.ts';
import type { Item, Message, Notification, Turn } from './protocol.ts';
import type { Link } from './relay.ts';
import { dialogFor, dialogId } from './requests.ts';

const NOT_TOOLS = new Set(['userMessage', 'hookPrompt', 'agentMessage', 'plan', 'reasoning', 'contextCompaction']);
/** A question that the model asks without stopping. It is answered by the next message. */
const ASIDE = 'aside/';

const filesOf = ({ changes }: Item): string[] =>
  changes.flatMap(({ path, kind }) => [path, kind.move_path ?? []].flat());

/** What one app server is doing, by what it tells its interface. A thread is a conversation or a subagent. */
export class Threads {
  /** The conversation on screen. */
  main: string | undefined;
  /** The id of the turn under way in each thread. */
  readonly running = new Map<string, string>();
  readonly dialogs = new Dialogs();
  retrying = false;
  /** How the last turn of the main thread ended, until it is reported. */
  ending: Signal | undefined;
  /** The id that its sender gave the last prompt the main thread took. */
  lastPromptId = '';
  turnsEnded = 0;

  readonly #ephemeral = new Set<string>();
  readonly #patches = new Map<string, string[]>();
  /** `undefined` while the turn is no task, as in `/compact` or a `!` command. */
  #reply: string | undefined;
  /** The model asked an aside, and no message has followed. */
  #asked = false;
  #limitResetsAt: number | undefined;

  constructor(
    readonly link: Link,
    private readonly cwd: string,
    private readonly emit: (signal: Signal) => void,
  ) {}

  /** Starts a turn, or joins the one under way. It keeps the model and permissions chosen in the interface. */
  say(text: string, clientUserMessageId?: string): Promise<boolean> {
    return this.link.call('turn/start', { threadId: this.main, clientUserMessageId, input: [{ type: 'text', text }] });
  }

  onResponse({ method, params }: Message, { result }: Message): void {
    if (method === 'thread/unsubscribe' && (params as { threadId: string }).threadId === this.main)
      this.main = undefined;
    if (!/^thread\/(start|resume|fork)$/.test(method ?? '')) return;
    const thread = openedThreadSchema.safeParse(result).data?.thread;
    if (thread?.ephemeral) this.#ephemeral.add(thread.id);
    if (!thread || thread.ephemeral || thread.parentThreadId || thread.id === this.main) return;
    this.main = thread.id;
    this.ending = this.#reply = undefined;
    this.retrying = this.#asked = false;
    if (thread.status.type === 'active') this.running.set(thread.id, this.running.get(thread.id) ?? '');
    this.emit({ type: 'conversation', key: thread.id });
  }

  /** False for the many messages that change nothing here. */
  onMessage(message: Message): boolean {
    if (message.id !== undefined) {
      const dialog = dialogFor(message, this.link, (itemId) =>
        (this.#patches.get(itemId) ?? []).map((file) => shortPath(file, this.cwd)),
      );
      if (dialog) this.dialogs.open(dialog);
      return dialog !== undefined;
    }
    if (/delta$/i.test(message.method ?? '')) return false;
    const notification = notificationSchema.safeParse(message).data;
    if (notification) this.#follow(notification);
    return notification !== undefined;
  }

  #follow({ method, params }: Notification): void {
    const { threadId } = params;
    if (method === 'serverRequest/resolved') {
      return this.dialogs.close(({ id }) => id === dialogId(params.requestId, threadId));
    }
    if (this.#ephemeral.has(threadId)) return;
    switch (method) {
      case 'turn/started':
        this.running.set(threadId, params.turn.id);
        if (threadId === this.main) this.ending = this.#reply = undefined;
        return;
      case 'turn/completed':
        if (threadId === this.main) this.ending = this.#endingOf(params.turn);
        return this.#forget(threadId);
      case 'thread/status/changed':
        // Nothing else is told of a thread that the interface has left.
        if (threadId !== this.main && params.status.type !== 'active') this.#forget(threadId);
        return;
      case 'error':
        if (threadId === this.main) this.retrying = params.willRetry;
        return;
      case 'item/started':
        if (threadId === this.main) this.retrying = false;
        if (params.item.type === 'fileChange') this.#patches.set(params.item.id, filesOf(params.item));
        if (!NOT_TOOLS.has(params.item.type)) this.emit({ type: 'tool', editedFiles: [] });
        return;
      case 'item/completed':
        return this.#takeItem(params.item, threadId);
      case 'account/rateLimits/updated': {
        const { primary, secondary } = params.rateLimits;
        const resets = [primary, secondary].flatMap((limit) =>
          limit && limit.usedPercent >= 100 ? limit.resetsAt : [],
        );
        this.#limitResetsAt = resets.length > 0 ? Math.max(...resets) * 1000 : undefined;
      }
    }
  }

  #takeItem(item: Item, threadId: string): void {
    if (this.#patches.delete(item.id) && item.status === 'completed') {
      this.emit({ type: 'tool', editedFiles: filesOf(item) });
    }
    if (threadId !== this.main) return;
    if (item.type === 'userMessage') {
      const isAnswer = this.#asked;
      this.#asked = false;
      this.dialogs.close(({ id }) => id.startsWith(ASIDE));
      this.#reply = '';
      this.lastPromptId = item.clientId;
      if (!isAnswer) this.emit({ type: 'prompted', text: item.content.map(({ text }) => text).join('') });
    } else if (item.type === 'agentMessage' || item.type === 'plan') {
      // An aside lapses with its turn, so one that is still open stays in the reply.
      this.#reply = this.#asked ? `${this.#reply}\n\n${item.text}` : item.text;
      if (item.questions.length > 0) this.#openAside(item, threadId);
    }
  }

  #openAside({ id, questions }: Item, owner: string): void {
    this.#asked = true;
    this.dialogs.open({
      id: ASIDE + id,
      owner,
      kind: 'question',
      questions: questions.map(({ title, options }) => ({ text: title, options })),
      reply: (answers) => this.say(questions.map(({ title }, at) => `> ${title}\n\n${answers[at]}`).join('\n\n')),
    });
  }

  #endingOf(turn: Turn): Signal | undefined {
    this.turnsEnded++;
    this.retrying = this.#asked = false;
    if (turn.status === 'failed') return failure(turn, this.#limitResetsAt);
    if (turn.status !== 'completed' || this.#reply === undefined) return undefined;
    return { type: 'finished', reply: this.#reply };
  }

  #forget(threadId: string): void {
    this.running.delete(threadId);
    this.dialogs.close(({ owner }) => owner === threadId);
  }
}
