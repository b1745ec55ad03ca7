import type { Snapshot } from '../../agents/terminal/terminal.ts';
import type { HostEvent } from '../protocol/events.ts';

/** Output leaves on a beat, 40 times a second however many small writes a terminal makes. */
const BEAT_MS = 25;
/** Terminals that share a moment of the beat wake the window once, but an echo may have to wait behind them all. */
const MOMENTS = 5;
/** Output this soon after a key is, or holds, its echo. */
const ECHO_MS = 100;
/** A window this far behind is shown the present screen rather than all that led to it. */
export const MAX_UNACKNOWLEDGED_CHARS = 512 * 1024;
/** A window that keeps falling behind gets only a few screens each second. */
const SCREEN_GAP_MS = 200;
/** The scrollback is costly to take and to draw, so such a window gets it once the output has paused this long. */
const QUIET_MS = 500;

let streamsMade = 0;

/** One agent's terminal in one window. It never holds the agent back: what the window cannot take is skipped. */
export class TerminalStream {
  readonly #offsetMs = ((streamsMade++ % MOMENTS) * BEAT_MS) / MOMENTS;
  #batch = '';
  #unacknowledged = 0;
  #typedAt = -Infinity;
  /** Output was skipped, so only a new screen can follow. */
  #behind = false;
  #timers: Partial<Record<'batch' | 'screen' | 'scrollback', NodeJS.Timeout>> = {};

  constructor(
    private readonly agentId: string,
    private readonly send: (event: HostEvent) => void,
    private readonly snapshot: (withScrollback: boolean) => Snapshot,
  ) {}

  sendScreen(withScrollback = true): void {
    this.close();
    this.#behind = false;
    this.send({ type: 'screen', agentId: this.agentId, ...this.snapshot(withScrollback) });
    if (!withScrollback) this.#timers.scrollback = setTimeout(() => this.sendScreen(), QUIET_MS);
  }

  /** For a screen that went out of date in a way that output does not tell, and may do so again at once. */
  invalidate(): void {
    if (!this.#behind) this.close();
    this.#behind = true;
    this.#catchUp();
  }

  push(data: string): void {
    if (this.#behind) return;
    this.#timers.scrollback?.refresh();
    this.#batch += data;
    const now = performance.now();
    if (this.#unacknowledged + this.#batch.length > MAX_UNACKNOWLEDGED_CHARS) this.invalidate();
    else if (now - this.#typedAt < ECHO_MS) this.#flush();
    else this.#timers.batch ??= setTimeout(() => this.#flush(), BEAT_MS - (Math.floor(now + this.#offsetMs) % BEAT_MS));
  }

  typed(): void {
    this.#typedAt = performance.now();
  }

  acknowledge(length: number): void {
    this.#unacknowledged = Math.max(0, this.#unacknowledged - length);
    this.#catchUp();
  }

  close(): void {
    Object.values(this.#timers).forEach(clearTimeout);
    this.#timers = {};
    this.#batch = '';
  }

  #flush(): void {
    clearTimeout(this.#timers.batch);
    this.#timers.batch = undefined;
    this.send({ type: 'output', agentId: this.agentId, data: this.#batch });
    this.#unacknowledged += this.#batch.length;
    this.#batch = '';
  }

  #catchUp(): void {
    if (!this.#behind || this.#unacknowledged > 0) return;
    this.#timers.screen ??= setTimeout(() => this.sendScreen(false), SCREEN_GAP_MS);
  }
}
