import type { Answer, Question } from '../../types.ts';
import { KEYS } from '../keys.ts';
import { PastingSession } from '../pasting-session.ts';
import { asTypedPrompt } from '../prompt-text.ts';
import type { Screen, SendResult, Session, Signal } from '../provider.ts';
import { Cards } from './cards.ts';
import { editedFiles, failure, hookSchema, isOwnPrompt, type Hook } from './hooks.ts';
import { findActivity, findInputBox, isScrollbackFocused, showsSubagents } from './screen.ts';

/** How long the hook that says how a turn ended may come after the spinner stops. A few kinds of end send none. */
const LATE_HOOK_MS = 15_000;

/** Hooks say when a turn starts and how it ends; the screen shows dialogs, retries and the work that fires no hook. */
export class GrokSession extends PastingSession implements Session {
  #cards!: Cards;
  /** The title has asked for the user since the prompt field was last seen. It blinks, so it is remembered. */
  #alerted = false;
  #turn: { id: string | undefined } | null = null;
  #outcome: Signal | null = null;

  attach(screen: Screen): void {
    this.watch(screen, {
      findInputBox,
      isFree: () => this.#isFree,
      onChange: () => this.#report(),
    });
    this.#cards = new Cards(screen, this.composer, this.evidence);
    screen.onOsc(0, (title) => {
      if (title.startsWith('⚠')) this.#alerted = true;
    });
  }

  async onHook(payload: unknown): Promise<unknown> {
    const hook = hookSchema.safeParse(payload).data;
    if (hook?.hook_event_name.includes('ToolUse')) this.#onTool(hook);
    else if (hook && hook.subagentType === undefined) this.#onEvent(hook);
    await this.composer.look();
    return {};
  }

  async send(text: string): Promise<SendResult> {
    await this.screen.exclusively(() => this.#leaveScrollback());
    const before = this.receipts;
    return this.composer.submit([asTypedPrompt(text, this.request)], () => this.receipts > before);
  }

  answer(question: Question, answer: Answer): Promise<boolean> {
    return this.screen.exclusively(async () => {
      await this.#leaveScrollback();
      return this.#cards.answer(question, answer);
    });
  }

  interrupt(): Promise<void> {
    return this.screen.exclusively(async () => {
      await this.#leaveScrollback();
      await this.evidence.until(() => !this.#isFree || this.#turn?.id === undefined, LATE_HOOK_MS);
      // Ctrl+C would clear a draft instead, and twice at an idle prompt it quits.
      const draft = this.composer.box && (await this.composer.stashDraft());
      const question = this.#cards.read();
      if (draft !== 'failed' && !this.#isFree) {
        this.screen.write(KEYS.ctrlC);
        await this.evidence.until(() => this.#isFree || this.#cards.read() !== question);
      }
      if (draft === 'stashed' && this.composer.box) this.screen.write(KEYS.ctrlS);
    });
  }

  get #isFree(): boolean {
    return !findActivity(this.composer.lines) && !this.#cards.read();
  }

  async #leaveScrollback(): Promise<void> {
    await this.composer.look();
    if (!isScrollbackFocused(this.composer.lines)) return;
    this.screen.write(KEYS.tab);
    await this.evidence.until(() => !isScrollbackFocused(this.composer.lines));
  }

  #onEvent(hook: Hook): void {
    const event = hook.hook_event_name;
    if (event === 'SessionStart' || event === 'UserPromptSubmit') {
      this.followConversation(hook.sessionId);
      if (event === 'SessionStart') return;
      this.#turn = { id: hook.promptId };
      this.#outcome = null;
      this.reporter.report({ type: 'working' });
      if (isOwnPrompt(hook)) return;
      this.receipts++;
      return this.request.emit({ type: 'prompted', text: hook.prompt });
    }
    // The report of a cancelled turn can come after the next turn has begun, and Stop also fires on exit.
    if ((this.#turn && hook.promptId !== this.#turn.id) || (event === 'Stop' && hook.reason !== 'end_turn')) return;
    // Grok wakes itself when a background subagent ends, and only that later turn finishes the work.
    const awaitsSubagents = hook.backgroundTasks.some(({ type }) => type === 'subagent');
    this.#turn = awaitsSubagents ? { id: undefined } : null;
    if (!awaitsSubagents) this.#cards.calls.clear();
    if (event === 'Stop') this.#outcome = { type: 'finished', reply: hook.lastAssistantMessage };
    else this.#outcome = event === 'StopFailure' ? failure(hook) : null;
  }

  #onTool(hook: Hook): void {
    if (hook.hook_event_name === 'PreToolUse') return void this.#cards.calls.set(hook.toolUseId, hook);
    this.#cards.calls.delete(hook.toolUseId);
    this.request.emit({ type: 'tool', editedFiles: hook.hook_event_name === 'PostToolUse' ? editedFiles(hook) : [] });
  }

  #report(): void {
    const { lines, box } = this.composer;
    const question = this.#cards.read();
    const activity = findActivity(lines);
    const atPrompt = box !== null || isScrollbackFocused(lines);
    if (box || question) this.#alerted = false;
    if (question) this.reporter.report({ type: 'waiting', question });
    else if (this.#alerted) this.reporter.reportScreen(lines);
    else if (activity || showsSubagents(lines) || (this.#turn && !atPrompt))
      this.reporter.report({ type: activity ?? 'working' });
    else if (this.#turn) this.reporter.reportIfLasting('end', LATE_HOOK_MS, () => this.#endTurn());
    else if (this.#outcome || atPrompt) this.reporter.report(this.#endTurn());
    else this.reporter.reportScreen(lines);
  }

  #endTurn(): Signal {
    const outcome = this.#outcome ?? { type: 'idle' };
    this.#turn = this.#outcome = null;
    return outcome;
  }
}
