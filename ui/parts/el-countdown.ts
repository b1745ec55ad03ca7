import { customElement, property } from 'lit/decorators.js';
import { duration } from '../text/format.ts';
import { BaseElement } from './base-element.ts';

/** The time left until `until`, counted down each second. */
@customElement('el-countdown')
export class ElCountdown extends BaseElement {
  @property({ type: Number }) until = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    const timer = setInterval(() => this.requestUpdate(), 1000);
    this.whileConnected(() => clearInterval(timer));
  }

  override render(): string {
    return duration(this.until - Date.now());
  }
}
