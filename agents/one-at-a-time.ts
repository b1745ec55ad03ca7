/** Runs asynchronous work in the order it was given. A failure reaches its caller and does not stop the rest. */
export class OneAtATime {
  private last: Promise<unknown> = Promise.resolve();

  run<T>(work: () => Promise<T>): Promise<T> {
    const result = this.last.then(work);
    this.last = result.catch(() => undefined);
    return result;
  }

  /** Resolves when all the work given so far is done. */
  async settled(): Promise<void> {
    await this.last;
  }
}
