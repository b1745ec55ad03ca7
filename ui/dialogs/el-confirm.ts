import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { firstClickOnly } from '../parts/controls.ts';
import { confirmation, type Confirmation } from '../state/view-state.ts';
import { t } from '../text/translate.ts';
import { DialogElement } from './dialog-element.ts';

@customElement('el-confirm')
export class ElConfirm extends DialogElement {
  @property({ attribute: false }) question!: Confirmation;
  protected override readonly owner = confirmation;

  protected get heading(): string {
    return this.question.title;
  }

  protected renderContent(): TemplateResult {
    const agree = firstClickOnly(() => this.question.settle(true));
    return html`${this.renderHeading()}
      <div class="content">
        <p>${this.question.body}</p>
        <div class="buttons">
          <button class="button" autofocus @click=${this.close}>${t().cancel}</button>
          <button class="button danger" @click=${agree}>${this.question.action}</button>
        </div>
      </div>`;
  }

  protected override renderError(): unknown {
    return nothing;
  }

  protected override close(): void {
    this.question.settle(false);
  }

  static override styles = [
    DialogElement.styles,
    css`
      dialog {
        --width: 420px;
        margin-top: 28vh;
      }
      p {
        color: var(--ink-2);
      }
    `,
  ];
}
