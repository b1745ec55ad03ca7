import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { KeyRound, Unplug } from 'lucide';
import './bar/el-command-bar.ts';
import './bar/el-top-bar.ts';
import './canvas/el-canvas.ts';
import './canvas/el-welcome.ts';
import './canvas/el-zoom-controls.ts';
import { host } from './connection/host.ts';
import { renderDialog } from './dialogs/render-dialog.ts';
import './notices/el-toasts.ts';
import { BaseElement } from './parts/base-element.ts';
import { icon } from './parts/icon.ts';
import { onScreen, projectId, settings } from './state/host-state.ts';
import { confirmation, dialog } from './state/view-state.ts';
import { baseStyles } from './styles/base.ts';
import { t } from './text/translate.ts';

@customElement('el-app')
export class ElApp extends BaseElement {
  override render(): unknown {
    const status = host.status.value;
    const text = t().connection;
    if (status === 'locked') {
      return html`<main class="locked">
        ${icon(KeyRound)}
        <h1>${text.locked}</h1>
        <p class="muted">${text.openAgain} <code>elenco</code></p>
      </main>`;
    }
    // Drawn before the settings arrive, it would flash in the wrong language and theme.
    if (!settings.value && status !== 'lost') return nothing;
    return html`
      <el-top-bar></el-top-bar>
      <main class=${status}>
        <h1 class="for-readers">Elenco</h1>
        ${projectId.value ? keyed(projectId.value, html`<el-canvas></el-canvas>`) : nothing}
        ${projectId.value && onScreen.value.length === 0 ? html`<el-welcome></el-welcome>` : nothing}
        <el-command-bar ?besideZoom=${onScreen.value.length > 0}></el-command-bar>
        ${onScreen.value.length > 0 ? html`<el-zoom-controls></el-zoom-controls>` : nothing}
        <el-toasts></el-toasts>
        ${
          status === 'lost'
            ? html`<p class="banner floating row" role="alert">
                <span class="row problem">${icon(Unplug)}</span><strong>${text.lost}</strong
                ><span class="muted">${text.retrying} <code>elenco</code></span>
              </p>`
            : nothing
        }
      </main>
      ${dialog.value ? keyed(dialog.value, renderDialog(dialog.value)) : nothing}
      ${confirmation.value ? keyed(confirmation.value, html`<el-confirm .question=${confirmation.value}></el-confirm>`) : nothing}
    `;
  }

  static override styles = [
    baseStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        height: 100vh;
      }
      main {
        position: relative;
        flex: 1;
        overflow: clip;
      }
      main > * {
        position: absolute;
      }
      el-canvas {
        inset: 0;
      }
      el-welcome {
        inset: 0 0 72px;
      }
      .lost el-canvas {
        opacity: 0.45;
        pointer-events: none;
      }
      el-zoom-controls {
        bottom: 22px;
        left: 20px;
      }
      /* Between a panel's header and its footer, so that a notice covers no button. */
      el-toasts {
        top: 64px;
        right: 30px;
        width: 340px;
      }
      .banner {
        top: 16px;
        left: 50%;
        width: max-content;
        max-width: 94%;
        padding: 10px 16px;
        translate: -50%;
      }
      code {
        padding: 2px 6px;
        border-radius: 4px;
        background: var(--hover);
        color: var(--ink);
      }
      .locked {
        display: grid;
        place-content: center;
        justify-items: center;
        gap: 10px;
        --icon: 28px;
        > * {
          position: static;
        }
        h1 {
          font-size: var(--text-xl);
        }
      }
    `,
  ];
}
