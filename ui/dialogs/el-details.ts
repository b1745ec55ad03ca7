import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Delivery } from '../../agents/types.ts';
import { stateBadge, toolAndAccount } from '../parts/agent-labels.ts';
import { promptButtons, promptStatus } from '../parts/queued-prompt.ts';
import { attempt } from '../state/attempt.ts';
import { showDialog, type Dialog } from '../state/view-state.ts';
import { timeAgo } from '../text/format.ts';
import { t } from '../text/translate.ts';
import { AgentDialog } from './agent-dialog.ts';

/** All that a panel has room for only one line of: subject, task, queue and deliveries. */
@customElement('el-details')
export class ElDetails extends AgentDialog {
  /** The dialog that this one was opened from. */
  @property({ attribute: false }) backTo?: Dialog;
  @state() private deliveries: Delivery[] | null = null;

  protected get heading(): string {
    return this.agent?.name ?? '';
  }

  protected renderContent(): unknown {
    const { agent, deliveries } = this;
    const text = t().details;
    const section = (title: string, body: unknown): unknown =>
      body
        ? html`<section class="field">
            <h3 class="caption">${title}</h3>
            ${body}
          </section>`
        : nothing;
    if (!agent) return this.renderHeading();
    const queue = agent.queue.map(
      (prompt) =>
        html`<li class="row">
          <div class="grow">
            <p class="small muted">${promptStatus(prompt)}</p>
            <p>${prompt.text}</p>
          </div>
          ${promptButtons(agent.id, prompt)}
        </li>`,
    );
    return html`${this.renderHeading()}
      <div class="content" tabindex="0" autofocus>
        <div class="row">${stateBadge(agent)}<span class="small muted">${toolAndAccount(agent)}</span></div>
        ${section(text.subject, agent.subject !== agent.lastTask && agent.subject && html`<p>${agent.subject}</p>`)}
        ${section(text.lastTask, agent.lastTask && html`<p>${agent.lastTask}</p>`)}
        ${section(
          t().queue.queued,
          queue.length > 0 &&
            html`<ul class="group">
              ${queue}
            </ul>`,
        )}
        ${section(
          text.deliveries,
          deliveries &&
            (deliveries.length > 0
              ? html`<ul class="group">
                  ${deliveries.map((delivery) => this.renderDelivery(delivery))}
                </ul>`
              : html`<p class="muted">${text.noDeliveries}</p>`),
        )}
      </div>`;
  }

  private renderDelivery({ summary, files, at }: Delivery): TemplateResult {
    return html`<li class="field">
      <p>${summary}</p>
      <div class="files row small muted">
        ${timeAgo(at)}${files.map((file) => html`<code class="cut">${file}</code>`)}
      </div>
    </li>`;
  }

  override firstUpdated(): void {
    super.firstUpdated();
    void attempt('agent.deliveries', { agentId: this.agentId }).then(
      (answer) => (this.deliveries = answer?.result ?? null),
    );
  }

  protected override close(): void {
    showDialog(this.backTo ?? null);
  }

  static override styles = [
    AgentDialog.styles,
    css`
      dialog {
        --width: 580px;
      }
      p {
        overflow-wrap: anywhere;
        white-space: pre-line;
      }
      .files {
        flex-wrap: wrap;
        gap: 4px 6px;
      }
      code {
        padding: 0 6px;
        border-radius: 4px;
        background: var(--hover);
        color: var(--ink-2);
      }
    `,
  ];
}
