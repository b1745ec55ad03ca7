import serialize from '@xterm/addon-serialize';
import unicode11 from '@xterm/addon-unicode11';
import xterm from '@xterm/headless';
import type { IPty } from 'node-pty';
import type { Installation, Screen } from '../providers/provider.ts';
import { trackLostModes } from './lost-modes.ts';
import { OutputFeed } from './output-feed.ts';
import { ScreenChanges } from './screen-changes.ts';
import { spawnInPty } from './spawn-in-pty.ts';

export interface Size {
  columns: number;
  rows: number;
}

export interface Snapshot extends Size {
  data: string;
}

export interface TerminalSpec extends Installation, Size {
  args: string[];
  /** Called once the emulator has parsed the data, so a snapshot holds exactly what was reported before it. */
  onOutput(data: string): void;
  onExit(lastWords: string): void;
}

const SCROLLBACK_LINES = 2000;
const LAST_WORDS_LINES = 4;

/** A process in a pty, mirrored by the one emulator that answers its queries. */
export class Terminal implements Screen {
  private readonly pty: IPty;
  private readonly emulator: xterm.Terminal;
  private readonly serializer = new serialize.SerializeAddon();
  private readonly lostModes: () => string;
  private readonly changes = new ScreenChanges();
  private readonly feed: OutputFeed;
  private exited = false;
  private exclusiveUsers = 0;
  private heldKeys = '';

  constructor(private readonly spec: TerminalSpec) {
    const { executable, args, cwd, env, columns: cols, rows } = spec;
    this.pty = spawnInPty(executable, args, { name: 'xterm-256color', cols, rows, cwd, env });
    this.emulator = new xterm.Terminal({
      cols,
      rows,
      scrollback: SCROLLBACK_LINES,
      allowProposedApi: true,
      logLevel: 'off',
    });
    this.emulator.loadAddon(this.serializer);
    this.emulator.loadAddon(new unicode11.Unicode11Addon());
    this.emulator.unicode.activeVersion = '11';
    this.lostModes = trackLostModes(this.emulator);
    this.emulator.onData((data) => this.write(data));
    this.emulator.onWriteParsed(() => this.changes.parsed());
    this.feed = new OutputFeed(this.pty, this.emulator, (data) => spec.onOutput(data));
    this.pty.onData((data) => this.feed.push(data));
    this.pty.onExit(({ exitCode, signal }) => void this.reportExit(exitCode, signal));
  }

  get pid(): number {
    return this.pty.pid;
  }

  write(keys: string): void {
    if (this.exited || keys === '') return;
    this.changes.expectReaction();
    this.pty.write(keys);
  }

  /** The user's keystrokes. Passing them through the emulator makes it parse their echo without delay. */
  type(keys: string): void {
    if (this.exclusiveUsers > 0) this.heldKeys += keys;
    else if (keys !== '') this.emulator.input(keys, true);
  }

  async exclusively<T>(work: () => Promise<T>): Promise<T> {
    this.exclusiveUsers++;
    try {
      return await work();
    } finally {
      this.exclusiveUsers--;
      const keys = this.heldKeys;
      this.heldKeys = '';
      this.type(keys);
    }
  }

  async lines(): Promise<string[]> {
    await this.feed.parsed();
    return this.visibleLines();
  }

  isBlank(): boolean {
    return this.visibleLines().every((line) => line.trim() === '');
  }

  cursor(): { row: number; column: number } {
    const { cursorX, cursorY } = this.emulator.buffer.active;
    return { row: cursorY, column: cursorX };
  }

  onOsc(code: number, listener: (payload: string) => void): void {
    this.emulator.parser.registerOscHandler(code, (payload) => {
      this.changes.hurry();
      listener(payload);
      return false;
    });
  }

  onChange(listener: () => void): void {
    this.changes.listen(listener);
  }

  resize({ columns, rows }: Size): void {
    if (this.exited || (columns === this.emulator.cols && rows === this.emulator.rows)) return;
    this.emulator.resize(columns, rows);
    this.pty.resize(columns, rows);
  }

  /** Without the scrollback it takes a small fraction of the time. */
  snapshot(withScrollback = true): Snapshot {
    return {
      data: this.serializer.serialize(withScrollback ? {} : { scrollback: 0 }) + this.lostModes(),
      columns: this.emulator.cols,
      rows: this.emulator.rows,
    };
  }

  /** On Windows this ends every process of the console; elsewhere it hangs up on the first one. */
  hangUp(): void {
    if (!this.exited) this.pty.kill();
  }

  private visibleLines(): string[] {
    const { active } = this.emulator.buffer;
    return Array.from(
      { length: this.emulator.rows },
      (_, row) => active.getLine(active.baseY + row)?.translateToString(true) ?? '',
    );
  }

  private async reportExit(code: number, signal?: number): Promise<void> {
    this.exited = true;
    const written = (await this.lines()).map((line) => line.trim()).filter(Boolean);
    this.spec.onExit(
      [...written.slice(-LAST_WORDS_LINES), signal ? `(signal ${signal})` : `(exit ${code})`].join('\n'),
    );
  }
}
