import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Bell, Bot, Keyboard, KeyRound, Mic, SlidersHorizontal, SquareTerminal, X, type IconNode } from 'lucide';
import type { Settings } from '../../app/protocol/settings.ts';
import { DialogElement } from '../dialogs/dialog-element.ts';
import { recordingFor } from '../keyboard/bindings.ts';
import { roveWithArrows } from '../parts/controls.ts';
import { icon, toolButton } from '../parts/icon.ts';
import { settings } from '../state/host-state.ts';
import { dialogError, SETTINGS_PAGES, type SettingsPage } from '../state/view-state.ts';
import { t } from '../text/translate.ts';
import { accountsPage } from './accounts-page.ts';
import { agentsPage } from './agents-page.ts';
import { generalPage } from './general-page.ts';
import { noticesPage } from './notices-page.ts';
import { providersPage } from './providers-page.ts';
import { shortcutsPage } from './shortcuts-page.ts';
import { refreshMicrophones, voicePage } from './voice-page.ts';

const PAGES: Record<SettingsPage, [IconNode, (settings: Settings) => TemplateResult]> = {
  general: [SlidersHorizontal, generalPage],
  providers: [SquareTerminal, providersPage],
  accounts: [KeyRound, accountsPage],
  agents: [Bot, agentsPage],
  voice: [Mic, voicePage],
  notices: [Bell, noticesPage],
  shortcuts: [Keyboard, shortcutsPage],
};

/** Every change is saved as it is made. */
@customElement('el-settings')
export class ElSettings extends DialogElement {
  @property() page: SettingsPage = 'general';

  protected get heading(): string {
    return t().settings.title;
  }

  protected renderContent(): TemplateResult {
    const { pages } = t().settings;
    return html`<div class="split">
      <nav
        aria-label=${this.heading}
        @keydown=${(event: KeyboardEvent) => roveWithArrows(event, this.renderRoot, 'nav button')}
      >
        <h2>${this.heading}</h2>
        ${SETTINGS_PAGES.map((page) => this.renderTab(page))}
      </nav>
      <div class="page">
        <div class="heading row">
          <h2 class="grow">${pages[this.page]}</h2>
          ${toolButton(X, t().close, () => this.close())}
        </div>
        ${keyed(this.page, html`<div class="content">${settings.value ? PAGES[this.page][1](settings.value) : nothing}</div>`)}
      </div>
    </div>`;
  }

  private renderTab(page: SettingsPage): TemplateResult {
    const isOpen = page === this.page;
    return html`<button
      class="item"
      aria-current=${isOpen}
      tabindex=${isOpen ? 0 : -1}
      ?autofocus=${isOpen}
      @focus=${() => this.turnTo(page)}
      @click=${() => this.turnTo(page)}
    >
      ${icon(PAGES[page][0])}${t().settings.pages[page]}
    </button>`;
  }

  override firstUpdated(): void {
    super.firstUpdated();
    void refreshMicrophones();
    navigator.mediaDevices.addEventListener('devicechange', () => void refreshMicrophones(), { signal: this.removal });
    this.whileConnected(() => (recordingFor.value = null));
  }

  private turnTo(page: SettingsPage): void {
    if (page !== this.page) dialogError.value = null;
    this.page = page;
  }

  static override styles = [
    DialogElement.styles,
    css`
      dialog {
        --width: 860px;
        height: min(680px, 86vh);
        max-height: none;
        margin: auto;
      }
      .split {
        display: grid;
        flex: 1;
        grid-template: minmax(0, 1fr) / 196px minmax(0, 1fr);
        min-height: 0;
      }
      nav {
        padding: 10px;
        border-right: 1px solid var(--line);
        background: var(--surface-2);
        h2 {
          padding: 8px 10px 14px;
          font-size: var(--text-l);
        }
        .item {
          height: 32px;
          margin-bottom: 2px;
          font-weight: 500;
        }
      }
      .page {
        display: flex;
        flex-direction: column;
      }
      .heading {
        padding-left: 24px;
      }
      .content {
        gap: 20px;
        padding: 4px 24px 24px;
      }
      section.field {
        gap: 8px;
      }
      .intro {
        color: var(--ink-2);
      }
      .warning {
        color: var(--waiting);
      }
      .setting .segments {
        flex: none;
      }
      .setting > .row {
        flex: none;
        gap: 4px;
      }
      .setting + .field {
        margin-top: 10px;
      }
      .new-account {
        display: grid;
        grid-template-columns: 130px 1fr 1.6fr auto;
        align-items: end;
        gap: 8px;
        .button {
          height: 32px;
        }
      }
      .chord {
        min-width: 150px;
        justify-content: end;
      }
      .group > .compact {
        padding-block: 6px;
      }
      table.group {
        width: 100%;
        border-spacing: 0;
        overflow: hidden;
        > * {
          padding: 0;
        }
        th,
        td {
          padding: 10px 14px;
          font-weight: 500;
          text-align: center;
        }
        th:first-child {
          text-align: start;
        }
        tbody :is(th, td) {
          border-top: 1px solid var(--line);
        }
        input {
          vertical-align: middle;
        }
      }
    `,
  ];
}
