import type { Answer, Question } from '../../types.ts';
import { answerText, approves } from '../answers.ts';
import { Composer } from '../composer.ts';
import { Evidence } from '../evidence.ts';
import { KEYS } from '../keys.ts';
import { onProgramStatus, type ProgramStatus } from '../program-status.ts';
import { asTypedPrompt } from '../prompt-text.ts';
import type { Environment, LaunchRequest, Screen, SendResult, Session, Signal } from '../provider.ts';
import { StateReporter } from '../state-reporter.ts';
import { editedFiles, failure, hookSchema, isOwnPrompt, type Hook } from './hooks.ts';
import { PermissionRequest } from './permission-request.ts';
import { findInputBox, showsRetry, showsWaitForSubagents, showsYesFirst, splitIntoPastes } from './screen.ts';
import { isFree, outcomeWithoutHooks, stateByTitle, turnStatus } from './status.ts';

/** A turn's end comes twice, as a status and as a hook, in either order. This is how long one waits for the other. */
const OTHER_HALF_MS = 5000;
/** A new dialog ignores keys for about half a second, against stray typing, and shows no sign of when that ends. */
const DIALOG_GUARD_MS = 1200;
const REDRAW_MS = 300;
/** Ctrl+X Ctrl+K, which asks to be pressed again. Escape stops only the main agent. */
const STOP_SUBAGENTS = '\x18\x0b';

/**
 * The status that Claude Code reports to its terminal gives the state, even after an interrupt, which fires no hook.
 * Hooks add the words, and the screen shows the menus, which neither mentions.
 */
export class ClaudeSession implements Session {
  readonly #evidence = new Evidence();
  readonly #reporter: StateReporter;
  #screen!: Screen;
  #composer!: Composer;
  #status: ProgramStatus = { state: 'starting', message: '' };
  /** A hook has told of a turn that the status has yet to mention. */
  #statusLags = false;
  /** How the turn ended, until the status agrees that it has. */
  #outcome: Signal | null = null;
  #requests: PermissionRequest[] = [];
  /** The request whose dialog is up. */
  #shown: PermissionRequest | undefined;
  /** `null` once a status has come, which says more. */
  #title: string | null = '';
  #receipts = 0;
  #hooksWork = false;

  constructor(
    readonly args: string[],
    readonly env: Environment,
    private key: string,
    private readonly request: LaunchRequest,
  ) {
    this.#reporter = new StateReporter((signal) => request.emit(signal));
  }

  attach(screen: Screen): void {
    this.#screen = screen;
    this.#composer = new Composer(screen, this.#evidence, {
      findInputBox,
      isFree: () => this.#isFree,
      onChange: () => {
        this.#followTitle();
        this.#report();
      },
    });
    screen.onOsc(0, (title) => (this.#title = this.#title === null ? null : title));
    onProgramStatus(screen, (status) => {
      this.#title = null;
      if (status.id === undefined) this.#onStatus(turnStatus(status));
    });
    this.request.emit({ type: 'conversation', key: this.key });
  }

  async onHook(payload: unknown, dropped: AbortSignal): Promise<unknown> {
    const hook = hookSchema.safeParse(payload).data;
    if (!hook) return {};
    this.#hooksWork = true;
    const reply = hook.hook_event_name === 'PermissionRequest' ? this.#hold(hook, dropped) : this.#onEvent(hook);
    this.#report();
    this.#evidence.changed();
    return (await reply) ?? {};
  }

  send(text: string): Promise<SendResult> {
    const pastes = splitIntoPastes(asTypedPrompt(text, this.request));
    const before = this.#receipts;
    // A user or an organisation may have turned hooks off, and then the start of a turn is the only receipt.
    return this.#composer.submit(pastes, () => this.#receipts > before || (!this.#hooksWork && !this.#isFree));
  }

  async answer(question: Question, answer: Answer): Promise<boolean> {
    const request = this.#shown;
    const isUp = (): boolean => this.#shown === request && request?.question?.id === question.id;
    if (!request || !isUp()) return false;
    const [text, approved] = [answerText(question, answer), approves(answer)];
    if (question.kind === 'question' && text !== undefined && request.held) request.choose(text);
    else if (question.kind !== 'permission' || approved === undefined) return false;
    else if (request.held) request.settle(approved);
    else return this.#answerByKey(request, approved, isUp);
    this.#report();
    return true;
  }

  async interrupt(): Promise<void> {
    // Escape at an idle prompt opens menus instead.
    if (this.#isFree) return;
    const { state } = this.#status;
    const shows = (words: string): boolean => this.#composer.lines.some((line) => line.includes(words));
    if (state === 'working' && this.#outcome && showsWaitForSubagents(this.#composer.lines)) {
      this.#screen.write(STOP_SUBAGENTS);
      if (await this.#evidence.until(() => shows('again to stop') || this.#isFree)) this.#screen.write(STOP_SUBAGENTS);
      return;
    }
    await this.#screen.exclusively(async () => {
      await this.#composer.look();
      const wasEmpty = this.#composer.box?.text === '';
      this.#screen.write(KEYS.escape);
      await this.#evidence.until(() => this.#status.state !== state || showsWaitForSubagents(this.#composer.lines));
      // A prompt stopped before any reply returns to the field, where it would pass for the user's draft.
      const returned = (): boolean => this.#isFree && this.#composer.box?.atStart === false;
      if (!wasEmpty || !(await this.#evidence.until(returned, REDRAW_MS))) return;
      this.#screen.write(KEYS.ctrlC);
      await this.#evidence.until(() => !returned());
    });
  }

  close(): void {
    this.#release(() => true);
    this.#reporter.cancel();
    this.#evidence.close();
  }

  get #isFree(): boolean {
    return isFree(this.#status);
  }

  #onStatus(status: ProgramStatus): void {
    this.#status = status;
    this.#statusLags = false;
    // A dialog answered in the terminal leaves its hook open.
    this.#release((request) => request === this.#shown || this.#isFree);
  }

  #followTitle(): void {
    const state = stateByTitle(this.#title ?? '', this.#composer.box !== null);
    // The title comes to rest a moment before the dialog is drawn.
    const awaitsDialog = state === 'idle' && this.#requests.length > 0 && !this.#shown;
    if (state && state !== this.#status.state && !awaitsDialog) this.#onStatus({ state, message: '' });
  }

  #onEvent(hook: Hook): void {
    if (hook.agent_id === undefined && hook.session_id !== this.key) {
      this.key = hook.session_id;
      this.request.emit({ type: 'conversation', key: this.key });
    }
    switch (hook.hook_event_name) {
      case 'UserPromptSubmit':
        // The turn that left subagents at work is followed by another, which has the last word.
        if (showsWaitForSubagents(this.#composer.lines)) this.#outcome = null;
        if (isOwnPrompt(hook)) return;
        this.#receipts++;
        this.#statusLags = this.#isFree;
        if (this.#statusLags) this.#reporter.report({ type: 'working' });
        return this.request.emit({ type: 'prompted', text: hook.prompt });
      case 'PostToolUse':
      case 'PostToolUseFailure':
        this.#release((request) => request.isFor(hook));
        return this.request.emit({ type: 'tool', editedFiles: editedFiles(hook) });
      case 'Stop':
        this.#outcome = { type: 'finished', reply: hook.last_assistant_message };
        return;
      case 'StopFailure':
        if (hook.agent_id === undefined) this.#outcome = failure(hook);
    }
  }

  #hold(hook: Hook, dropped: AbortSignal): Promise<object> {
    const request = new PermissionRequest(hook);
    this.#requests.push(request);
    if (request.held) dropped.addEventListener('abort', () => this.#release((other) => other === request));
    return request.reply;
  }

  #release(isOver: (request: PermissionRequest) => boolean): void {
    for (const request of this.#requests.filter(isOver)) request.release();
    this.#requests = this.#requests.filter((request) => !isOver(request));
    if (this.#shown && isOver(this.#shown)) this.#shown = undefined;
  }

  #answerByKey(request: PermissionRequest, approved: boolean, isUp: () => boolean): Promise<boolean> {
    return this.#screen.exclusively(async () => {
      // Unlike a reply, a key goes to whichever dialog is up.
      if (this.#requests.length > 1 && !request.isNamedIn(this.#status.message)) return false;
      await this.#evidence.until(() => !isUp() || showsYesFirst(this.#composer.lines));
      // While there is a draft, the field stays under the dialog and keeps the keys.
      const hasDraft = isUp() && this.#composer.box !== null;
      if (hasDraft) await this.#composer.stashDraft();
      await this.#evidence.until(() => !isUp(), DIALOG_GUARD_MS);
      if (!isUp() || !showsYesFirst(this.#composer.lines) || this.#composer.box) return false;
      this.#screen.write(approved ? '1' : KEYS.escape);
      const taken = await this.#evidence.until(() => !isUp());
      if (hasDraft && (await this.#evidence.until(() => this.#composer.box, DIALOG_GUARD_MS)))
        this.#screen.write(KEYS.ctrlS);
      return taken;
    });
  }

  #report(): void {
    const { lines, box } = this.#composer;
    if (this.#status.state === 'working') this.#reporter.report({ type: showsRetry(lines) ? 'retrying' : 'working' });
    else if (this.#status.state === 'clear') this.#reporter.cancel();
    else if (!this.#isFree) this.#reportDialog();
    else if (this.#outcome || this.#statusLags || (this.#reporter.inTurn && this.#status.state !== 'idle'))
      this.#reportEnd();
    else if (box) this.#reporter.report({ type: 'idle' });
    else this.#reporter.reportScreen(lines);
  }

  #reportDialog(): void {
    this.#shown ??= this.#requests.find((request) => request.isNamedIn(this.#status.message)) ?? this.#requests[0];
    if (!this.#shown) return this.#reporter.reportScreen(this.#composer.lines);
    const { question } = this.#shown;
    this.#reporter.report(question ? { type: 'waiting', question } : { type: 'working' });
  }

  #reportEnd(): void {
    const take = (): Signal => {
      const outcome = this.#outcome ?? (this.#statusLags ? { type: 'idle' } : outcomeWithoutHooks(this.#status));
      this.#outcome = null;
      this.#statusLags = false;
      return outcome;
    };
    if (this.#outcome && !this.#statusLags) this.#reporter.report(take());
    else this.#reporter.reportIfLasting('end', OTHER_HALF_MS, take);
  }
}
