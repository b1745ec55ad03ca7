import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { exchangeStyles, renderExchange } from '../bar/exchange.ts';
import { phrases } from '../parts/phrases.ts';
import { attempt } from '../state/attempt.ts';
import { exchanges } from '../state/host-state.ts';
import { timeAgo } from '../text/format.ts';
import { t } from '../text/translate.ts';
import { DialogElement } from './dialog-element.ts';

@customElement('el-history')
export class ElHistory extends DialogElement {
  @state() private examples: string[] = [];

  protected get heading(): string {
    return t().history.title;
  }

  protected renderContent(): TemplateResult {
    const text = t().history;
    const rows = exchanges.value
      .toReversed()
      .map(
        (exchange) =>
          html`<li>
            ${renderExchange(exchange, true)}<span class="small muted"
              >${text.sources[exchange.source]} · ${timeAgo(exchange.at)}</span
            >
          </li>`,
      );
    return html`${this.renderHeading()}
      <div class="content" tabindex="0" autofocus>
        ${
          rows.length > 0
            ? html`<ol class="group">
                ${rows}
              </ol>`
            : html`<p class="muted">${text.none}</p>`
        }
        <section class="field">
          <h3 class="caption">${text.toTry}</h3>
          ${phrases(this.examples)}
        </section>
      </div>`;
  }

  override firstUpdated(): void {
    super.firstUpdated();
    void attempt('sentence.examples', {}).then((answer) => (this.examples = answer?.result ?? []));
  }

  static override styles = [
    DialogElement.styles,
    exchangeStyles,
    css`
      dialog {
        --width: 640px;
      }
      li {
        display: flex;
        gap: 12px;
      }
    `,
  ];
}
