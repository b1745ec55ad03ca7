import { SignalWatcher } from '@lit-labs/preact-signals';
import { LitElement } from 'lit';

/** Renders again when a signal it read changes, and ends its subscriptions when it leaves the page. */
export class BaseElement extends SignalWatcher(LitElement) {
  private connection = new AbortController();

  /** Aborted when the element leaves the page. */
  protected get removal(): AbortSignal {
    return this.connection.signal;
  }

  protected whileConnected(...cleanups: (() => void)[]): void {
    for (const cleanup of cleanups) this.removal.addEventListener('abort', () => cleanup());
  }

  protected onResize(element: Element, listener: () => void): void {
    const observer = new ResizeObserver(listener);
    observer.observe(element);
    this.whileConnected(() => observer.disconnect());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection.abort();
    this.connection = new AbortController();
  }
}
