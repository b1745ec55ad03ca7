import type { Snapshot } from '../../agents/terminal/terminal.ts';
import type { HostEvent } from '../protocol/events.ts';

/** A busy agent costs its window one frame per display refresh, however many small writes it makes. */
const BATCH_MS = 16;
/** Output this soon after a key is, or holds, its echo. */
const ECHO_MS = 100;
/** A window this far behind is shown the present screen rather than all that led to it. */
export const MAX_UNACKNOWLEDGED_CHARS = 256 * 1024;
/** A screen is costly to take and to draw, so a window that keeps falling behind gets only a few each second. */
const SCREEN_GAP_MS = 250;

/** One agent's terminal in one window. It never holds the agent back: what the window cannot take is skipped. */
export class TerminalStream {
  #batch = '';
  #batchTimer: NodeJS.Timeout | undefined;
  #unacknowledged = 0;
  #typedAt = -Infinity;
  /** Output was skipped, so only a new screen can follow. */
  #behind = false;
  #screenTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly agentId: string,
    private readonly send: (event: HostEvent) => void,
    private readonly snapshot: () => Snapshot,
  ) {}

  sendScreen(): void {
    this.close();
    this.#behind = false;
    this.send({ type: 'screen', agentId: this.agentId, ...this.snapshot() });
  }

  /** For a screen that went out of date in a way that output does not tell, and may do so again at once. */
  invalidate(): void {
    this.#behind = true;
    this.#batch = '';
    this.#catchUp();
  }

  push(data: string): void {
    if (this.#behind) return;
    this.#batch += data;
    if (this.#unacknowledged + this.#batch.length > MAX_UNACKNOWLEDGED_CHARS) this.invalidate();
    else if (!this.#batchTimer || performance.now() - this.#typedAt < ECHO_MS) this.#flush();
  }

  typed(): void {
    this.#typedAt = performance.now();
  }

  acknowledge(length: number): void {
    this.#unacknowledged = Math.max(0, this.#unacknowledged - length);
    this.#catchUp();
  }

  close(): void {
    clearTimeout(this.#batchTimer);
    clearTimeout(this.#screenTimer);
    this.#batchTimer = this.#screenTimer = undefined;
    this.#batch = '';
  }

  #flush(): void {
    clearTimeout(this.#batchTimer);
    this.#batchTimer = undefined;
    if (!this.#batch) return;
    this.send({ type: 'output', agentId: this.agentId, data: this.#batch });
    this.#unacknowledged += this.#batch.length;
    this.#batch = '';
    this.#batchTimer = setTimeout(() => this.#flush(), BATCH_MS);
  }

  #catchUp(): void {
    if (this.#behind && this.#unacknowledged === 0)
      this.#screenTimer ??= setTimeout(() => this.sendScreen(), SCREEN_GAP_MS);
  }
}
