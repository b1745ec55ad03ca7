import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { Bell, CircleAlert, CircleCheck, Hand, Info, TriangleAlert, X, type IconNode } from 'lucide';
import { BaseElement } from '../parts/base-element.ts';
import { icon, toolButton } from '../parts/icon.ts';
import { baseStyles } from '../styles/base.ts';
import { t } from '../text/translate.ts';
import { closeToast, titleWithProject, toasts, type Toast } from './toasts.ts';

const LOOKS: Partial<Record<Toast['kind'], [tone: string, icon: IconNode]>> = {
  info: ['idle', Info],
  offer: ['idle', Bell],
  finished: ['ready', CircleCheck],
  waiting: ['waiting', Hand],
  fallen: ['fallen', TriangleAlert],
  problem: ['fallen', CircleAlert],
};

@customElement('el-toasts')
export class ElToasts extends BaseElement {
  override render(): TemplateResult {
    return html`<div role="log" aria-label=${t().notices.title}>
      ${repeat(
        toasts.value,
        ({ key }) => key,
        (toast) => this.renderToast(toast),
      )}
    </div>`;
  }

  private renderToast(toast: Toast): TemplateResult {
    const [tone, node] = LOOKS[toast.kind] ?? ['waiting', CircleAlert];
    const act = (): void => {
      closeToast(toast);
      toast.action?.run();
    };
    return html`<article class="floating" data-tone=${tone} data-kind=${toast.kind}>
      <span class="toned">${icon(node)}</span>
      <div class="grow">
        <p class="title">${titleWithProject(toast)}</p>
        ${toast.body ? html`<p class="body small muted">${toast.body}</p>` : nothing}
        ${toast.action ? html`<button class="action small" @click=${act}>${toast.action.label}</button>` : nothing}
      </div>
      ${toolButton(X, t().close, () => closeToast(toast))}
    </article>`;
  }

  static override styles = [
    baseStyles,
    css`
      [role='log'] {
        display: grid;
        gap: 8px;
      }
      article {
        display: flex;
        align-items: start;
        gap: 4px;
        min-width: 0;
        padding: 6px 4px 6px 12px;
        --icon: 15px;
        border-radius: var(--radius-m);
        animation: rise var(--calm);
      }
      .toned {
        display: flex;
        padding-top: 6px;
      }
      .grow {
        display: flex;
        flex-wrap: wrap;
        align-items: baseline;
        gap: 0 10px;
        padding: 5px 0 5px 6px;
        overflow-wrap: anywhere;
      }
      .body {
        flex: 1 1 auto;
        max-height: 12lh;
        overflow: hidden;
      }
      .action {
        color: var(--accent);
        font-weight: 600;
        &:hover {
          text-decoration: underline;
        }
      }
      .title {
        font-weight: 500;
        &:has(+ .body) {
          width: 100%;
        }
      }
      :is([data-kind='finished'], [data-kind='waiting'], [data-kind='fallen']) .body {
        display: -webkit-box;
        overflow: hidden;
        -webkit-box-orient: vertical;
        -webkit-line-clamp: 2;
        flex-basis: 150px;
      }
    `,
  ];
}
