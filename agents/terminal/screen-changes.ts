/** Reading a screen costs more than parsing its output, and the garbage it makes pauses every terminal's echo. */
const GAP_MS = 100;
/** A CLI may draw its reaction to keys in several writes. */
const REACTION_MS = 250;

/** Tells those who read a screen that it has changed: promptly when that is awaited, sparingly while output streams. */
export class ScreenChanges {
  private readonly listeners: (() => void)[] = [];
  private toldAt = -Infinity;
  private keysAt = -Infinity;
  private pending: { dueAt: number; timer: NodeJS.Timeout } | undefined;

  listen(listener: () => void): void {
    this.listeners.push(listener);
  }

  expectReaction(): void {
    this.keysAt = performance.now();
  }

  /** The next change is told without the gap. */
  hurry(): void {
    this.toldAt = -Infinity;
  }

  parsed(): void {
    const now = performance.now();
    const dueAt = now - this.keysAt < REACTION_MS ? now : Math.max(now, this.toldAt + GAP_MS);
    if (this.pending && this.pending.dueAt <= dueAt) return;
    clearTimeout(this.pending?.timer);
    // Even when due now it takes a timer, which lets an echo leave first and a frame in several pieces arrive whole.
    this.pending = { dueAt, timer: setTimeout(() => this.tell(), Math.ceil(dueAt - now)) };
  }

  private tell(): void {
    this.pending = undefined;
    this.toldAt = performance.now();
    for (const listener of this.listeners) listener();
  }
}
