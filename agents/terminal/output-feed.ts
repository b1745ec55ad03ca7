import type { Terminal as Emulator } from '@xterm/headless';
import type { IPty } from 'node-pty';
import { isPlain, shortenFlood } from './shorten-flood.ts';

/** What the emulator parses in one turn of the event loop, which is how long another agent's echo may wait. */
const TURN_CHARS = 16 * 1024;
/** While more keeps coming, what is parsed will mostly be pushed out unseen: this much keeps the screen moving. */
const FLOOD_TURN_CHARS = 2 * 1024;
/** Several scrollbacks' worth. A backlog this long is shortened, or else the pty is paused, which bounds memory. */
const MAX_BACKLOG_CHARS = 1024 * 1024;
const PIECE = /[^]{1,4096}/gu;

/**
 * Hands a pty's output to its emulator a little at a time. A plain log is read ahead, so that most of a flood can be
 * skipped. Anything else must be parsed whole, and that is quickest piece by piece, while the program writes the next.
 */
export class OutputFeed {
  private backlog: string[] = [];
  private backlogChars = 0;
  private parsingChars = 0;
  private receivedChars = 0;
  private receivedAtLastTurn = 0;
  private paused = false;
  private hasMargins = false;
  private readonly waiting: { receivedChars: number; resolve(): void }[] = [];

  constructor(
    private readonly pty: Pick<IPty, 'pause' | 'resume'>,
    private readonly emulator: Emulator,
    private readonly onParsed: (data: string) => void,
  ) {
    // Outside a scrolling region, old lines are written over instead of pushed out, so none can be dropped.
    emulator.parser.registerCsiHandler({ final: 'r' }, ([top, bottom]) => {
      this.hasMargins = Number(top) > 1 || (Boolean(bottom) && Number(bottom) < emulator.rows);
      return false;
    });
  }

  push(data: string): void {
    this.receivedChars += data.length;
    if (this.backlog.length === 0 && this.parsingChars < TURN_CHARS) {
      return this.parse(data, this.parsingChars === 0 && (this.hasMargins || !isPlain(data)));
    }
    this.backlog.push(data);
    this.backlogChars += data.length;
    if (this.backlogChars > MAX_BACKLOG_CHARS && !this.paused) {
      this.paused = true;
      this.pty.pause();
    }
  }

  /** Resolves once all output so far is parsed. */
  async parsed(): Promise<void> {
    const { receivedChars } = this;
    if (this.parsingChars + this.backlogChars === 0) return;
    await new Promise<void>((resolve) => this.waiting.push({ receivedChars, resolve }));
  }

  private parse(data: string, atOnce: boolean): void {
    this.parsingChars += data.length;
    // The emulator waits a millisecond before it parses, which leaves time for reading, except after a keystroke,
    // even an empty one.
    if (atOnce) this.emulator.input('', true);
    this.emulator.write(data, () => {
      this.parsingChars -= data.length;
      this.onParsed(data);
      const done = this.receivedChars - this.backlogChars - this.parsingChars;
      while (this.waiting[0] && this.waiting[0].receivedChars <= done) this.waiting.shift()?.resolve();
      if (this.parsingChars === 0 && this.backlog.length > 0) setImmediate(() => this.takeTurn());
    });
  }

  private takeTurn(): void {
    if (this.backlogChars > MAX_BACKLOG_CHARS && !this.hasMargins && this.shorten()) this.resume();
    const isReading = !this.paused && this.receivedChars > this.receivedAtLastTurn;
    this.receivedAtLastTurn = this.receivedChars;
    let data = '';
    while (data.length < (isReading ? FLOOD_TURN_CHARS : TURN_CHARS) && this.backlog.length > 0)
      data += this.backlog.shift();
    this.backlogChars -= data.length;
    this.parse(data, !isReading);
    if (this.backlog.length === 0) this.resume();
  }

  private resume(): void {
    if (this.paused) this.pty.resume();
    this.paused = false;
  }

  /** Returns whether that made room to read on. */
  private shorten(): boolean {
    // One screen for the cursor to reach the bottom, and another to push out what was there.
    const keptLines = (this.emulator.options.scrollback ?? 0) + 2 * this.emulator.rows + 1;
    const shortened = shortenFlood(this.backlog.join(''), keptLines);
    if (shortened.length >= this.backlogChars) return false;
    this.backlog = shortened.match(PIECE) ?? [];
    this.backlogChars = shortened.length;
    return this.backlogChars <= MAX_BACKLOG_CHARS / 2;
  }
}
