import { css, html, nothing, type CSSResultGroup, type TemplateResult } from 'lit';
import { query } from 'lit/decorators.js';
import { CircleAlert, X } from 'lucide';
import { BaseElement } from '../parts/base-element.ts';
import { icon, toolButton } from '../parts/icon.ts';
import { dialog, dialogError, showDialog } from '../state/view-state.ts';
import { baseStyles } from '../styles/base.ts';
import { formStyles } from '../styles/forms.ts';
import { t } from '../text/translate.ts';

/** A modal that is open for as long as `owner` keeps the value that it had when the element appeared. */
export abstract class DialogElement extends BaseElement {
  protected readonly owner: { peek(): unknown; subscribe(listener: (value: unknown) => void): () => void } = dialog;
  @query('dialog') protected native!: HTMLDialogElement;

  protected abstract get heading(): string;
  protected abstract renderContent(): unknown;

  override render(): TemplateResult {
    return html`<dialog
      class="floating"
      aria-label=${this.heading}
      @cancel=${this.onCancel}
      @pointerdown=${this.onPress}
    >
      <div class="frame">${this.renderContent()}${this.renderError()}</div>
    </dialog>`;
  }

  protected renderHeading(): TemplateResult {
    return html`<div class="heading row">
      <h2 class="grow cut">${this.heading}</h2>
      ${toolButton(X, t().close, () => this.close())}
    </div>`;
  }

  /** Cancel, followed by the button that goes ahead. */
  protected renderButtons(main: TemplateResult): TemplateResult {
    return html`<div class="buttons">
      <button type="button" class="button" @click=${this.close}>${t().cancel}</button>${main}
    </div>`;
  }

  protected renderError(): unknown {
    return dialogError.value
      ? html`<p class="refusal row problem" role="alert">
          ${icon(CircleAlert)}<span class="grow">${dialogError.value}</span>
        </p>`
      : nothing;
  }

  override firstUpdated(): void {
    const openedBy = this.owner.peek();
    this.native.showModal();
    // Closing at once, not on the next render, frees the page for whatever takes the cursor next.
    this.whileConnected(this.owner.subscribe((value) => value !== openedBy && this.native.close()));
  }

  protected close(): void {
    showDialog(null);
  }

  private onCancel(event: Event): void {
    event.preventDefault();
    this.close();
  }

  private onPress(event: Event): void {
    if (event.target !== this.native) return;
    event.preventDefault();
    this.close();
  }

  static override styles: CSSResultGroup = [
    baseStyles,
    formStyles,
    css`
      dialog {
        width: min(var(--width, 460px), 100vw - 32px);
        max-width: none;
        max-height: 78vh;
        margin: 12vh auto auto;
        padding: 0;
        overflow: hidden;
        border: 0;
        outline: 0;
        color: var(--ink);
        animation: rise var(--quick);
      }
      dialog::backdrop {
        background: var(--scrim);
      }
      .frame {
        display: flex;
        flex-direction: column;
        height: 100%;
        max-height: inherit;
      }
      .heading {
        flex: none;
        padding: 14px 12px 10px 20px;
        h2 {
          font-size: var(--text-l);
        }
      }
      .content {
        display: grid;
        flex: 1;
        grid-template-columns: minmax(0, 1fr);
        align-content: start;
        gap: 16px;
        min-height: 0;
        padding: 6px 20px 20px;
        overflow: auto;
        outline: 0;
      }
      .buttons {
        display: flex;
        justify-content: end;
        gap: 8px;
        .button {
          height: 32px;
          padding: 0 14px;
        }
      }
      .refusal {
        flex: none;
        padding: 10px 20px;
        border-top: 1px solid var(--line);
        background: color-mix(in srgb, var(--danger) 7%, transparent);
        overflow-wrap: anywhere;
      }
      .empty {
        padding: 36px 20px;
        color: var(--ink-3);
        text-align: center;
      }
    `,
  ];
}
