import { setTimeout as sleep } from 'node:timers/promises';

/** Polls until `probe` gives something truthy. The limit only ends a failing test: it is not a timing check. */
export async function until<T>(what: string, probe: () => T | Promise<T>, limitMs = 60_000) {
  const deadline = Date.now() + limitMs;
  for (;;) {
    const value = await probe();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(20);
  }
}
