import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Question } from '../../types.ts';
import { askedQuestions, describeCall, toolDetail } from '../answers.ts';
import type { Hook } from './hooks.ts';

/** Claude Code shortens the command in its status message. */
const COMPARED_LENGTH = 60;

/** A PermissionRequest hook whose reply is held back. The dialog shows meanwhile, and the first answer wins. */
export class PermissionRequest {
  readonly #outcome = Promise.withResolvers<object>();
  readonly reply: Promise<object> = this.#outcome.promise;
  /** A subagent's dialog opens only after the reply, so that one is not held, and takes keys instead. */
  readonly held: boolean;
  readonly #questions: Question[];
  readonly #answers: Record<string, string> = {};

  constructor(
    private readonly hook: Hook,
    cwd: string,
  ) {
    this.held = hook.agent_id === undefined;
    if (!this.held) this.release();
    const text = describeCall(hook.tool_name, hook.tool_input, cwd);
    this.#questions =
      hook.tool_name === 'AskUserQuestion'
        ? askedQuestions(hook.tool_input).map((asked) => ({
            id: randomUUID(),
            kind: this.held ? 'question' : 'screen',
            ...asked,
          }))
        : [{ id: randomUUID(), kind: 'permission', text, options: [] }];
  }

  /** One call may ask several questions, which are put one at a time. `undefined` once all are answered. */
  get question(): Question | undefined {
    return this.#questions[0];
  }

  isFor({ tool_name, tool_input }: Hook): boolean {
    return tool_name === this.hook.tool_name && isDeepStrictEqual(tool_input, this.hook.tool_input);
  }

  isNamedIn(statusMessage: string): boolean {
    return statusMessage.includes(toolDetail(this.hook.tool_input).slice(0, COMPARED_LENGTH));
  }

  choose(text: string): void {
    this.#answers[this.#questions.shift()?.text ?? ''] = text;
    if (!this.question)
      this.#decide({ behavior: 'allow', updatedInput: { ...this.hook.tool_input, answers: this.#answers } });
  }

  /** A refusal ends the turn, as it does in the terminal. */
  settle(approved: boolean): void {
    this.#questions.length = 0;
    // A plan is approved only by a reply that carries it back.
    const updatedInput = this.hook.tool_name === 'ExitPlanMode' ? this.hook.tool_input : undefined;
    this.#decide(
      approved
        ? { behavior: 'allow', updatedInput }
        : { behavior: 'deny', message: 'The user said no.', interrupt: true },
    );
  }

  /** Leaves the decision to the terminal. */
  release(): void {
    this.#outcome.resolve({});
  }

  #decide(decision: object): void {
    this.#outcome.resolve({ hookSpecificOutput: { hookEventName: 'PermissionRequest', decision } });
  }
}
