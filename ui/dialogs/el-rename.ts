import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { onSubmit } from '../parts/controls.ts';
import { attempt } from '../state/attempt.ts';
import { t } from '../text/translate.ts';
import { AgentDialog } from './agent-dialog.ts';

@customElement('el-rename')
export class ElRename extends AgentDialog {
  protected get heading(): string {
    return `${t().agent.rename} ${this.agent?.name ?? ''}`;
  }

  protected renderContent(): TemplateResult {
    return html`${this.renderHeading()}
      <form class="content" @submit=${onSubmit(({ name = '' }) => this.rename(name))}>
        <input
          name="name"
          aria-label=${t().newAgent.name}
          autofocus
          required
          autocomplete="off"
          spellcheck="false"
          value=${this.agent?.name ?? ''}
          @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
        />
        ${this.renderButtons(html`<button class="button primary">${t().agent.rename}</button>`)}
      </form>`;
  }

  private async rename(name: string): Promise<void> {
    if (await attempt('agent.rename', { agentId: this.agentId, name })) this.close();
  }
}
