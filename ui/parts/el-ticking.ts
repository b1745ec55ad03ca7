import { customElement, property } from 'lit/decorators.js';
import { BaseElement } from './base-element.ts';

/** Text that depends on the time of day, read again at each `interval`. */
@customElement('el-ticking')
export class ElTicking extends BaseElement {
  @property({ attribute: false }) text: () => string = () => '';
  @property({ type: Number }) interval = 1000;

  override connectedCallback(): void {
    super.connectedCallback();
    const timer = setInterval(() => this.requestUpdate(), this.interval);
    this.whileConnected(() => clearInterval(timer));
  }

  override render(): string {
    return this.text();
  }
}
