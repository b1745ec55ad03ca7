import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { CornerDownRight, ListEnd, PackageCheck, Users, type IconNode } from 'lucide';
import type { Agent, Answer, Fall, Question } from '../../agents/types.ts';
import { bringLabel } from '../parts/agent-labels.ts';
import { BaseElement } from '../parts/base-element.ts';
import { button, firstClickOnly } from '../parts/controls.ts';
import '../parts/el-ticking.ts';
import { icon } from '../parts/icon.ts';
import { promptButtons, promptStatus } from '../parts/queued-prompt.ts';
import { bring } from '../state/agent-actions.ts';
import { run } from '../state/attempt.ts';
import { agents, hasProcess } from '../state/host-state.ts';
import { enter } from '../state/navigation.ts';
import { showDialog } from '../state/view-state.ts';
import { baseStyles } from '../styles/base.ts';
import { duration } from '../text/format.ts';
import { t } from '../text/translate.ts';
import { situationStyles } from './situation-styles.ts';

/**
 * The one thing most worth knowing about an agent now, with its buttons. In a panel it is a single line of fixed
 * height, because resizing a terminal would redraw the very dialog that the user is about to answer.
 */
@customElement('el-situation')
export class ElSituation extends BaseElement {
  @property({ attribute: false }) agent!: Agent;
  @property({ type: Boolean }) card = false;
  @state() private isCutShort = false;

  override render(): TemplateResult {
    const { question, fall, state } = this.agent;
    if (state === 'waiting' && question) return this.renderQuestion(question);
    if (state === 'fallen' && fall) return this.renderFall(fall);
    return this.card ? this.renderSummary() : this.renderWork();
  }

  private renderQuestion({ id, kind, text, options }: Question): TemplateResult {
    const agentId = this.agent.id;
    const labels = t().question;
    const answerButton = (label: string, answer: Answer, look = ''): TemplateResult =>
      html`<button
        class="button ${look}"
        title=${label}
        @click=${firstClickOnly(() => run('agent.answer', { agentId, questionId: id, answer }))}
      >
        <span class="cut">${label}</span>
      </button>`;
    const answers =
      kind === 'permission'
        ? [answerButton(labels.approve, { choice: 'yes' }, 'attention'), answerButton(labels.deny, { choice: 'no' })]
        : options.map((option, index) => answerButton(`${index + 1}. ${option}`, { choice: index + 1 }, 'option'));
    // A card has no terminal beside it, and nobody should approve what they could read only the start of.
    const needsTerminal = this.isCutShort || answers.length === 0;
    return html`<p class="text ${kind}" title=${text}>${text}</p>
      <div class="actions">
        ${needsTerminal ? button(labels.inTerminal, () => enter(agentId), 'button attention') : answers}
        ${this.renderQueueCount(0)}
      </div>`;
  }

  private renderFall({ cause, message, next }: Fall): TemplateResult {
    const agentId = this.agent.id;
    const text = t().fall;
    return html`<p class="text" title=${message}>
        <strong>${text.causes[cause]}.</strong> ${text.next[next.step]}
        ${next.step === 'user' ? nothing : html`<el-ticking .text=${() => duration(next.at - Date.now())}></el-ticking>`}
      </p>
      <div class="actions">
        ${button(t().agent.resume, () => run('agent.resume', { agentId }), 'button primary')}
        ${next.step === 'user' ? nothing : button(t().cancel, () => run('agent.leave', { agentId }))}
        ${this.renderQueueCount(0)}
      </div>`;
  }

  private renderSummary(): TemplateResult {
    const { agent } = this;
    const about = agent.subject ?? agent.lastTask;
    const hasRoomForDelivery = hasProcess(agent) && agent.queue.length === 0 && !agent.callerId;
    return html`<p class="text ${about ? 'about' : 'muted'}">${about ?? t().panel.noTask}</p>
      <div class="actions">
        ${hasProcess(agent) ? nothing : button(bringLabel(agent), () => bring(agent))}
        ${hasRoomForDelivery ? this.renderDelivery() : nothing} ${this.renderQueueCount(0)} ${this.renderCaller()}
      </div>`;
  }

  private renderWork(): TemplateResult {
    const { agent } = this;
    const [next] = agent.queue;
    const text = t().panel;
    if (next) {
      return html`${this.renderLine(ListEnd, promptStatus(next), next.text)}
        <div class="actions">${promptButtons(agent.id, next)}${this.renderQueueCount(1)}</div>`;
    }
    const task = agent.lastTask
      ? this.renderLine(CornerDownRight, text.task, agent.lastTask)
      : html`<p class="text small muted">${text.noTask}</p>`;
    return html`${this.renderDelivery() ?? task}${this.renderCaller()}`;
  }

  private renderDelivery(): TemplateResult | null {
    const { lastDelivery, state } = this.agent;
    return lastDelivery && state !== 'working'
      ? this.renderLine(PackageCheck, t().panel.delivered, lastDelivery.summary)
      : null;
  }

  private renderLine(node: IconNode, label: string, text: string): TemplateResult {
    return html`<button class="line small" title=${t().agent.details} @click=${this.showDetails}>
      ${icon(node)}<span class="label">${label}</span><span class="cut about">${text}</span>
    </button>`;
  }

  private renderQueueCount(alreadyShown: number): unknown {
    const { length } = this.agent.queue;
    return length > alreadyShown
      ? html`<button class="quiet small" @click=${this.showDetails}>${icon(ListEnd)}${t().queue.count(length)}</button>`
      : nothing;
  }

  private renderCaller(): unknown {
    const caller = this.agent.callerId ? agents.value.get(this.agent.callerId) : undefined;
    return caller
      ? html`<span class="caller row small"
          >${icon(Users)}<span class="cut">${t().panel.broughtBy(caller.name)}</span></span
        >`
      : nothing;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.card) this.onResize(this, () => this.measure());
  }

  override updated(): void {
    if (this.card) this.measure();
  }

  private measure(): void {
    const request = this.renderRoot.querySelector('.permission');
    this.isCutShort = request !== null && request.scrollHeight > request.clientHeight * 1.1;
  }

  private showDetails(): void {
    showDialog({ kind: 'details', agentId: this.agent.id });
  }

  static override styles = [baseStyles, situationStyles];
}
