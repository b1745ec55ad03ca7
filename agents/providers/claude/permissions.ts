import type { Answer, Question } from '../../types.ts';
import { answerText, approves } from '../answers.ts';
import type { Composer } from '../composer.ts';
import type { Evidence } from '../evidence.ts';
import { KEYS } from '../keys.ts';
import type { Screen } from '../provider.ts';
import type { Hook } from './hooks.ts';
import { PermissionRequest } from './permission-request.ts';
import { showsYesFirst } from './screen.ts';

/** A new dialog ignores keys for about half a second, against stray typing, and shows no sign of when that ends. */
const DIALOG_GUARD_MS = 1200;

/** The permissions and questions that Claude Code waits on. It shows them one at a time. */
export class Permissions {
  /** The request whose dialog is up. */
  shown: PermissionRequest | undefined;
  #requests: PermissionRequest[] = [];

  constructor(
    private readonly screen: Screen,
    private readonly composer: Composer,
    private readonly evidence: Evidence,
    private readonly cwd: string,
  ) {}

  get pending(): boolean {
    return this.#requests.length > 0;
  }

  /** Resolves with the hook's reply. */
  hold(hook: Hook, dropped: AbortSignal): Promise<object> {
    const request = new PermissionRequest(hook, this.cwd);
    this.#requests.push(request);
    if (request.held) dropped.addEventListener('abort', () => this.release((other) => other === request));
    return request.reply;
  }

  /** Finds the request behind the dialog that the status tells of. */
  show(statusMessage: string): PermissionRequest | undefined {
    return (this.shown ??= this.#requests.find((request) => request.isNamedIn(statusMessage)) ?? this.#requests[0]);
  }

  release(isOver: (request: PermissionRequest) => boolean): void {
    for (const request of this.#requests.filter(isOver)) request.release();
    this.#requests = this.#requests.filter((request) => !isOver(request));
    if (this.shown && isOver(this.shown)) this.shown = undefined;
  }

  async answer(question: Question, answer: Answer, statusMessage: string): Promise<boolean> {
    const request = this.shown;
    const isUp = (): boolean => this.shown === request && request?.question?.id === question.id;
    if (!request || !isUp()) return false;
    const [text, approved] = [answerText(question, answer), approves(answer)];
    if (question.kind === 'question' && text !== undefined) request.choose(text);
    else if (question.kind !== 'permission' || approved === undefined) return false;
    else if (request.held) request.settle(approved);
    else {
      // Unlike a reply, a key goes to whichever dialog is up.
      const isCertain = this.#requests.length === 1 || request.isNamedIn(statusMessage);
      return isCertain && this.screen.exclusively(() => this.#press(approved ? '1' : KEYS.escape, isUp));
    }
    return true;
  }

  async #press(key: string, isUp: () => boolean): Promise<boolean> {
    const { composer, evidence, screen } = this;
    await evidence.until(() => !isUp() || showsYesFirst(composer.lines));
    // While there is a draft, the field stays under the dialog and keeps the keys.
    const hasDraft = isUp() && composer.box !== null;
    if (hasDraft) await composer.stashDraft();
    await evidence.until(() => !isUp(), DIALOG_GUARD_MS);
    await composer.look();
    if (!isUp() || !showsYesFirst(composer.lines) || composer.box) return false;
    screen.write(key);
    const taken = await evidence.until(() => !isUp());
    if (hasDraft && (await evidence.until(() => composer.box, DIALOG_GUARD_MS))) screen.write(KEYS.ctrlS);
    return taken;
  }
}
