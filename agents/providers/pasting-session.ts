import { Composer, type ComposerOptions } from './composer.ts';
import { Evidence } from './evidence.ts';
import type { Environment, LaunchRequest, Screen } from './provider.ts';
import { StateReporter } from './state-reporter.ts';

/** What sessions share when their CLI takes prompts only through its own prompt field. */
export abstract class PastingSession {
  protected readonly evidence = new Evidence();
  protected readonly reporter = new StateReporter((signal) => this.request.emit(signal));
  protected screen!: Screen;
  protected composer!: Composer;
  /** How many prompts the CLI has confirmed. */
  protected receipts = 0;

  /** `key` is the conversation that `args` open. */
  constructor(
    readonly args: string[],
    readonly env: Environment,
    private key: string,
    protected readonly request: LaunchRequest,
  ) {}

  close(): void {
    this.reporter.cancel();
    this.evidence.close();
  }

  protected watch(screen: Screen, options: ComposerOptions): void {
    this.screen = screen;
    this.composer = new Composer(screen, this.evidence, options);
    this.request.emit({ type: 'conversation', key: this.key });
  }

  protected followConversation(key: string): void {
    if (key === this.key) return;
    this.key = key;
    this.request.emit({ type: 'conversation', key });
  }
}
