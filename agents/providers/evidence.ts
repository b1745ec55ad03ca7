/** Only ends the wait for a CLI that has frozen or dropped the input: a healthy one reacts in milliseconds. */
const PATIENCE_MS = 30_000;

/** Lets an adapter wait for something its CLI shows or reports, instead of for a delay. */
export class Evidence {
  readonly #waiters = new Set<() => void>();
  #closed = false;

  /** Call it whenever anything that a condition may read has changed. */
  changed(): void {
    for (const check of this.#waiters) check();
  }

  /** False when the limit passes or the session closes first. */
  until(condition: () => unknown, limitMs = PATIENCE_MS): Promise<boolean> {
    return new Promise((resolve) => {
      const end = (met: boolean): void => {
        clearTimeout(timer);
        this.#waiters.delete(check);
        resolve(met);
      };
      const check = (): void => {
        if (this.#closed) end(false);
        else if (condition()) end(true);
      };
      const timer = setTimeout(end, limitMs, false);
      this.#waiters.add(check);
      check();
    });
  }

  close(): void {
    this.#closed = true;
    this.changed();
  }
}
