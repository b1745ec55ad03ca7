import { SearchAddon } from '@xterm/addon-search';
import type { Terminal } from '@xterm/xterm';
import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { ChevronDown, ChevronUp, X } from 'lucide';
import { BaseElement } from '../parts/base-element.ts';
import { toolButton } from '../parts/icon.ts';
import { baseStyles } from '../styles/base.ts';
import { t } from '../text/translate.ts';

// The addon takes only plain hex colours. The current match is also the terminal's selection.
const DECORATIONS = { matchBorder: '#f5b544', matchOverviewRuler: '#f5b544', activeMatchColorOverviewRuler: '#f5b544' };

/** The search box of one terminal. Fires `close`. */
@customElement('el-terminal-find')
export class ElTerminalFind extends BaseElement {
  @property({ attribute: false }) terminal!: Terminal;
  @state() private position = '';
  @query('input') private input!: HTMLInputElement;
  private readonly search = new SearchAddon();

  override render(): TemplateResult {
    const text = t().terminal;
    return html`<div class="floating row" role="search" @keydown=${this.onKey}>
      <input
        class="bare"
        aria-label=${t().shortcuts.find}
        placeholder=${text.find}
        spellcheck="false"
        @input=${() => this.step(-1)}
      />
      <span class="small muted" role="status">${this.position}</span>
      ${toolButton(ChevronUp, text.previous, () => this.step(-1))}
      ${toolButton(ChevronDown, text.next, () => this.step(1))} ${toolButton(X, t().close, () => this.close())}
    </div>`;
  }

  override firstUpdated(): void {
    this.terminal.loadAddon(this.search);
    this.search.onDidChangeResults(
      ({ resultIndex, resultCount }) => (this.position = `${resultIndex + 1}/${resultCount}`),
    );
    this.whileConnected(() => this.search.dispose());
  }

  async takeCursor(): Promise<void> {
    await this.updateComplete;
    this.input.focus();
    this.input.select();
  }

  /** For a screen that was replaced, as when the scrollback arrives after a flood. */
  searchAnew(): void {
    this.search.clearDecorations();
    this.step(-1);
  }

  private step(direction: 1 | -1): void {
    this.search[direction > 0 ? 'findNext' : 'findPrevious'](this.input.value, { decorations: DECORATIONS });
    if (!this.input.value) this.position = '';
  }

  private onKey(event: KeyboardEvent): void {
    if (event.key === 'Escape') this.close();
    // The newest output is at the bottom, so Enter goes up.
    if (event.key === 'Enter' && event.target === this.input) this.step(event.shiftKey ? 1 : -1);
  }

  private close(): void {
    this.search.clearDecorations();
    this.dispatchEvent(new Event('close'));
  }

  static override styles = [
    baseStyles,
    css`
      .floating {
        gap: 0;
        width: 300px;
        height: 36px;
        padding: 0 4px 0 12px;
        border-radius: var(--radius-m);
        color: var(--ink);
      }
      span {
        padding: 0 6px;
        font-variant-numeric: tabular-nums;
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'el-terminal-find': ElTerminalFind;
  }
}
