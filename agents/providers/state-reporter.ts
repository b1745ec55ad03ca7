import { randomUUID } from 'node:crypto';
import type { Signal } from './provider.ts';

/** Long enough for a half-drawn frame to finish, or for the hook that explains a dialog to arrive. */
const SCREEN_SETTLE_MS = 700;
const SCREEN_TEXT_LIMIT = 300;

/** Turns an adapter's repeated readings of its CLI into one signal per change. */
export class StateReporter {
  #last = '';
  #pending: { key: string; timer: NodeJS.Timeout; signal: () => Signal } | null = null;

  constructor(private readonly emit: (signal: Signal) => void) {}

  /** True from the report of a turn until the report of its end. */
  inTurn = false;

  report(signal: Signal): void {
    this.cancel();
    const ends = signal.type === 'finished' || signal.type === 'failed';
    // The end of a turn already says that the input is free, and an `idle` after it would hide a fall.
    const key = ends ? 'idle' : signal.type === 'waiting' ? signal.question.id : signal.type;
    if (key === this.#last && !ends) return;
    this.#last = key;
    if (signal.type !== 'waiting') this.inTurn = key !== 'idle';
    this.emit(signal);
  }

  /** Reports it only if no other reading comes within the delay. */
  reportIfLasting(key: string, delayMs: number, signal: () => Signal): void {
    if (this.#pending?.key === key) {
      this.#pending.signal = signal;
      return;
    }
    this.cancel();
    const pending = { key, signal, timer: setTimeout(() => this.report(pending.signal()), delayMs) };
    this.#pending = pending;
  }

  /** Something that only the user can answer, in the terminal, has the keyboard: a login, a trust screen, a menu. */
  reportScreen(lines: string[]): void {
    if (this.#last.startsWith('screen:')) return this.cancel();
    if (lines.every((line) => line.trim() === '')) return;
    this.reportIfLasting('screen', SCREEN_SETTLE_MS, () => ({
      type: 'waiting',
      question: { id: `screen:${randomUUID()}`, kind: 'screen', text: dialogText(lines), options: [] },
    }));
  }

  cancel(): void {
    clearTimeout(this.#pending?.timer);
    this.#pending = null;
  }
}

/** The words of the lowest framed part of the screen, which is where dialogs open. */
function dialogText(lines: string[]): string {
  const words = (rows: string[]): string =>
    rows
      .join(' ')
      .replace(/[\u2500-\u259f\u2800-\u28ff\s]+/g, ' ')
      .trim();
  const top = lines.findLastIndex((line, row) => /^\s*╭?[─▔]{8}/.test(line) && words(lines.slice(row + 1)) !== '');
  return words(lines.slice(top + 1)).slice(0, SCREEN_TEXT_LIMIT);
}
