import { randomUUID } from 'node:crypto';
import type { Answer, Question } from '../../types.ts';
import { approves } from '../answers.ts';
import type { Composer } from '../composer.ts';
import type { Evidence } from '../evidence.ts';
import { KEYS, bracketedPaste } from '../keys.ts';
import { pastable } from '../prompt-text.ts';
import type { Screen } from '../provider.ts';
import { OWN_WORDS_KEY, findCard, isCardFocused, isTypingInCard, permissionKey, type Card } from './screen.ts';

/** Blind to spacing, so that a card stays the same one when a resize wraps it again. */
const identity = (card: Card): string => card.text.replace(/\s/g, '');

/** Grok takes no answer through a hook, so its dialogs are read from the screen and answered with keys. */
export class Cards {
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
    else {
      const options = card.kind === 'question' ? card.options.map(({ label }) => label) : [];
      this.#up = { card, question: { id: randomUUID(), kind: card.kind, text: card.text, options } };
    }
    return this.#up?.question;
  }

  /** The caller holds the keyboard. */
  async answer(question: Question, answer: Answer): Promise<boolean> {
    const isUp = (): boolean => this.#up?.question.id === question.id;
    const key = this.#up && keyFor(this.#up.card, answer);
    if (!key || !isUp() || !isCardFocused(this.composer.lines)) return false;
    this.screen.write(key);
    if ('text' in answer) {
      await this.evidence.until(() => !isUp() || isTypingInCard(this.composer.lines));
      if (!isUp() || !isTypingInCard(this.composer.lines)) return false;
      const before = this.composer.lines.find((line) => line.includes(`${OWN_WORDS_KEY} (●)`));
      this.screen.write(bracketedPaste(`${pastable(answer.text)} `));
      await this.evidence.until(() => !this.composer.lines.includes(before ?? ''));
      if (!isUp()) return false;
      this.screen.write(KEYS.enter);
    }
    return this.evidence.until(() => !isUp());
  }
}

function keyFor(card: Card, answer: Answer): string | undefined {
  if (card.kind === 'permission') {
    const approved = approves(answer);
    return approved === undefined ? undefined : permissionKey(card, approved);
  }
  if ('text' in answer) return OWN_WORDS_KEY;
  return typeof answer.choice === 'number' ? card.options[answer.choice - 1]?.key : undefined;
}
