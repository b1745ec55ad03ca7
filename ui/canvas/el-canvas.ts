import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { Agent } from '../../agents/types.ts';
import type { PanelBox } from '../../app/protocol/commands.ts';
import { BaseElement } from '../parts/base-element.ts';
import { onScreen } from '../state/host-state.ts';
import { canvasRequest, current, focused, selected, selectedIds, type CanvasRequest } from '../state/view-state.ts';
import { baseStyles } from '../styles/base.ts';
import { t } from '../text/translate.ts';
import { boxes, camera, isInView, shownBoxes, showPanels, viewport } from './arrangement.ts';
import { onCanvasKey } from './canvas-keys.ts';
import './el-panel.ts';
import type { ElPanel } from './el-panel.ts';
import type { Camera } from './geometry.ts';
import { isDragging, marquee, pressBackground } from './gestures.ts';
import { linkStyles, renderLinks } from './links.ts';
import { PanZoom } from './pan-zoom.ts';

const DOT_SPACING = 24;

function boxStyle({ x, y, width, height }: PanelBox): ReturnType<typeof styleMap> {
  return styleMap({ translate: `${x}px ${y}px`, width: `${width}px`, height: `${height}px` });
}

@customElement('el-canvas')
export class ElCanvas extends BaseElement {
  @query('.stage') private stage!: HTMLElement;
  @query('.world') private world!: HTMLElement;
  @query('.dots') private dots!: HTMLElement;
  private panZoom?: PanZoom;

  override render(): TemplateResult {
    return html`
      <div class="dots"></div>
      <div
        class="stage"
        role="application"
        tabindex="0"
        aria-label=${t().canvas.title}
        aria-description=${t().canvas.help}
        ?data-dragging=${isDragging.value}
        @keydown=${this.onKey}
        @pointerdown=${this.onPress}
      >
        <div class="world">
          ${repeat(
            onScreen.value,
            ({ id }) => id,
            (agent) => this.renderPanel(agent),
          )}
          ${renderLinks(onScreen.value, shownBoxes.value)}
        </div>
      </div>
      ${marquee.value ? html`<div class="marquee" style=${boxStyle(marquee.value)}></div>` : nothing}
      <p class="for-readers" role="status">
        ${selected.value.map(({ name, state }) => `${name}, ${t().states[state]}`).join('; ')}
      </p>
    `;
  }

  private renderPanel(agent: Agent): unknown {
    const shown = shownBoxes.value.get(agent.id);
    // A panel left out of the focus keeps its size, so that its terminal is not resized for nothing.
    const box = shown ?? boxes.value.get(agent.id);
    return (
      box &&
      html`<el-panel
        style=${boxStyle(box)}
        .agent=${agent}
        ?inert=${!shown}
        ?selected=${selectedIds.value.includes(agent.id)}
        .fillsWindow=${focused.value.includes(agent)}
        .inView=${isInView(agent.id)}
        .zoom=${camera.value.zoom}
      ></el-panel>`
    );
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const measure = (): void => {
      const { offsetWidth: width, offsetHeight: height } = this;
      if (width !== viewport.peek().width || height !== viewport.peek().height)
        viewport.value = { x: 0, y: 0, width, height };
    };
    measure();
    this.onResize(this, measure);
    this.whileConnected(
      canvasRequest.subscribe((request) => request && queueMicrotask(() => void this.serve(request))),
    );
  }

  override updated(): void {
    this.panZoom ??= new PanZoom(this.stage, (view, moving) => this.draw(view, moving));
    this.panZoom.jumpTo(camera.value);
  }

  private draw({ x, y, zoom }: Camera, moving: boolean): void {
    this.world.classList.toggle('moving', moving);
    this.world.style.transform = `translate(${x}px, ${y}px) scale(${zoom})`;
    if (moving) this.dots.style.translate = `${x % DOT_SPACING}px ${y % DOT_SPACING}px`;
  }

  private async serve(request: CanvasRequest): Promise<void> {
    if (request !== canvasRequest.value) return;
    canvasRequest.value = null;
    if (request.action === 'reveal') return showPanels(request.agentIds, false);
    if (request.action !== 'take-keyboard') showPanels([request.agentId], true);
    await this.updateComplete;
    const panel = 'agentId' in request && this.panelOf(request.agentId);
    if (panel) await panel.takeCursor(request.action === 'find');
    else this.stage.focus();
  }

  private onKey(event: KeyboardEvent): void {
    // Only while the canvas itself has the keyboard, never a terminal, field or button inside it.
    if (event.composedPath()[0] !== this.stage) return;
    // Tab would reach the first panel, and select that one instead.
    const button = event.key === 'Tab' && !event.shiftKey && this.panelOf(current.value?.id)?.firstButton;
    if (!button) return onCanvasKey(event);
    event.preventDefault();
    button.focus();
  }

  private panelOf(agentId?: string): ElPanel | undefined {
    return [...this.renderRoot.querySelectorAll('el-panel')].find(({ agent }) => agent.id === agentId);
  }

  private onPress(event: PointerEvent): void {
    if (event.target !== this.stage || event.button !== 0) return;
    this.stage.focus();
    pressBackground(event);
  }

  static override styles = [
    baseStyles,
    linkStyles,
    css`
      :host {
        isolation: isolate;
        overflow: clip;
        user-select: none;
      }
      .dots {
        position: absolute;
        inset: -${DOT_SPACING}px;
        background: radial-gradient(color-mix(in srgb, var(--ink) 12%, var(--stage)) 0.8px, transparent 1.1px) 0 0 /
          ${DOT_SPACING}px ${DOT_SPACING}px var(--stage);
        will-change: translate;
      }
      .stage {
        position: absolute;
        inset: 0;
        outline: 0;
        touch-action: none;
      }
      .world {
        position: absolute;
        transform-origin: 0 0;
        transition: transform var(--calm);
      }
      .world.moving {
        transition: none;
        will-change: transform;
      }
      el-panel {
        position: absolute;
        transition: translate var(--calm);
      }
      el-panel[selected] {
        z-index: 2;
      }
      el-panel[inert] {
        visibility: hidden;
      }
      [data-dragging] {
        cursor: grabbing;
        el-panel {
          transition: none;
          pointer-events: none;
        }
      }
      .marquee {
        position: absolute;
        border: 1px solid var(--accent);
        border-radius: 3px;
        background: color-mix(in srgb, var(--accent) 12%, transparent);
      }
    `,
  ];
}
