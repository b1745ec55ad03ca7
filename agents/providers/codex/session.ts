import { randomUUID } from 'node:crypto';
import type { Answer, Question } from '../../types.ts';
import { Evidence } from '../evidence.ts';
import { onProgramStatus } from '../program-status.ts';
import type { Environment, Screen, SendResult, Session, Signal } from '../provider.ts';
import { StateReporter } from '../state-reporter.ts';
import type { Link, Relay } from './relay.ts';
import { StaleDialog } from './stale-dialog.ts';
import { Threads } from './threads.ts';

/** Codex may compact a long conversation before it records the prompt. */
const RECEIPT_LIMIT_MS = 10 * 60_000;
/** The last line of the screens that report nothing: login, an archived conversation, one open elsewhere. */
const KEY_HINT = /\b(enter|esc|retry)\b/i;

const belowHistory = (lines: string[]): string[] => lines.slice(lines.findLastIndex((line) => /^■/.test(line)) + 1);

/** Codex's own interface in the pty, watched and driven through its connection to the app server. */
export class CodexSession implements Session {
  readonly #evidence = new Evidence();
  readonly #reporter: StateReporter;
  readonly #connections = new WeakMap<Link, Threads>();
  /** Those of the connection that last opened a conversation. */
  #threads: Threads | undefined;
  /** The parts of the interface that say they wait for the user. */
  readonly #blocked = new Set<string | undefined>();
  #stale: StaleDialog | undefined;
  #lines: string[] = [];
  #closed = false;

  constructor(
    readonly args: string[],
    readonly env: Environment,
    private readonly relay: Relay,
    private readonly cwd: string,
    private readonly emit: (signal: Signal) => void,
  ) {
    this.#reporter = new StateReporter(emit);
  }

  attach(screen: Screen): void {
    const look = async (): Promise<void> => {
      this.#lines = await screen.lines();
      this.#update();
    };
    this.#stale = new StaleDialog(screen);
    screen.onChange(() => void look());
    onProgramStatus(screen, ({ state, id }) => {
      if (state === 'blocked') this.#blocked.add(id);
      else this.#blocked.delete(id);
    });
    this.relay.start({
      onMessage: (message, link) => this.#threadsOf(link).onMessage(message) && this.#update(),
      onResponse: (request, response, link) => {
        const threads = this.#threadsOf(link);
        threads.onResponse(request, response);
        if (threads.main) this.#threads = threads;
        this.#update();
      },
      onClose: (link) => {
        if (this.#threads?.link !== link) return;
        this.#threads = undefined;
        if (this.#reporter.inTurn && !this.#closed) {
          this.#reporter.report({ type: 'failed', cause: 'server', message: 'The Codex app server ended.' });
        }
        this.#update();
      },
    });
  }

  onHook(): Promise<unknown> {
    return Promise.resolve({});
  }

  async send(text: string): Promise<SendResult> {
    const threads = this.#threads;
    if (!threads?.main || threads.running.size > 0 || threads.dialogs.question || this.#blocked.size > 0)
      return 'not-now';
    const id = randomUUID();
    const { main, turnsEnded } = threads;
    if (!(await threads.say(text, id))) return 'unconfirmed';
    // A turn can end without its prompt: a hook of the user's may block it, or the compaction before it may fail.
    const isOver = (): boolean => threads.turnsEnded > turnsEnded || this.#threads?.main !== main;
    await this.#evidence.until(() => threads.lastPromptId === id || isOver(), RECEIPT_LIMIT_MS);
    return threads.lastPromptId === id ? 'delivered' : 'unconfirmed';
  }

  async answer(question: Question, answer: Answer): Promise<boolean> {
    this.#suspectSubagentDialog();
    const taken = await this.#threads?.dialogs.answer(question, answer);
    this.#update();
    return taken ?? false;
  }

  async interrupt(): Promise<void> {
    if (!this.#threads) return;
    this.#suspectSubagentDialog();
    const { running, link } = this.#threads;
    await Promise.all([...running].map(([threadId, turnId]) => link.call('turn/interrupt', { threadId, turnId })));
  }

  close(): void {
    this.#closed = true;
    this.#reporter.cancel();
    this.#evidence.close();
    this.#stale?.spare();
    this.relay.close();
  }

  #suspectSubagentDialog(): void {
    const threads = this.#threads;
    if (this.#stale && threads?.dialogs.all.some(({ owner }) => owner !== threads.main)) this.#stale.suspected = true;
  }

  #threadsOf(link: Link): Threads {
    return this.#connections.getOrInsertComputed(link, () => new Threads(link, this.cwd, this.emit));
  }

  #update(): void {
    if (this.#closed) return;
    const threads = this.#threads;
    const busy = Boolean(threads?.running.size);
    // The end of a turn waits for its subagents.
    if (threads?.ending && !busy) {
      this.#reporter.report(threads.ending);
      threads.ending = undefined;
    }
    const question = threads?.dialogs.question;
    const lastLine = this.#lines.findLast((line) => line.trim() !== '') ?? '';
    if (question) this.#stale?.spare();
    const isStale = !question && this.#stale?.shows(this.#lines);
    const isBlocked = (this.#blocked.size > 0 && !isStale) || (!threads?.main && KEY_HINT.test(lastLine));
    if (question) this.#reporter.report({ type: 'waiting', question });
    else if (busy) this.#reporter.report({ type: threads?.retrying ? 'retrying' : 'working' });
    else if (isBlocked) this.#reporter.reportScreen(belowHistory(this.#lines));
    else if (threads?.main) this.#reporter.report({ type: 'idle' });
    else this.#reporter.cancel();
    this.#evidence.changed();
  }
}
