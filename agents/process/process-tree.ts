import { randomUUID } from 'node:crypto';
import { uptime } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { processTable } from './process-table.ts';

/** Every process of one launch inherits this variable, which finds it even after its parent has gone. */
export const RUN_VARIABLE = 'ELENCO_RUN';

// Long enough for a CLI to save its conversation.
const GRACE_MS = 3000;
const POLL_MS = 25;

/** It opens with the uptime, so that older processes need not be looked at. */
export function newRunId(): string {
  return `${Math.floor(uptime())}-${randomUUID()}`;
}

/** Ends all that a launch started: asks first, then kills. `rootPid` is its first process, while that lives. */
export async function endRun(runId: string, rootPid?: number): Promise<void> {
  let remaining = await survivors(runId, rootPid === undefined ? [] : [rootPid]);
  signalAll(remaining, 'SIGTERM');
  const deadline = performance.now() + GRACE_MS;
  for (let wait = POLL_MS; remaining.length > 0 && performance.now() < deadline + GRACE_MS; wait *= 1.3) {
    await sleep(wait);
    const known = new Set(remaining);
    remaining = await survivors(runId, remaining);
    if (performance.now() > deadline) signalAll(remaining, 'SIGKILL');
    else
      signalAll(
        remaining.filter((pid) => !known.has(pid)),
        'SIGTERM',
      );
  }
}

async function survivors(runId: string, knownPids: number[]): Promise<number[]> {
  const table = await processTable(Number.parseInt(runId) || 0);
  const mark = `${RUN_VARIABLE}=${runId}`;
  const found = new Set(
    table.filter(({ pid, environment }) => environment.includes(mark) || knownPids.includes(pid)).map(({ pid }) => pid),
  );
  // A host started from inside an agent carries that agent's mark.
  found.delete(process.pid);
  // A Set visits what is added while iterating, so this reaches every generation.
  for (const ancestor of found) {
    for (const { pid, parent } of table) if (parent === ancestor && pid !== process.pid) found.add(pid);
  }
  return [...found];
}

function signalAll(pids: number[], signal: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      process.kill(pid, signal);
    } catch {
      // It ended by itself meanwhile.
    }
  }
}
