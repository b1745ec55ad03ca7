import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ArrowRight, MessageCircleQuestion, X } from 'lucide';
import type { Exchange, Pending } from '../../app/protocol/views.ts';
import type { Hearing } from '../../app/protocol/voice.ts';
import { BaseElement } from '../parts/base-element.ts';
import { button } from '../parts/controls.ts';
import { icon, toolButton } from '../parts/icon.ts';
import { run } from '../state/attempt.ts';
import { hearing, pending } from '../state/host-state.ts';
import { baseStyles } from '../styles/base.ts';
import { t } from '../text/translate.ts';
import { exchangeStyles, renderExchange } from './exchange.ts';
import { isBeingRead, latestExchange } from './latest-exchange.ts';
import { explainsLack, voiceState } from './talking.ts';
import { voiceLack } from './voice-lack.ts';

/** Up to this length a reply takes one line, and gets out of the pointer's way by itself. */
const BRIEF_REPLY = 60;

/** Above the command bar: what is being heard or typed, the app's question, its last reply, and what voice lacks. */
@customElement('el-tray')
export class ElTray extends BaseElement {
  /** What the typed sentence would do: empty when it is no command, `null` when nothing is typed. */
  @property({ attribute: false }) preview: string | null = null;

  override render(): TemplateResult {
    const rows = [this.renderLack(), pending.value && this.renderPending(pending.value), this.renderActivity()].filter(
      Boolean,
    );
    return html`<div class=${rows.length > 0 ? 'floating' : ''} role="status">${rows}</div>`;
  }

  private renderActivity(): TemplateResult | null {
    if (hearing.value?.transcript) return this.renderHearing(hearing.value);
    if (this.preview !== null) {
      return html`<div class="row preview ${this.preview ? '' : 'muted'}">
        ${icon(ArrowRight)}<span class="grow cut">${this.preview || t().bar.noCommandYet}</span
        >${this.preview ? html`<kbd>Enter</kbd>` : nothing}
      </div>`;
    }
    const latest = latestExchange.value;
    return latest && latest.outcome !== 'asked' && !voiceState.value.talking ? this.renderReply(latest) : null;
  }

  private renderReply(exchange: Exchange): TemplateResult {
    const { outcome, reply, examples } = exchange;
    const close = (): void => void (latestExchange.value = null);
    if (outcome === 'done' && reply.length <= BRIEF_REPLY && !reply.includes('\n') && examples.length === 0) {
      return html`<div class="row brief" @pointermove=${close}>${renderExchange(exchange, false)}</div>`;
    }
    return html`<div
      class="row result"
      @pointermove=${() => (isBeingRead.value = true)}
      @pointerleave=${() => (isBeingRead.value = false)}
    >
      ${renderExchange(exchange, false)}${toolButton(X, t().close, close)}
    </div>`;
  }

  private renderHearing({ transcript, understood, reply }: Hearing): TemplateResult {
    return html`<div class="hearing">
      <p class="transcript"><span>${transcript}</span></p>
      ${understood ? html`<p class="row understood">${icon(ArrowRight)}<span class="cut">${understood}</span></p>` : nothing}
      ${reply ? html`<p class="early-reply">${reply}</p>` : nothing}
    </div>`;
  }

  private renderPending({ id, text, options }: Pending): TemplateResult {
    const choose = (option: number | null) => () => run('sentence.choose', { pendingId: id, option });
    return html`<div class="row pending" data-tone="waiting">
      <span class="row toned">${icon(MessageCircleQuestion)}</span><strong class="question">${text}</strong>
      ${options.map((option, index) => button(option, choose(index)))} ${toolButton(X, t().cancel, choose(null))}
    </div>`;
  }

  private renderLack(): TemplateResult | null {
    const lack = explainsLack.value && voiceLack();
    if (!lack) return null;
    return html`<div class="row lack">
      <span class="row muted">${icon(lack.icon)}</span
      ><span class="grow">${lack.text}</span
      >${lack.control}${toolButton(X, t().close, () => (explainsLack.value = false))}
    </div>`;
  }

  static override styles = [
    baseStyles,
    exchangeStyles,
    css`
      .floating {
        max-height: 50vh;
        margin-bottom: 8px;
        overflow: auto;
        pointer-events: auto;
        animation: rise var(--quick);
        > * {
          gap: 10px;
          min-height: 40px;
          padding: 6px 8px 6px 16px;
        }
        > * + * {
          border-top: 1px solid var(--line);
        }
      }
      .floating:has(> :is(.brief, .hearing):only-child) {
        width: fit-content;
        max-width: 100%;
        margin-inline: auto;
        border-radius: 16px;
      }
      .floating > .brief {
        min-height: 32px;
        padding-right: 16px;
        .grow {
          display: flex;
          flex-direction: row-reverse;
          align-items: baseline;
          justify-content: start;
          gap: 10px;
        }
        .reply {
          flex: none;
        }
        .heard {
          overflow: hidden;
          text-overflow: ellipsis;
          white-space: nowrap;
        }
      }
      .preview kbd {
        margin-right: 6px;
      }
      .result {
        align-items: start;
        .exchange {
          padding: 5px 0;
        }
      }
      .floating > .hearing {
        padding: 12px 16px;
      }
      /* Reversed, so that a long dictation shows its newest lines. */
      .transcript {
        display: flex;
        flex-direction: column-reverse;
        max-height: 5lh;
        overflow: hidden;
        font-size: var(--text-l);
      }
      .understood {
        margin-top: 4px;
        color: var(--accent);
        --icon: 14px;
      }
      .early-reply {
        margin-top: 6px;
        white-space: pre-line;
        overflow-wrap: anywhere;
      }
      .floating > .pending {
        flex-wrap: wrap;
        gap: 6px;
        padding-block: 10px;
      }
      .question {
        flex: 1 1 240px;
        padding: 0 4px;
        font-weight: 500;
      }
      .lack {
        color: var(--ink-2);
        overflow-wrap: anywhere;
      }
    `,
  ];
}
