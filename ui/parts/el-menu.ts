import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import type { Command } from '../state/commands.ts';
import { baseStyles } from '../styles/base.ts';
import { BaseElement } from './base-element.ts';
import { roveWithArrows } from './controls.ts';
import { icon } from './icon.ts';

/** A button, whose content is slotted, that opens a list of commands. The list is built only while it is open. */
@customElement('el-menu')
export class ElMenu extends BaseElement {
  @property() label = '';
  @property({ attribute: false }) commands: () => Command[] = () => [];
  @state() private open = false;
  @query('[popover]') private popoverElement!: HTMLElement;

  override render(): TemplateResult {
    return html`
      <button
        class="quiet"
        part="button"
        popovertarget="menu"
        aria-haspopup="menu"
        aria-expanded=${this.open}
        aria-label=${this.label}
        title=${this.label}
      >
        <slot></slot>
      </button>
      <div
        id="menu"
        class="floating"
        popover
        role="menu"
        aria-label=${this.label}
        @beforetoggle=${this.onToggle}
        @keydown=${this.onKey}
      >
        ${this.open ? this.commands().map((command) => this.renderItem(command)) : nothing}
      </div>
    `;
  }

  private renderItem({ label, detail, icon: node, run }: Command): TemplateResult {
    const choose = (): void => {
      this.popoverElement.hidePopover();
      run();
    };
    return html`<button class="item" role="menuitem" tabindex="-1" @click=${choose}>
      ${icon(node)}<span class="label cut">${label}</span><span class="detail cut small muted">${detail}</span>
    </button>`;
  }

  private onToggle(event: ToggleEvent): void {
    this.open = event.newState === 'open';
    if (this.open) requestAnimationFrame(() => this.popoverElement.querySelector('button')?.focus());
  }

  private onKey(event: KeyboardEvent): void {
    if (event.key === 'Tab') this.popoverElement.hidePopover();
    roveWithArrows(event, this.popoverElement, 'button');
  }

  static override styles = [
    baseStyles,
    css`
      :host {
        display: inline-flex;
        min-width: 0;
      }
      [part='button'] {
        flex: 0 1 auto;
        min-width: 0;
      }
      [popover] {
        /* It is outside the canvas's zoom, which a panel's header makes up for. */
        zoom: calc(1 / var(--text-scale, 1));
        inset: auto;
        min-width: 220px;
        max-width: 420px;
        max-height: 70vh;
        margin: 6px 0;
        padding: 5px;
        border: 0;
        border-radius: var(--radius-m);
        color: var(--ink);
        position-area: bottom span-right;
        position-try-fallbacks:
          flip-inline,
          flip-block,
          flip-inline flip-block;
        animation: rise var(--quick);
      }
      .item {
        outline: 0;
        --icon: 15px;
      }
      .label {
        flex: none;
        max-width: 300px;
      }
      .detail {
        margin-left: auto;
      }
    `,
  ];
}
