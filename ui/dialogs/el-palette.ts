import fuzzysort from 'fuzzysort';
import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { MessageSquare, Search, Users } from 'lucide';
import type { Agent } from '../../agents/types.ts';
import { shortcutKeys } from '../keyboard/bindings.ts';
import { stateLook } from '../parts/agent-labels.ts';
import { arrowTarget, valueOf } from '../parts/controls.ts';
import { icon } from '../parts/icon.ts';
import { bring } from '../state/agent-actions.ts';
import { run } from '../state/attempt.ts';
import {
  agentCommands,
  appCommands,
  createCommands,
  projectCommands,
  settingCommands,
  type Command,
} from '../state/commands.ts';
import { needingUser, needsUser, onScreen, stored } from '../state/host-state.ts';
import { current, showDialog } from '../state/view-state.ts';
import { t } from '../text/translate.ts';
import { DialogElement } from './dialog-element.ts';

type Item = Command & { group?: string; tone?: string };

const MOST_MATCHES = 14;
/** Lower scores are letters scattered over a label, which nobody meant. */
const WEAKEST_MATCH = 0.3;

function agentItem(agent: Agent): Item {
  const look = stateLook(agent);
  return {
    ...look,
    label: agent.name,
    detail: [look.label, agent.subject ?? agent.lastTask].filter(Boolean).join(' · '),
    run: () => bring(agent),
  };
}

@customElement('el-palette')
export class ElPalette extends DialogElement {
  @state() private query = '';
  @state() private active = 0;

  // Read once: a list that reordered itself as agents change state would put another item under Enter.
  private readonly listed = ElPalette.list();
  private readonly searchable = fuzzysort.snapshot([...this.listed, ...stored.value.map(agentItem)], { key: 'label' });
  private readonly settings = settingCommands();
  private items = this.listed;

  private static list(): Item[] {
    const text = t().palette;
    const inGroup = (group: string, items: Item[]): Item[] => items.map((item) => ({ ...item, group }));
    const chosen = current.value;
    return [
      ...inGroup(text.create, createCommands()),
      ...inGroup(
        t().roster.sections.live,
        [...needingUser.value, ...onScreen.value.filter((agent) => !needsUser(agent))].map(agentItem),
      ),
      ...(chosen
        ? inGroup(
            chosen.name,
            agentCommands(chosen).map((command) => ({ ...command, detail: chosen.name })),
          )
        : []),
      ...inGroup(text.actions, appCommands()),
      ...inGroup(text.projects, projectCommands()),
    ];
  }

  protected get heading(): string {
    return t().shortcuts.palette;
  }

  protected renderContent(): TemplateResult {
    return html`
      <div class="query row">
        ${icon(Search)}
        <input
          class="bare"
          role="combobox"
          aria-expanded="true"
          aria-controls="items"
          aria-activedescendant="item-${this.active}"
          aria-label=${this.heading}
          placeholder=${t().palette.placeholder}
          autofocus
          autocomplete="off"
          spellcheck="false"
          @input=${this.onInput}
          @keydown=${this.onKey}
        />
        <kbd>Esc</kbd>
      </div>
      <div id="items" role="listbox" aria-label=${this.heading}>
        ${this.items.map((item, index) => this.renderItem(item, index))}
      </div>
    `;
  }

  private renderItem(item: Item, index: number): TemplateResult {
    const opensGroup = !this.query && item.group !== this.items[index - 1]?.group;
    return html`${opensGroup ? html`<p class="caption" aria-hidden="true">${item.group}</p>` : nothing}
      <div
        id="item-${index}"
        class="row"
        role="option"
        aria-selected=${index === this.active}
        @pointermove=${() => (this.active = index)}
        @click=${() => this.choose(item)}
      >
        <span class="row toned" data-tone=${item.tone ?? 'idle'}>${icon(item.icon)}</span>
        <span class="label cut">${item.label}</span><span class="grow cut muted">${item.detail}</span>
        ${item.shortcut ? shortcutKeys(item.shortcut) : nothing}
      </div>`;
  }

  private onInput(event: Event): void {
    const text = (this.query = valueOf(event).trim());
    this.items = text ? this.find(text) : this.listed;
    this.active = 0;
    this.renderRoot.querySelector('#items')?.scrollTo(0, 0);
  }

  /** Best first: what is done at once, then a setting's page, then the two ways to use any text. */
  private find(query: string): Item[] {
    const options = { limit: MOST_MATCHES, threshold: WEAKEST_MATCH };
    const matches = [
      ...fuzzysort.go(query, this.searchable, options),
      ...fuzzysort.go(query, this.settings, { ...options, key: 'label' }),
    ];
    const text = t().palette;
    return [
      ...matches.slice(0, MOST_MATCHES).map(({ obj }) => obj),
      { label: text.say(query), icon: MessageSquare, run: () => run('sentence.say', { text: query }) },
      { label: text.searchRoster(query), icon: Users, run: () => showDialog({ kind: 'roster', query }) },
    ];
  }

  private onKey(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const item = this.items[this.active];
    if (event.key === 'Enter' && item) {
      event.preventDefault();
      return this.choose(item);
    }
    const target = arrowTarget(event, this.active, this.items.length);
    if (target === null) return;
    this.active = target;
    this.renderRoot.querySelector(`#item-${target}`)?.scrollIntoView({ block: 'nearest' });
  }

  private choose(item: Item): void {
    this.close();
    item.run();
  }

  static override styles = [
    DialogElement.styles,
    css`
      dialog {
        --width: 640px;
      }
      .query {
        flex: none;
        gap: 10px;
        height: 52px;
        padding: 0 16px;
        border-bottom: 1px solid var(--line);
        color: var(--ink-3);
        font-size: var(--text-l);
      }
      #items {
        max-height: 430px;
        padding: 6px;
        overflow: auto;
        scroll-padding: 34px 0 6px;
      }
      .caption {
        padding: 10px 10px 4px;
      }
      [role='option'] {
        gap: 10px;
        height: 36px;
        padding: 0 10px;
        border-radius: 8px;
        cursor: pointer;
      }
      [aria-selected='true'] {
        background: var(--hover);
      }
      .label {
        flex: none;
        max-width: 85%;
        font-weight: 500;
      }
    `,
  ];
}
