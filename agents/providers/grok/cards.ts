import { randomUUID } from 'node:crypto';
import type { Answer, Question } from '../../types.ts';
import { approves, askedQuestions, describeCall, toolDetail } from '../answers.ts';
import type { Composer } from '../composer.ts';
import type { Evidence } from '../evidence.ts';
import { KEYS, bracketedPaste } from '../keys.ts';
import { pastable } from '../prompt-text.ts';
import type { Screen } from '../provider.ts';
import { squeezed } from '../squeezed.ts';
import type { Hook } from './hooks.ts';
import { OWN_WORDS_KEY, findCard, isCardFocused, isTypingInCard, permissionKey, type Card } from './screen.ts';

/** Enough to tell one call from another, and short enough to be on a card that cuts the rest. */
const COMPARED_LENGTH = 60;
const MOST_OPTIONS = 9;

const identity = ({ kind, text }: Card): string => kind + squeezed(text);

/** Grok takes no answer through a hook, so its dialogs are read from the screen and answered with keys. */
export class Cards {
  /** The tool calls under way, by id. They hold in full what a card may show only in part. */
  readonly calls = new Map<string, Hook>();
  #up: { card: Card; question: Question } | null = null;

  constructor(
    private readonly screen: Screen,
    private readonly composer: Composer,
    private readonly evidence: Evidence,
  ) {}

  read(): Question | undefined {
    const card = findCard(this.composer.lines);
    if (!card) this.#up = null;
    else if (this.#up && identity(card) === identity(this.#up.card)) this.#up.card = card;
    else this.#up = { card, question: { id: randomUUID(), kind: card.kind, ...this.#words(card) } };
    return this.#up?.question;
  }

  /** The caller holds the keyboard. */
  async answer(question: Question, answer: Answer): Promise<boolean> {
    const isUp = (): boolean => this.#up?.question.id === question.id;
    const key = this.#up && keyFor(this.#up.card, answer);
    if (!key || !isUp() || !isCardFocused(this.composer.lines)) return false;
    this.screen.write(key);
    if ('text' in answer && !(await this.#writeOwnWords(answer.text, isUp))) return false;
    return this.evidence.until(() => !isUp());
  }

  #words(card: Card): Pick<Question, 'text' | 'options'> {
    const calls = [...this.calls.values()];
    if (card.kind === 'question') {
      const asked = calls.flatMap(({ toolInput }) => askedQuestions(toolInput));
      const shown = { text: card.text, options: card.options.map(({ label }) => label) };
      return theOneOn(card, asked, ({ text }) => text) ?? shown;
    }
    const call = theOneOn(card, calls, ({ toolInput }) => toolDetail(toolInput));
    return { text: call ? describeCall(call.toolName, call.toolInput, call.cwd) : card.text, options: [] };
  }

  async #writeOwnWords(text: string, isUp: () => boolean): Promise<boolean> {
    await this.evidence.until(() => !isUp() || isTypingInCard(this.composer.lines));
    if (!isUp() || !isTypingInCard(this.composer.lines)) return false;
    const emptyRow = this.composer.lines.find((line) => line.includes(`${OWN_WORDS_KEY} (●)`));
    this.screen.write(bracketedPaste(`${pastable(text)} `));
    await this.evidence.until(() => !this.composer.lines.includes(emptyRow ?? ''));
    if (isUp()) this.screen.write(KEYS.enter);
    return isUp();
  }
}

function keyFor(card: Card, answer: Answer): string | undefined {
  if (card.kind === 'permission') {
    const approved = approves(answer);
    // With its row out of view, a refusal is a cancel, which ends the turn just the same.
    return approved === undefined ? undefined : (permissionKey(card, approved) ?? KEYS.ctrlC);
  }
  if ('text' in answer) return OWN_WORDS_KEY;
  return typeof answer.choice === 'number' && answer.choice <= MOST_OPTIONS ? String(answer.choice) : undefined;
}

/** The only candidate, or the only one whose words are on the card. */
function theOneOn<T>(card: Card, candidates: T[], words: (candidate: T) => string): T | undefined {
  const isOnCard = (candidate: T): boolean =>
    squeezed(card.text).includes(squeezed(words(candidate)).slice(0, COMPARED_LENGTH));
  const [only, other] = candidates.length === 1 ? candidates : candidates.filter(isOnCard);
  return other ? undefined : only;
}
