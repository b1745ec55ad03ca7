import type { Answer, Question } from '../types.ts';
import { answerText, approves } from './answers.ts';

/** One request of a CLI to its user, which can be answered without keystrokes. */
export type Dialog = {
  id: string;
  /** The conversation that waits on it, which may be a subagent's. */
  owner: string;
} & (
  | { kind: 'permission'; text: string; reply(approved: boolean): Promise<boolean> }
  | { kind: 'question'; questions: { text: string; options: string[] }[]; reply(answers: string[]): Promise<boolean> }
  | { kind: 'screen'; text: string }
);

/** The open dialogs, oldest first, shown one question at a time. */
export class Dialogs {
  #open: { dialog: Dialog; answers: string[] }[] = [];

  get all(): Dialog[] {
    return this.#open.map(({ dialog }) => dialog);
  }

  get question(): Question | undefined {
    const [first] = this.#open;
    if (!first) return undefined;
    const { dialog, answers } = first;
    const shown = dialog.kind === 'question' ? dialog.questions[answers.length] : { text: dialog.text, options: [] };
    return shown && { id: `${dialog.id}/${answers.length}`, kind: dialog.kind, ...shown };
  }

  open(dialog: Dialog): void {
    if (!this.all.some(({ id }) => id === dialog.id)) this.#open.push({ dialog, answers: [] });
  }

  close(isOver: (dialog: Dialog) => boolean): void {
    this.#open = this.#open.filter(({ dialog }) => !isOver(dialog));
  }

  /** The CLI gets the answers to a form of several questions together, after the last. */
  async answer(question: Question, answer: Answer): Promise<boolean> {
    const [first] = this.#open;
    if (!first || question.id !== this.question?.id) return false;
    const { dialog, answers } = first;
    const approved = approves(answer);
    const words = answerText(question, answer);
    let taken = false;
    if (dialog.kind === 'permission' && approved !== undefined) {
      taken = await dialog.reply(approved);
    } else if (dialog.kind === 'question' && words !== undefined) {
      if (answers.length + 1 < dialog.questions.length) return answers.push(words) > 0;
      taken = await dialog.reply([...answers, words]);
    }
    if (taken) this.close((open) => open === dialog);
    return taken;
  }
}
