import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { Info, Search, Trash2 } from 'lucide';
import type { Agent, SearchHit } from '../../agents/types.ts';
import { bringLabel, stateBadge, toolAndAccount } from '../parts/agent-labels.ts';
import { button, roveWithArrows, valueOf } from '../parts/controls.ts';
import { icon, toolButton } from '../parts/icon.ts';
import { bring } from '../state/agent-actions.ts';
import { attempt, run } from '../state/attempt.ts';
import { agents, onScreen, stored } from '../state/host-state.ts';
import { confirm, showDialog } from '../state/view-state.ts';
import { timeAgo } from '../text/format.ts';
import { t } from '../text/translate.ts';
import { DialogElement } from './dialog-element.ts';

const SECTIONS = ['live', 'sleeping', 'stored', 'unused'] as const;
type Section = (typeof SECTIONS)[number];

/** More rows than the sheet shows at once, and few enough to draw within a frame. */
const PAGE_ROWS = 15;
/** A thousand agents are then four clicks away. */
const PAGE_GROWTH = 4;

function sectionOf({ state, hasHistory }: Agent): Section {
  if (state === 'stored') return hasHistory ? 'stored' : 'unused';
  return state === 'sleeping' ? 'sleeping' : 'live';
}

/** The whole cast, and the only place where an agent can be forgotten. */
@customElement('el-roster')
export class ElRoster extends DialogElement {
  @property() query = '';
  /** By agent id; `null` when nothing is being searched. */
  @state() private hits: Map<string, SearchHit> | null = null;
  /** The query that `hits` answers. */
  @state() private answered = '';
  @state() private pages: Partial<Record<Section, number>> = {};

  protected get heading(): string {
    return t().roster.title;
  }

  protected renderContent(): TemplateResult {
    const text = t().roster;
    const shown = this.hits
      ? [...this.hits.keys()].flatMap((id) => agents.value.get(id) ?? [])
      : [...onScreen.value, ...stored.value];
    return html`${this.renderHeading()}
      <div class="sheet" @keydown=${(event: KeyboardEvent) => roveWithArrows(event, this.renderRoot, 'input, .bring')}>
        <label class="search row"
          >${icon(Search)}<input
            class="bare"
            aria-label=${text.search}
            placeholder=${text.search}
            autofocus
            autocomplete="off"
            spellcheck="false"
            .value=${this.query}
            @input=${(event: Event) => (this.query = valueOf(event))}
            @keydown=${this.onSearchKey}
        /></label>
        <div class="list" aria-busy=${this.answered !== this.query}>
          ${shown.length === 0 ? html`<p class="empty">${this.hits ? text.noMatch(this.answered) : text.none}</p>` : nothing}
          ${SECTIONS.map((section) =>
            this.renderSection(
              section,
              shown.filter((agent) => sectionOf(agent) === section),
            ),
          )}
        </div>
      </div>`;
  }

  private renderSection(section: Section, members: Agent[]): unknown {
    if (members.length === 0) return nothing;
    const text = t().roster;
    const pages = this.pages[section] ?? 1;
    const hidden = members.length - pages * PAGE_ROWS;
    const showMore = (): unknown => (this.pages = { ...this.pages, [section]: pages * PAGE_GROWTH });
    return html`<section aria-label=${text.sections[section]}>
      <div class="title row">
        <h3 class="caption">${text.sections[section]}</h3>
        <span class="grow small muted">${members.length}</span>
        ${this.hits ? nothing : this.renderForgetAll(section, members)}
      </div>
      <ul>
        ${repeat(
          members.slice(0, pages * PAGE_ROWS),
          ({ id }) => id,
          (agent) => this.renderRow(agent),
        )}
      </ul>
      ${hidden > 0 ? button(text.showMore(hidden), showMore, 'quiet small more') : nothing}
    </section>`;
  }

  private renderForgetAll(section: Section, members: Agent[]): unknown {
    const text = t().roster;
    if (section === 'stored') return button(text.forgetAll, () => this.forgetAll(members), 'quiet small');
    if (section !== 'unused') return nothing;
    return html`<button class="quiet small" title=${text.freeNamesHint} @click=${() => this.forget(members)}>
      ${text.freeNames}
    </button>`;
  }

  private renderRow(agent: Agent): TemplateResult {
    const text = t().roster;
    const isStored = agent.state === 'stored';
    const hit = this.hits?.get(agent.id);
    const about = agent.subject ?? agent.lastTask;
    const evidence =
      hit && hit.field !== 'name'
        ? hit
        : agent.lastDelivery && { field: 'delivery' as const, excerpt: agent.lastDelivery.summary };
    const note = evidence && evidence.excerpt !== about && `${text.fields[evidence.field]}: ${evidence.excerpt}`;
    return html`<li class="row" aria-label=${agent.name}>
      <div class="grow">
        <p class="row">
          <strong class="cut">${agent.name}</strong>${isStored ? nothing : stateBadge(agent)}<span
            class="cli cut small muted"
            >${toolAndAccount(agent)}${isStored ? ` · ${timeAgo(agent.since)}` : ''}</span
          >
        </p>
        ${about ? html`<p class="about cut">${about}</p>` : nothing}
        ${note ? html`<p class="cut small muted">${note}</p>` : nothing}
      </div>
      ${agent.hasHistory ? toolButton(Info, t().agent.details, () => this.showDetails(agent)) : nothing}
      ${isStored ? toolButton(Trash2, text.forget(agent.name), () => this.forgetOne(agent)) : nothing}
      ${button(bringLabel(agent), () => bring(agent), 'button bring')}
    </li>`;
  }

  override willUpdate(changed: PropertyValues): void {
    if (changed.has('query')) void this.search(this.query);
  }

  private async search(query: string): Promise<void> {
    const found = query.trim() ? (await attempt('roster.search', { query }))?.result : undefined;
    if (query !== this.query) return;
    this.answered = query;
    this.pages = {};
    this.hits = found ? new Map(found.map((hit) => [hit.agentId, hit])) : null;
  }

  /** Enter in the search field goes to the first agent found. */
  private onSearchKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing || !this.hits || this.answered !== this.query) return;
    event.preventDefault();
    this.renderRoot.querySelector<HTMLElement>('.bring')?.click();
  }

  private showDetails({ id: agentId }: Agent): void {
    showDialog({ kind: 'details', agentId, backTo: { kind: 'roster', query: this.query } });
  }

  private async forgetOne(agent: Agent): Promise<void> {
    if (await confirm(t().roster.confirmOne(agent.name))) this.forget([agent]);
  }

  private async forgetAll(members: Agent[]): Promise<void> {
    const text = t().roster;
    if ((await confirm(text.confirmAll(members.length))) && (await confirm(text.confirmAllAgain(members.length))))
      this.forget(members);
  }

  private forget(members: Agent[]): void {
    run('agent.forget', { agentIds: members.map(({ id }) => id) });
    this.renderRoot.querySelector('input')?.focus();
  }

  static override styles = [
    DialogElement.styles,
    css`
      dialog {
        --width: 500px;
        height: calc(100vh - 20px);
        max-height: none;
        margin: 10px 10px 10px auto;
      }
      .sheet {
        display: flex;
        flex: 1;
        flex-direction: column;
        min-height: 0;
      }
      .search {
        flex: none;
        height: 36px;
        margin: 0 16px 4px;
        padding: 0 10px;
        border-radius: 8px;
        background: var(--hover);
        color: var(--ink-3);
        &:focus-within {
          box-shadow: inset 0 0 0 1px var(--line-strong);
        }
      }
      .list {
        flex: 1;
        padding: 0 8px 12px;
        overflow: auto;
      }
      .title {
        position: sticky;
        top: 0;
        z-index: 1;
        height: 38px;
        padding: 8px 4px 0 12px;
        background: var(--raised);
        h3 {
          color: var(--ink-2);
          font-weight: 600;
        }
      }
      li.row {
        gap: 2px;
        min-height: 44px;
        padding: 8px 8px 8px 12px;
        border-radius: 8px;
        --icon: 15px;
        &:is(:hover, :focus-within) {
          background: var(--hover);
        }
        strong {
          flex: none;
          max-width: 55%;
        }
      }
      .about {
        color: var(--ink-2);
      }
      .bring {
        min-width: 68px;
        margin-left: 6px;
        scroll-margin: 50px;
      }
      .more {
        margin-left: 4px;
      }
    `,
  ];
}
