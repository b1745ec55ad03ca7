import type { Evidence } from './evidence.ts';
import { KEYS, bracketedPaste } from './keys.ts';
import type { Screen, SendResult } from './provider.ts';

const PROBE = '.';
/** A CLI may drop an Enter, or hold a prompt for review until it gets another. */
const LOST_ENTER_MS = 4000;

/** A CLI's prompt field, with the cursor inside it. */
export interface InputBox {
  /** A draft, or a hint that the CLI shows while there is none. */
  text: string;
  /** The cursor is where the first character goes, and the field is in its ordinary mode. */
  atStart: boolean;
}

export interface ComposerOptions {
  findInputBox(lines: string[], cursor: { row: number; column: number }): InputBox | null;
  /** No turn runs and no dialog is up, by the CLI's own reports. */
  isFree(): boolean;
  onChange(): void;
}

/** Watches a CLI's prompt field, and submits prompts through it without touching a dialog or the user's draft. */
export class Composer {
  lines: string[] = [];
  /** `null` while something else has the keyboard. */
  box: InputBox | null = null;

  constructor(
    private readonly screen: Screen,
    private readonly evidence: Evidence,
    private readonly options: ComposerOptions,
  ) {
    screen.onChange(() => void this.look());
  }

  async look(): Promise<void> {
    this.lines = await this.screen.lines();
    this.box = this.options.findInputBox(this.lines, this.screen.cursor());
    this.options.onChange();
    this.evidence.changed();
  }

  /** Each step waits to see its effect, so Enter is pressed only on a field that holds our text. */
  submit(pastes: string[], confirmed: () => boolean): Promise<SendResult> {
    return this.screen.exclusively(async () => {
      if (pastes.join('').trim() === '') return 'unconfirmed';
      await this.look();
      const draft = this.box && this.options.isFree() ? await this.stashDraft() : 'failed';
      if (draft === 'failed') return 'not-now';
      const typed = await this.#press(pastes.map(bracketedPaste).join(''), (box) => !box.atStart);
      if (!typed || !this.options.isFree()) return 'unconfirmed';
      const text = this.box?.text;
      this.screen.write(KEYS.enter);
      if (await this.evidence.until(confirmed, LOST_ENTER_MS)) return 'delivered';
      // Were the CLI only slow, a second Enter would send the draft that the first one brings back.
      if (draft === 'none' && this.box?.text === text && this.options.isFree()) this.screen.write(KEYS.enter);
      return (await this.evidence.until(confirmed)) ? 'delivered' : 'unconfirmed';
    });
  }

  /** Empties the field. The CLI brings a stashed draft back after the next prompt, or on another Ctrl+S. */
  async stashDraft(): Promise<'none' | 'stashed' | 'failed'> {
    if (this.box?.atStart) {
      if (this.box.text === '') return 'none';
      // A hint vanishes when anything is typed, and a draft does not.
      if (!(await this.#press(bracketedPaste(PROBE), (box) => !box.atStart))) return 'failed';
      const wasHint = this.box.text === PROBE;
      if (!(await this.#press(KEYS.backspace, (box) => box.atStart))) return 'failed';
      if (wasHint) return 'none';
    }
    const draft = this.box?.text;
    const isEmpty = (box: InputBox): boolean => box.atStart && (box.text === '' || box.text !== draft);
    return (await this.#press(KEYS.ctrlS, isEmpty)) ? 'stashed' : 'failed';
  }

  /** False when the effect does not show, or a dialog takes the field's place first. */
  async #press(keys: string, effect: (box: InputBox) => boolean): Promise<boolean> {
    this.screen.write(keys);
    const shows = (): boolean => this.box !== null && effect(this.box);
    await this.evidence.until(() => shows() || (!this.box && !this.options.isFree()));
    return shows();
  }
}
