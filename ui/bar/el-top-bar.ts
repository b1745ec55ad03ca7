import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ChevronsUpDown, Search, Settings, Users } from 'lucide';
import { shortcutKeys, shortcutText } from '../keyboard/bindings.ts';
import { STATE_ICONS } from '../parts/agent-labels.ts';
import { BaseElement } from '../parts/base-element.ts';
import '../parts/el-menu.ts';
import { icon, toolButton } from '../parts/icon.ts';
import { PRESS_ACTIONS, projectCommands } from '../state/commands.ts';
import { needingUser, onScreen, project, projects } from '../state/host-state.ts';
import { enter, enterNextWaiting } from '../state/navigation.ts';
import { baseStyles } from '../styles/base.ts';
import { t } from '../text/translate.ts';

const MOST_NAMES = 4;
const TALLIED = ['working', 'ready', 'sleeping'] as const;

/** The project, who needs the user, and the ways to everything else. */
@customElement('el-top-bar')
export class ElTopBar extends BaseElement {
  override render(): TemplateResult {
    const text = t().top;
    const elsewhere = projects.value.reduce((sum, other) => sum + (other === project.value ? 0 : other.needingUser), 0);
    return html`<header class="row">
      <el-menu label=${text.projects(project.value?.name ?? '', elsewhere)} .commands=${projectCommands}>
        <img src="/icon.svg" alt="" width="20" height="20" /><strong class="cut"
          >${project.value?.name ?? 'Elenco'}</strong
        >
        ${elsewhere > 0 ? html`<span class="elsewhere">${elsewhere}</span>` : nothing}${icon(ChevronsUpDown)}
      </el-menu>
      <div class="cast row grow">${this.renderNeeds()}${this.renderTally()}</div>
      <button class="quiet search" @click=${PRESS_ACTIONS.palette}>
        ${icon(Search)}${text.search}${shortcutKeys('palette')}
      </button>
      <button class="quiet" title=${shortcutText('roster')} @click=${PRESS_ACTIONS.roster}>
        ${icon(Users)}${t().roster.title}
      </button>
      ${toolButton(Settings, t().settings.title, PRESS_ACTIONS.settings, 'settings')}
    </header>`;
  }

  private renderNeeds(): TemplateResult {
    const more = needingUser.value.length - MOST_NAMES;
    const hint = `${t().shortcuts.nextWaiting} (${shortcutText('nextWaiting')})`;
    return html`${needingUser.value
      .slice(0, MOST_NAMES)
      .map(
        ({ id, name, state }) =>
          html`<button
            class="need button ${state === 'waiting' ? 'attention' : 'danger'}"
            aria-label="${name}: ${t().states[state]}"
            title=${hint}
            @click=${() => enter(id)}
          >
            ${icon(STATE_ICONS[state])}<span class="cut">${name}</span>
          </button>`,
      )}${more > 0 ? html`<button class="need button" title=${hint} @click=${enterNextWaiting}>+${more}</button>` : nothing}`;
  }

  private renderTally(): unknown {
    return TALLIED.map((state) => {
      const count = onScreen.value.filter((agent) => agent.state === state).length;
      return count > 0
        ? html`<span class="tally badge" data-tone=${state === 'working' ? state : 'idle'}
            >${icon(STATE_ICONS[state])}${t().top.tally[state](count)}</span
          >`
        : nothing;
    });
  }

  static override styles = [
    baseStyles,
    css`
      header {
        gap: 4px;
        height: 46px;
        padding: 0 12px;
        border-bottom: 1px solid var(--line);
        background: var(--surface);
        user-select: none;
      }
      el-menu {
        flex: none;
        max-width: 260px;
        strong {
          margin-left: 2px;
          color: var(--ink);
        }
      }
      img {
        border-radius: 5px;
        box-shadow: 0 0 0 1px var(--line);
      }
      .elsewhere {
        min-width: 18px;
        padding: 0 5px;
        border-radius: 9px;
        background: var(--waiting-fill);
        color: var(--on-waiting);
        font-size: 11px;
        font-weight: 600;
        line-height: 18px;
        text-align: center;
      }
      .cast {
        flex-wrap: wrap;
        gap: 20px 6px;
        height: 32px;
        padding: 4px 10px;
        overflow: hidden;
      }
      .need {
        max-width: 140px;
        height: 24px;
        border-radius: 12px;
        font-size: var(--text-s);
        font-weight: 600;
        animation: rise var(--calm);
        --icon: 13px;
      }
      .tally {
        height: 24px;
        margin-left: 8px;
      }
      .search .keys {
        margin-left: 4px;
      }
    `,
  ];
}
