import type { Host } from './context.ts';

/** Long enough for a window to reload, and for `elenco say` to answer the question that the last `say` got. */
const LINGER_MS = 1000 * (Number(process.env.ELENCO_LINGER_SECONDS) || 45);
/** Agents get a few seconds to end before they are killed; past this, something is stuck and the next host reaps. */
const STOP_LIMIT_MS = 15_000;

/** Decides when the host's process ends: on a signal, on request, or once nothing has used it for a while. */
export class Lifetime {
  #idleTimer: NodeJS.Timeout | undefined;
  #stopping = false;

  /** A `kept` host stays until it is stopped. The `steps` of stopping run in order, each even if one before failed. */
  constructor(
    private readonly host: Pick<Host, 'clients' | 'log' | 'manager'>,
    public kept: boolean,
    private readonly steps: (() => unknown)[],
  ) {
    host.clients.on('disconnect', () => this.#leaveWhenIdle());
    this.#leaveWhenIdle();
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => void this.stop(signal));
    // A write past a file-size limit should fail like any other, instead of killing the process.
    process.on('SIGXFSZ', () => {});
    // One part's bug must not end thirty agents' work.
    process.on('uncaughtException', (error) => host.manager.emit('problem', error));
  }

  /** Whether anything needs the host, besides this many of its clients. */
  isNeeded(besidesClients = 0): boolean {
    return this.kept || this.host.clients.count > besidesClients || this.host.manager.terminals.count > 0;
  }

  async stop(reason: string): Promise<void> {
    if (this.#stopping) return;
    this.#stopping = true;
    const { log } = this.host;
    log.info(`stopping: ${reason}`);
    setTimeout(() => process.exit(1), STOP_LIMIT_MS);
    for (const step of [...this.steps, () => log.close()]) {
      try {
        await step();
      } catch (error) {
        log.error('while stopping', error);
      }
    }
    process.exit(0);
  }

  #leaveWhenIdle(): void {
    clearTimeout(this.#idleTimer);
    if (this.kept) return;
    this.#idleTimer = setTimeout(() => (this.isNeeded() ? this.#leaveWhenIdle() : void this.stop('idle')), LINGER_MS);
  }
}
