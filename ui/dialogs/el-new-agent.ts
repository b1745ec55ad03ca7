import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { Folder } from 'lucide';
import { foldName } from '../../agents/names/fold.ts';
import { PROVIDER_LABELS, type Agent, type ProviderId } from '../../agents/types.ts';
import { dropdown, onSubmit, segments, settingRow, toggle, valueOf } from '../parts/controls.ts';
import { icon } from '../parts/icon.ts';
import { bring, createAgent } from '../state/agent-actions.ts';
import { attempt } from '../state/attempt.ts';
import { accounts, agents, enabledProviders, project } from '../state/host-state.ts';
import { t } from '../text/translate.ts';
import { DialogElement } from './dialog-element.ts';

@customElement('el-new-agent')
export class ElNewAgent extends DialogElement {
  @state() private provider = (enabledProviders.value.find(({ executable }) => executable) ?? enabledProviders.value[0])
    ?.id;
  /** `undefined` is the project's account and `null` the CLI's own default. */
  @state() private accountId: string | null | undefined;
  @state() private isolated = project.value?.isolate ?? false;
  @state() private suggestion = '';
  /** `null` while the field still holds the suggestion. */
  @state() private typedName: string | null = null;
  @state() private creating = false;
  @query('#name') private nameField!: HTMLInputElement;

  protected get heading(): string {
    return t().newAgent.title;
  }

  private get namesake(): Agent | undefined {
    const folded = this.typedName && !this.creating && foldName(this.typedName);
    return folded ? [...agents.value.values()].find(({ name }) => foldName(name) === folded) : undefined;
  }

  protected renderContent(): TemplateResult {
    const text = t().newAgent;
    const { namesake } = this;
    const isRepository = project.value?.isRepository ?? false;
    const action = namesake ? (namesake.state === 'stored' ? text.recall : text.goTo)(namesake.name) : text.create;
    return html`${this.renderHeading()}
      <form class="content" @submit=${onSubmit(() => (namesake ? bring(namesake) : this.create()))}>
        ${this.renderTool()}${this.renderAccount()}
        <div class="field">
          <label class="caption" for="name">${text.name}</label>
          <input
            id="name"
            autofocus
            autocomplete="off"
            spellcheck="false"
            placeholder=${this.suggestion}
            .value=${this.typedName ?? this.suggestion}
            @input=${(event: Event) => (this.typedName = valueOf(event))}
            @pointerdown=${() => (this.typedName ??= '')}
          />
          ${namesake ? html`<p class="small taken" role="alert">${text.taken(namesake.name)}</p>` : nothing}
        </div>
        ${settingRow(
          { name: text.isolate, hint: isRepository ? text.isolateHint : text.notRepository },
          toggle(this.isolated && isRepository, (on) => (this.isolated = on), { disabled: !isRepository }),
        )}
        <p class="folder row small muted">
          ${icon(Folder)}<span class="for-readers">${t().folder.title}</span><span>${project.value?.folder}</span>
        </p>
        ${this.renderButtons(html`<button class="button primary" ?disabled=${this.creating}>${action}</button>`)}
      </form>`;
  }

  private renderTool(): unknown {
    const options = enabledProviders.value.map(({ id }) => [id, PROVIDER_LABELS[id]] as const);
    if (options.length < 2) return nothing;
    const onChange = (provider: ProviderId | undefined): void => {
      this.provider = provider;
      this.accountId = undefined;
    };
    return html`<div class="field">
      <span class="caption">${t().newAgent.tool}</span
      >${segments(t().newAgent.tool, { value: this.provider, options, onChange })}
    </div>`;
  }

  private renderAccount(): unknown {
    const text = t().newAgent;
    const own = accounts.value.filter(({ provider }) => provider === this.provider);
    if (!this.provider || own.length === 0) return nothing;
    const options: [string | null | undefined, string][] = [
      [undefined, text.projectAccount],
      ...own.map(({ id, name }): [string, string] => [id, name]),
    ];
    if (project.value?.accounts[this.provider]) options.push([null, t().agent.defaultAccount]);
    return html`<label class="field"
      ><span class="caption">${text.account}</span
      >${dropdown({ value: this.accountId, options, onChange: (id) => (this.accountId = id) })}</label
    >`;
  }

  override firstUpdated(): void {
    super.firstUpdated();
    void this.suggest();
  }

  private async suggest(): Promise<void> {
    this.suggestion = (await attempt('agent.suggestName', {}))?.result ?? '';
    await this.updateComplete;
    if (this.typedName === null) this.nameField.select();
  }

  private async create(): Promise<void> {
    const { provider, accountId } = this;
    const name = this.typedName?.trim() || this.suggestion || undefined;
    const isolated = this.isolated && project.value?.isRepository;
    this.creating = true;
    this.creating = await createAgent({ provider, accountId, name, isolated }, this.native);
    if (!this.creating) this.nameField.focus();
  }

  static override styles = [
    DialogElement.styles,
    css`
      .taken {
        color: var(--waiting);
      }
      .folder {
        padding-top: 14px;
        border-top: 1px solid var(--line);
        overflow-wrap: anywhere;
        --icon: 14px;
      }
    `,
  ];
}
