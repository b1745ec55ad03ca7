import type { Answer, Question } from '../../types.ts';
import { KEYS } from '../keys.ts';
import { PastingSession } from '../pasting-session.ts';
import { onProgramStatus, type ProgramStatus } from '../program-status.ts';
import { asTypedPrompt } from '../prompt-text.ts';
import type { Screen, SendResult, Session, Signal } from '../provider.ts';
import { editedFiles, failure, hookSchema, isOwnPrompt, type Hook } from './hooks.ts';
import { Permissions } from './permissions.ts';
import { findInputBox, showsRetry, showsWaitForSubagents, splitIntoPastes } from './screen.ts';
import { isFree, outcomeWithoutHooks, stateByTitle, turnStatus } from './status.ts';

/** A turn's end comes twice, as a status and as a hook, in either order. This is how long one waits for the other. */
const OTHER_HALF_MS = 5000;
/** An interrupted prompt returns to the field within a frame or two of the status, or never. */
const REDRAW_MS = 300;
/** Ctrl+X Ctrl+K, which asks to be pressed again. Escape stops only the main agent. */
const STOP_SUBAGENTS = '\x18\x0b';

/**
 * The status that Claude Code reports to its terminal gives the state, even after an interrupt, which fires no hook.
 * Hooks add the words, and the screen shows the menus, which neither mentions.
 */
export class ClaudeSession extends PastingSession implements Session {
  #status: ProgramStatus = { state: 'starting', message: '' };
  /** A hook has told of a turn that the status has yet to mention. */
  #statusLags = false;
  /** How the turn ended, until the status agrees that it has. */
  #outcome: Signal | null = null;
  #permissions!: Permissions;
  /** `null` once a status has come, which says more. */
  #title: string | null = '';
  #hooksWork = false;
  /** The first prompt's hook may still come, after the manager has been told that it was delivered. */
  #confirmedByStatus = false;
  /** How many interrupts of ours are under way, and when a turn was last cut, by us or in the terminal. */
  #interrupts = 0;
  #interruptedAt = -Infinity;

  attach(screen: Screen): void {
    this.watch(screen, {
      findInputBox,
      isFree: () => this.#isFree,
      onChange: () => {
        this.#followTitle();
        this.#report();
      },
    });
    this.#permissions = new Permissions(screen, this.composer, this.evidence, this.request.cwd);
    screen.onOsc(0, (title) => (this.#title = this.#title === null ? null : title));
    onProgramStatus(screen, (status) => {
      this.#title = null;
      if (status.id === undefined) this.#onStatus(turnStatus(status));
    });
  }

  async onHook(payload: unknown, dropped: AbortSignal): Promise<unknown> {
    const hook = hookSchema.safeParse(payload).data;
    if (!hook) return {};
    this.#hooksWork = true;
    const reply =
      hook.hook_event_name === 'PermissionRequest' ? this.#permissions.hold(hook, dropped) : this.#onEvent(hook);
    this.#report();
    this.evidence.changed();
    return (await reply) ?? {};
  }

  async send(text: string): Promise<SendResult> {
    // The interrupted prompt may be on its way back to the field, and would run into this one.
    if (this.#interrupts > 0 || performance.now() - this.#interruptedAt < REDRAW_MS) return 'not-now';
    const pastes = splitIntoPastes(asTypedPrompt(text, this.request));
    const before = this.receipts;
    return this.composer.submit(pastes, () => {
      // A user or an organisation may have turned hooks off, and then the start of a turn is the only receipt.
      this.#confirmedByStatus = !this.#hooksWork && !this.#isFree;
      return this.receipts > before || this.#confirmedByStatus;
    });
  }

  async answer(question: Question, answer: Answer): Promise<boolean> {
    const taken = await this.#permissions.answer(question, answer, this.#status.message);
    this.#report();
    return taken;
  }

  async interrupt(): Promise<void> {
    await this.composer.look();
    // Escape at an idle prompt opens menus instead.
    if (this.#isFree) return;
    const { state } = this.#status;
    if (state === 'working' && this.#outcome && showsWaitForSubagents(this.composer.lines)) {
      this.screen.write(STOP_SUBAGENTS);
      if (await this.evidence.until(() => this.#shows('again to stop') || this.#isFree))
        this.screen.write(STOP_SUBAGENTS);
      return;
    }
    this.#interrupts++;
    await this.screen.exclusively(() => this.#escapeFrom(state)).finally(() => this.#interrupts--);
  }

  override close(): void {
    this.#permissions.release(() => true);
    super.close();
  }

  get #isFree(): boolean {
    return isFree(this.#status);
  }

  #shows(words: string): boolean {
    return this.composer.lines.some((line) => line.includes(words));
  }

  async #escapeFrom(state: string): Promise<void> {
    const wasEmpty = this.composer.box?.text === '';
    this.screen.write(KEYS.escape);
    await this.evidence.until(() => this.#status.state !== state || showsWaitForSubagents(this.composer.lines));
    // A prompt stopped before any reply returns to the field, where it would pass for the user's draft.
    const returned = (): boolean => this.#isFree && this.composer.box?.atStart === false;
    if (!wasEmpty || !(await this.evidence.until(returned, REDRAW_MS))) return;
    // Ctrl+C clears the field, but soon after another one it quits.
    if (!(await this.evidence.until(() => !this.#shows('again to exit')))) return;
    this.screen.write(KEYS.ctrlC);
    await this.evidence.until(() => !returned());
  }

  #onStatus(status: ProgramStatus): void {
    if (this.#status.state === 'working' && status.state === 'idle') this.#interruptedAt = performance.now();
    this.#status = status;
    this.#statusLags = false;
    // A dialog answered in the terminal leaves its hook open.
    this.#permissions.release((request) => request === this.#permissions.shown || this.#isFree);
  }

  #followTitle(): void {
    const asks = this.#permissions.pending && !(this.#permissions.shown && this.composer.box);
    const state = stateByTitle(this.#title ?? '', asks);
    if (state && state !== this.#status.state) this.#onStatus({ state, message: '' });
  }

  #onEvent(hook: Hook): void {
    if (hook.agent_id === undefined) this.followConversation(hook.session_id);
    switch (hook.hook_event_name) {
      case 'UserPromptSubmit':
        // The turn that left subagents at work is followed by another, which has the last word.
        if (showsWaitForSubagents(this.composer.lines)) this.#outcome = null;
        if (isOwnPrompt(hook)) return;
        this.receipts++;
        this.#statusLags = this.#isFree;
        if (this.#statusLags) this.reporter.report({ type: 'working' });
        if (!this.#confirmedByStatus) this.request.emit({ type: 'prompted', text: hook.prompt });
        this.#confirmedByStatus = false;
        return;
      case 'PostToolUse':
      case 'PostToolUseFailure':
        this.#permissions.release((request) => request.isFor(hook));
        return this.request.emit({ type: 'tool', editedFiles: editedFiles(hook) });
      case 'Stop':
        this.#outcome = { type: 'finished', reply: hook.last_assistant_message };
        return;
      case 'StopFailure':
        if (hook.agent_id === undefined) this.#outcome = failure(hook);
    }
  }

  #report(): void {
    const { lines, box } = this.composer;
    if (this.#status.state === 'working') this.reporter.report({ type: showsRetry(lines) ? 'retrying' : 'working' });
    else if (this.#status.state === 'clear') this.reporter.cancel();
    else if (!this.#isFree) this.#reportDialog();
    else if (this.#outcome || this.#statusLags || (this.reporter.inTurn && this.#status.state !== 'idle'))
      this.#reportEnd();
    else if (box) this.reporter.report({ type: 'idle' });
    else this.reporter.reportScreen(lines);
  }

  #reportDialog(): void {
    const shown = this.#permissions.show(this.#status.message);
    if (!shown) return this.reporter.reportScreen(this.composer.lines);
    const { question } = shown;
    this.reporter.report(question ? { type: 'waiting', question } : { type: 'working' });
  }

  #reportEnd(): void {
    const take = (): Signal => {
      const outcome = this.#outcome ?? (this.#statusLags ? { type: 'idle' } : outcomeWithoutHooks(this.#status));
      this.#outcome = null;
      this.#statusLags = false;
      return outcome;
    };
    if (this.#outcome && !this.#statusLags) this.reporter.report(take());
    else this.reporter.reportIfLasting('end', OTHER_HALF_MS, take);
  }
}
