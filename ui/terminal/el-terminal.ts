import { FitAddon } from '@xterm/addon-fit';
import type { Terminal } from '@xterm/xterm';
import xtermStyles from '@xterm/xterm/css/xterm.css?inline';
import { css, html, nothing, unsafeCSS, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { host } from '../connection/host.ts';
import { BaseElement } from '../parts/base-element.ts';
import { isCameraMoving } from '../state/view-state.ts';
import { relayCopies } from './clipboard.ts';
import './el-terminal-find.ts';
import { createEmulator } from './emulator.ts';
import { handleTerminalKey } from './keys.ts';
import { terminalTheme } from './theme.ts';
import { textOfTransfer } from './transfers.ts';
import { unscalePointer } from './unscale-pointer.ts';

// A CLI redraws its whole screen on each resize, so a drag sends only the size it ends at.
const RESIZE_REST_MS = 80;

/** One agent's screen. It follows the host's output only while `live`. */
@customElement('el-terminal')
export class ElTerminal extends BaseElement {
  @property() agentId = '';
  @property() label = '';
  @property({ type: Boolean }) live = false;
  @state() private finding = false;
  @query('.mount') private mount!: HTMLElement;
  private readonly terminal: Terminal = createEmulator();
  private readonly fitter = new FitAddon();
  private watching = false;
  /** The pty's size, as last asked for or told. */
  private size = '';
  private resizeTimer = 0;
  private readonly postponed: (() => void)[] = [];

  override render(): TemplateResult {
    const finder = html`<el-terminal-find .terminal=${this.terminal} @close=${this.stopFinding}></el-terminal-find>`;
    return html`
      <div
        class="mount"
        @focusin=${this.fit}
        @paste=${{ handleEvent: (event: ClipboardEvent) => this.paste(event, event.clipboardData), capture: true }}
        @drop=${(event: DragEvent) => this.paste(event, event.dataTransfer)}
      ></div>
      ${this.finding ? finder : nothing}
    `;
  }

  override firstUpdated(): void {
    const { terminal, agentId } = this;
    terminal.loadAddon(this.fitter);
    terminal.options.theme = terminalTheme(this);
    terminal.open(this.mount);
    terminal.attachCustomKeyEventHandler((event) => handleTerminalKey(terminal, event));
    terminal.onData((data) => host.tell('terminal.input', { agentId, data }));
    // Tab belongs to the CLI, so a terminal in the tab order would trap the keyboard.
    terminal.textarea?.setAttribute('tabindex', '-1');

    const screen = this.mount.querySelector<HTMLElement>('.xterm-screen');
    if (screen) unscalePointer(screen, this.removal);
    relayCopies(terminal, this.removal);
    this.onResize(this.mount, () => {
      clearTimeout(this.resizeTimer);
      this.resizeTimer = window.setTimeout(() => this.fit(), RESIZE_REST_MS);
    });

    this.whileConnected(
      host.on('screen', (event) => event.agentId === agentId && this.atRest(() => this.replaceScreen(event))),
      host.on('output', ({ agentId: from, data }) => {
        if (from !== agentId) return;
        this.atRest(() => terminal.write(data, () => host.tell('terminal.ack', { agentId, length: data.length })));
      }),
      isCameraMoving.subscribe((moving) => moving || this.postponed.splice(0).forEach((draw) => draw())),
      () => {
        this.watch(false);
        terminal.dispose();
      },
    );
  }

  override updated(changed: PropertyValues): void {
    if (changed.has('label')) this.terminal.textarea?.setAttribute('aria-label', this.label);
    // After a reconnection the host knows nothing of what this window watched.
    this.watch(this.live && host.status.value === 'open');
  }

  override focus(): void {
    this.terminal.focus();
  }

  async find(): Promise<void> {
    this.finding = true;
    await this.updateComplete;
    await this.renderRoot.querySelector('el-terminal-find')?.takeCursor();
  }

  private stopFinding(): void {
    this.finding = false;
    this.focus();
  }

  private watch(wanted: boolean): void {
    if (wanted === this.watching) return;
    this.watching = wanted;
    this.size = '';
    if (!this.fit()) host.tell(wanted ? 'terminal.watch' : 'terminal.unwatch', { agentId: this.agentId });
  }

  /**
   * Gives the pty this panel's size; with two windows, the one last resized or typed in wins. The emulator takes
   * the size only with the host's next screen, since output already on its way was drawn for the old one.
   */
  private fit(): boolean {
    const { agentId } = this;
    const room = this.watching && this.mount.offsetWidth > 0 ? this.fitter.proposeDimensions() : undefined;
    if (!room || this.size === `${room.cols}x${room.rows}`) return false;
    this.size = `${room.cols}x${room.rows}`;
    host.tell('terminal.resize', { agentId, columns: room.cols, rows: Math.max(room.rows, 2) });
    host.tell('terminal.watch', { agentId });
    return true;
  }

  /** What waits here is unacknowledged, so the host bounds it. */
  private atRest(draw: () => void): void {
    if (isCameraMoving.value) this.postponed.push(draw);
    else draw();
  }

  private replaceScreen({ data, columns, rows }: { data: string; columns: number; rows: number }): void {
    this.size = `${columns}x${rows}`;
    // Writes are queued and a reset is not, so the reset waits its turn behind older output.
    this.terminal.write('', () => {
      this.terminal.reset();
      this.terminal.resize(columns, rows);
    });
    this.terminal.write(data, () => this.renderRoot.querySelector('el-terminal-find')?.searchAnew());
  }

  private async paste(event: Event, transfer: DataTransfer | null): Promise<void> {
    event.preventDefault();
    event.stopPropagation();
    this.focus();
    const text = transfer && (await textOfTransfer(transfer));
    if (text) this.terminal.paste(text);
  }

  static override styles = [
    unsafeCSS(xtermStyles),
    css`
      :host {
        position: relative;
        display: block;
        background: var(--terminal);
        color: var(--terminal-ink);
      }
      .mount {
        position: absolute;
        inset: 8px 0 2px 12px;
        overflow: hidden;
      }
      .xterm {
        height: 100%;
      }
      .xterm .xterm-viewport {
        overflow: hidden;
        background: none;
      }
      .xterm .slider {
        border: 4px solid transparent;
        border-radius: 7px;
        background-clip: padding-box !important;
        box-sizing: border-box;
      }
      el-terminal-find {
        position: absolute;
        top: 8px;
        right: 16px;
        z-index: 20;
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'el-terminal': ElTerminal;
  }
}
