import { KEYS } from '../keys.ts';
import type { Screen } from '../provider.ts';

const SUBAGENT_HINT = /o to\s+open\s+thread\s*$/;
/** Time for a Codex that closes the dialog by itself to do so, since a stray Esc would stop its turn. */
const GRACE_MS = 1000;

/** Codex leaves a subagent's permission dialog on screen when it was settled from outside. This closes it. */
export class StaleDialog {
  /** Set from our answer until the dialog is gone. One that the user answers closes by itself. */
  suspected = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly screen: Screen) {}

  /** Call it only while the app server waits on no dialog. True while a stale one shows. */
  shows(lines: string[]): boolean {
    if (!this.suspected || !SUBAGENT_HINT.test(lines.join(' '))) {
      if (this.#timer) this.suspected = false;
      this.spare();
      return false;
    }
    this.#timer ??= setTimeout(() => this.screen.write(KEYS.escape), GRACE_MS);
    return true;
  }

  /** Esc would refuse a live dialog too. */
  spare(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
