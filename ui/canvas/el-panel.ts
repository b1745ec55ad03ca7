import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Ellipsis, GitBranch, Maximize2, Minimize2, Play, X } from 'lucide';
import type { Agent } from '../../agents/types.ts';
import { afterPaint } from '../parts/after-paint.ts';
import { bringLabel, STATE_ICONS, stateBadge, toolAndAccount } from '../parts/agent-labels.ts';
import { BaseElement } from '../parts/base-element.ts';
import { firstClickOnly } from '../parts/controls.ts';
import '../parts/el-menu.ts';
import '../parts/el-ticking.ts';
import { icon, toolButton } from '../parts/icon.ts';
import { bring, dismiss } from '../state/agent-actions.ts';
import { agentCommands } from '../state/commands.ts';
import { hasProcess } from '../state/host-state.ts';
import { enter, focusOn, unfocus } from '../state/navigation.ts';
import { current, select, selectedIds, showDialog } from '../state/view-state.ts';
import { baseStyles } from '../styles/base.ts';
import '../terminal/el-terminal.ts';
import { terminalFonts } from '../terminal/emulator.ts';
import { timeAgo } from '../text/format.ts';
import { t } from '../text/translate.ts';
import { CARD_ZOOM } from './arrangement.ts';
import './el-situation.ts';
import { dragSelection, moved, resized } from './gestures.ts';
import { panelStyles } from './panel-styles.ts';

/** Further out than this, a card's text shrinks with it. */
const MAX_CARD_SCALE = 3.6;
/** The most that fits in the header and the bottom line, whose heights never change. */
const MAX_BAR_SCALE = 1.35;

let lastTurn: Promise<unknown> = terminalFonts;

/** Building a terminal takes most of a frame, so panels that come into view together take one frame each. */
function nextTurn(): Promise<unknown> {
  return (lastTurn = lastTurn.then(afterPaint));
}

function isOnButton(event: Event): boolean {
  return event.composedPath().some((node) => node instanceof HTMLButtonElement);
}

/** An agent on the canvas: its terminal, or a card when the canvas is too far out to read one. */
@customElement('el-panel')
export class ElPanel extends BaseElement {
  @property({ attribute: false }) agent!: Agent;
  @property({ type: Boolean }) inView = false;
  @property({ type: Boolean }) fillsWindow = false;
  /** The canvas's, which the panel undoes for its own text. */
  @property({ type: Number }) zoom = 1;
  @state() private hasTerminal = false;
  @state() private hasCursor = false;

  /** A terminal is never taken away from under someone who is typing in it. */
  private get isCard(): boolean {
    return this.zoom < CARD_ZOOM && !this.hasCursor;
  }

  /** Set on each part and not on the whole panel, where a change would restyle every cell of the terminal. */
  private get textScale(): string {
    return `--text-scale: ${Math.max(1, Math.min(1 / this.zoom, this.isCard ? MAX_CARD_SCALE : MAX_BAR_SCALE))}`;
  }

  get firstButton(): HTMLElement | null {
    return this.renderRoot.querySelector('button');
  }

  override render(): TemplateResult {
    const { agent, isCard } = this;
    return html`<section
      class=${isCard ? 'card' : 'full'}
      aria-label=${agent.name}
      data-tone=${agent.state}
      @focusin=${this.selectAlone}
      @keydown=${this.selectAlone}
    >
      ${isCard ? this.renderCard() : this.renderHeader()}
      <div class="body" ?hidden=${isCard} @pointerdown=${this.selectAlone}>
        ${hasProcess(agent) ? this.renderTerminal() : this.renderStopped()}
      </div>
      ${isCard ? nothing : html`<el-situation style=${this.textScale} .agent=${agent}></el-situation>`}
      ${isCard || this.fillsWindow ? nothing : html`<div class="grip" @pointerdown=${this.onGrip}></div>`}
    </section>`;
  }

  private renderHeader(): TemplateResult {
    const { agent, fillsWindow } = this;
    const text = t().panel;
    const toggleFocus = (): void => (fillsWindow ? unfocus() : focusOn([agent.id]));
    return html`<div
      class="header row"
      style=${this.textScale}
      @pointerdown=${this.onHandle}
      @dblclick=${(event: Event) => isOnButton(event) || toggleFocus()}
    >
      <h2 class="cut">${agent.name}</h2>
      ${stateBadge(agent)}
      <span class="grow cut muted" title=${agent.subject ?? nothing}>${agent.subject}</span>
      ${
        agent.worktree
          ? html`<button
              class="branch quiet small"
              title=${t().agent.changes}
              @click=${() => showDialog({ kind: 'changes', agentId: agent.id })}
            >
              ${icon(GitBranch)}<span class="cut">${agent.worktree.branch}</span>
            </button>`
          : nothing
      }
      <span class="cli cut small muted">${toolAndAccount(agent)}</span>
      <span class="tools">
        ${toolButton(fillsWindow ? Minimize2 : Maximize2, fillsWindow ? text.unfocus : text.focus, toggleFocus, 'toggleFocus')}
        <el-menu label=${text.menu(agent.name)} .commands=${() => agentCommands(agent)}>${icon(Ellipsis)}</el-menu>
        ${this.renderClose()}
      </span>
    </div>`;
  }

  private renderClose(): TemplateResult {
    return toolButton(
      X,
      t().panel.close(this.agent.name),
      firstClickOnly(() => dismiss([this.agent])),
    );
  }

  private renderCard(): TemplateResult {
    const { agent } = this;
    return html`<div
      class="face"
      style=${this.textScale}
      @pointerdown=${this.onHandle}
      @dblclick=${(event: Event) => isOnButton(event) || enter(agent.id)}
    >
      <div class="title row">
        <h2 class="cut">${agent.name}</h2>
        <span class="cli grow cut small muted">${toolAndAccount(agent)}</span>
        ${this.renderClose()}
      </div>
      <div class="row">
        ${stateBadge(agent)}<el-ticking
          class="cut small muted"
          interval="30000"
          .text=${() => timeAgo(agent.since)}
        ></el-ticking>
      </div>
      <el-situation card .agent=${agent}></el-situation>
    </div>`;
  }

  private renderTerminal(): unknown {
    if (!this.hasTerminal) return nothing;
    return html`<el-terminal
      .agentId=${this.agent.id}
      .label=${t().panel.terminal(this.agent.name)}
      .live=${this.hasCursor || (this.inView && !this.isCard)}
      @focusin=${() => (this.hasCursor = true)}
      @focusout=${() => (this.hasCursor = this.shadowRoot?.activeElement?.localName === 'el-terminal')}
    ></el-terminal>`;
  }

  private renderStopped(): TemplateResult {
    const { agent } = this;
    const text = t().agent;
    return html`<div class="stopped" style=${this.textScale}>
      ${icon(STATE_ICONS[agent.state])}
      <p>${agent.state === 'exited' ? text.exitedHint : text.sleepingHint}</p>
      ${agent.exitReason ? html`<pre tabindex="0">${agent.exitReason}</pre>` : nothing}
      <button class="button" @click=${() => bring(agent)}>${icon(Play)}${bringLabel(agent)}</button>
    </div>`;
  }

  override willUpdate(): void {
    // A terminal that is removed gets no focusout.
    this.hasCursor &&= hasProcess(this.agent);
  }

  override updated(changed: PropertyValues): void {
    if (this.hasTerminal || !this.inView || this.isCard) return;
    if (changed.has('inView') || changed.has('zoom')) void nextTurn().then(() => (this.hasTerminal = true));
  }

  async takeCursor(find: boolean): Promise<void> {
    await terminalFonts;
    this.hasTerminal = true;
    this.hasCursor = true;
    await this.updateComplete;
    const terminal = this.renderRoot.querySelector('el-terminal');
    await terminal?.updateComplete;
    if (find) await terminal?.find();
    else (terminal ?? this.renderRoot.querySelector<HTMLElement>('.stopped button'))?.focus();
  }

  private selectAlone(): void {
    if (current.value?.id !== this.agent.id) select([this.agent.id]);
  }

  private onHandle(event: PointerEvent): void {
    if (event.button !== 0 || isOnButton(event)) return;
    const { id } = this.agent;
    const others = selectedIds.value.filter((other) => other !== id);
    const wasSelected = others.length < selectedIds.value.length;
    if (event.shiftKey || event.metaKey || event.ctrlKey) return select(wasSelected ? others : [...others, id]);
    if (!wasSelected) select([id]);
    dragSelection(event, moved, () => select([id]));
  }

  private onGrip(event: PointerEvent): void {
    this.selectAlone();
    dragSelection(event, resized);
  }

  static override styles = [baseStyles, panelStyles];
}

declare global {
  interface HTMLElementTagNameMap {
    'el-panel': ElPanel;
  }
}
