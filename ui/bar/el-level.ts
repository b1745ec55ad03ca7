import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { BaseElement } from '../parts/base-element.ts';
import { levels } from './talking.ts';

/** The microphone's recent loudness. An element of its own, so that nothing else renders thirty times a second. */
@customElement('el-level')
export class ElLevel extends BaseElement {
  override render(): TemplateResult[] {
    return levels.value.map((level) => html`<i style="scale: 1 ${Math.max(0.12, level * level)}"></i>`);
  }

  static override styles = css`
    :host {
      display: flex;
      flex: none;
      gap: 2px;
      height: 22px;
      contain: layout paint;
    }
    i {
      width: 2px;
      border-radius: 1px;
      background: var(--accent);
    }
  `;
}
