import { SignalWatcher } from '@lit-labs/preact-signals';
import { LitElement } from 'lit';

/** Renders again when a signal it read changes, and ends its subscriptions when it leaves the page. */
export class BaseElement extends SignalWatcher(LitElement) {
  private cleanups: (() => void)[] = [];

  protected whileConnected(...cleanups: (() => void)[]): void {
    this.cleanups.push(...cleanups);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const cleanup of this.cleanups.splice(0)) cleanup();
  }
}
