import type { Answer, Question } from '../../types.ts';
import { Evidence } from '../evidence.ts';
import type { Environment, LaunchRequest, Screen, SendResult, Session } from '../provider.ts';
import { StateReporter } from '../state-reporter.ts';
import { Activity } from './activity.ts';
import { eventSchema, sessionSchema } from './events.ts';
import { readView, type View } from './screen.ts';
import { Selector } from './selection.ts';
import type { OpencodeServer } from './server.ts';
import { ShownConversation } from './shown-conversation.ts';

const OSC_TITLE = 0;
/** The first prompt of a run waits for opencode's plugins and MCP servers. */
const RECEIPT_LIMIT_MS = 2 * 60_000;

/** opencode's own interface in the pty, watched and driven through the HTTP server inside it. */
export class OpencodeSession implements Session {
  readonly #evidence = new Evidence();
  readonly #reporter: StateReporter;
  readonly #activity: Activity;
  readonly #conversation: ShownConversation;
  readonly #selector: Selector;
  #screen!: Screen;
  #lines: string[] = [];
  #view: View = { footer: undefined, dialog: undefined, isHome: false, showsReply: false };
  #link: 'none' | 'opening' | 'open' | 'closed' = 'none';
  /** Events wait here while the state is read anew. */
  #events: Promise<void> = Promise.resolve();
  #prompts = 0;

  constructor(
    readonly args: string[],
    readonly env: Environment,
    private readonly server: OpencodeServer,
    request: LaunchRequest,
  ) {
    const emit = request.emit.bind(request);
    this.#reporter = new StateReporter(emit);
    this.#selector = new Selector(server, request.resumeKey);
    this.#conversation = new ShownConversation(
      request.resumeKey,
      server,
      (key) => emit({ type: 'conversation', key }),
      () => this.#lines,
    );
    this.#activity = new Activity(server, request.cwd, {
      emit,
      onPrompt: (sessionId, text) => {
        this.#conversation.set(sessionId);
        this.#prompts++;
        emit({ type: 'prompted', text });
        this.#reporter.report({ type: 'working' });
      },
    });
  }

  attach(screen: Screen): void {
    screen.onOsc(OSC_TITLE, (title) => this.#conversation.onTitle(title));
    this.#screen = screen;
    screen.onChange(() => void this.#look());
  }

  onHook(): Promise<unknown> {
    return Promise.resolve({});
  }

  async send(text: string): Promise<SendResult> {
    if (!(await this.#evidence.until(() => this.#link === 'open'))) return 'not-now';
    await this.#look();
    const selection = await this.#selector.read();
    await this.#conversation.settled();
    if (!selection || this.#activity.busy.size > 0 || this.#view.dialog || this.#conversation.isInDoubt)
      return 'not-now';
    const sessionID = this.#conversation.key ?? (await this.server.read(sessionSchema, '/session', {}))?.id;
    if (!sessionID) return 'not-now';
    this.#conversation.set(sessionID);
    // The user must see the conversation that is prompted, unless they are reading another kind of page.
    if (this.#view.footer) await this.server.post('/tui/select-session', { sessionID });

    const before = this.#prompts;
    const prompt = { ...selection, parts: [{ type: 'text', text }] };
    if (!(await this.server.post(`/session/${sessionID}/prompt_async`, prompt))) return 'unconfirmed';
    return (await this.#evidence.until(() => this.#prompts > before, RECEIPT_LIMIT_MS)) ? 'delivered' : 'unconfirmed';
  }

  async answer(question: Question, answer: Answer): Promise<boolean> {
    const taken = await this.#activity.dialogs.answer(question, answer);
    this.#update();
    return taken;
  }

  interrupt(): Promise<void> {
    return this.#activity.abort();
  }

  close(): void {
    this.#link = 'closed';
    this.#reporter.cancel();
    this.#evidence.close();
    this.server.close();
  }

  async #look(): Promise<void> {
    const lines = await this.#screen.lines();
    const view = readView(lines, this.#screen.cursor());
    this.#selector.onView(view);
    this.#lines = lines;
    this.#view = view;
    this.#conversation.onView(view);
    // The server accepts connections before it can serve them, and is sure to be up once the interface is.
    if (this.#link === 'none' && (view.footer ?? view.dialog)) {
      this.#link = 'opening';
      void this.server.subscribe((event) => {
        this.#events = this.#events.then(() => this.#take(event));
      });
    }
    this.#update();
  }

  async #take(payload: unknown): Promise<void> {
    const event = eventSchema.safeParse(payload).data;
    if (!event) return;
    if (event.type === 'server.connected') await this.#activity.resync();
    else this.#activity.follow(event);
    if (this.#link === 'opening') this.#link = 'open';
    this.#update();
  }

  #update(): void {
    if (this.#link === 'closed') return;
    const ending = this.#activity.takeEnding();
    if (ending) this.#reporter.report(ending);
    const { question } = this.#activity.dialogs;
    const statuses = [...this.#activity.busy.values()];
    if (question) this.#reporter.report({ type: 'waiting', question });
    else if (statuses.length > 0) this.#reporter.report({ type: statuses.includes('retry') ? 'retrying' : 'working' });
    else if (this.#view.dialog) this.#reporter.reportScreen(this.#view.dialog);
    else if (this.#selector.footer) this.#reporter.report({ type: 'idle' });
    this.#evidence.changed();
  }
}
