import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { LayoutGrid, Minimize2, Minus, Plus, Scan } from 'lucide';
import { BaseElement } from '../parts/base-element.ts';
import { icon, toolButton } from '../parts/icon.ts';
import { unfocus } from '../state/navigation.ts';
import { focused } from '../state/view-state.ts';
import { baseStyles } from '../styles/base.ts';
import { t } from '../text/translate.ts';
import { camera, fitAll, tidy, zoomBy } from './arrangement.ts';
import { ZOOM_STEP } from './canvas-keys.ts';

@customElement('el-zoom-controls')
export class ElZoomControls extends BaseElement {
  override render(): TemplateResult {
    const text = t().canvas;
    const { zoom } = camera.value;
    if (focused.value.length > 0) {
      return html`<div><button class="quiet" @click=${unfocus}>${icon(Minimize2)}${text.backToAll}</button></div>`;
    }
    return html`<div>
      ${toolButton(Minus, text.zoomOut, () => zoomBy(1 / ZOOM_STEP))}
      <button class="quiet small percent" title=${text.actualSize} @click=${() => zoomBy(1 / zoom)}>
        ${Math.round(zoom * 100)}%
      </button>
      ${toolButton(Plus, text.zoomIn, () => zoomBy(ZOOM_STEP))} ${toolButton(Scan, t().shortcuts.fit, fitAll, 'fit')}
      ${toolButton(LayoutGrid, text.tidy, tidy)}
    </div>`;
  }

  static override styles = [
    baseStyles,
    css`
      div {
        display: flex;
        padding: 4px;
        border-radius: var(--radius-m);
        background: var(--raised);
        box-shadow:
          0 0 0 1px var(--line),
          var(--shadow-s);
        --icon: 15px;
      }
      .percent {
        width: 44px;
        padding: 0;
        font-variant-numeric: tabular-nums;
      }
    `,
  ];
}
