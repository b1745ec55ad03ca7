import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { uptime } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

/** Every process of one launch inherits this variable, which finds it even after its parent has gone. */
export const RUN_VARIABLE = 'ELENCO_RUN';

// Long enough for a CLI to save its conversation.
const GRACE_MS = 3000;
const POLL_MS = 25;
const TICKS_PER_SECOND = 100;

interface ProcessEntry {
  pid: number;
  parent: number;
  marked: boolean;
}

/** It opens with the uptime, so that older processes need not be looked at. */
export function newRunId(): string {
  return `${Math.floor(uptime())}-${randomUUID()}`;
}

/** Ends all that a launch started: asks first, then kills. `rootPid` is its first process, while that lives. */
export async function endRun(runId: string, rootPid?: number): Promise<void> {
  const deadline = performance.now() + GRACE_MS;
  let remaining = await survivors(runId, rootPid === undefined ? [] : [rootPid]);
  signalAll(remaining, 'SIGTERM');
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
  const table = await processTable(runId);
  const found = new Set(table.filter(({ pid, marked }) => marked || knownPids.includes(pid)).map(({ pid }) => pid));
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

async function processTable(runId: string): Promise<ProcessEntry[]> {
  const mark = `${RUN_VARIABLE}=${runId}`;
  if (process.platform === 'win32') return [];
  if (process.platform === 'linux') return linuxTable(mark, Number.parseInt(runId));
  const { stdout } = await promisify(execFile)('ps', ['-axEww', '-o', 'pid=,ppid=,state=,command='], {
    maxBuffer: Infinity,
  });
  return [...stdout.matchAll(/^ *(\d+) +(\d+) +[^Z ].*$/gm)].map(([line, pid, parent]) => ({
    pid: Number(pid),
    parent: Number(parent),
    marked: line.includes(mark),
  }));
}

async function linuxTable(mark: string, startedAtUptime: number): Promise<ProcessEntry[]> {
  const read = (pid: string, file: string): Promise<string> =>
    readFile(`/proc/${pid}/${file}`, 'latin1').catch(() => '');
  const pids = (await readdir('/proc')).filter((name) => /^\d+$/.test(name));
  const entries = await Promise.all(
    pids.map(async (pid) => {
      const stat = await read(pid, 'stat');
      // The fields after the command name, which may itself hold spaces and brackets: see proc_pid_stat(5).
      const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
      const isRecent = Number(fields[19]) / TICKS_PER_SECOND >= startedAtUptime - 1;
      if (!isRecent || fields[0] === 'Z') return [];
      return [{ pid: Number(pid), parent: Number(fields[1]), marked: (await read(pid, 'environ')).includes(mark) }];
    }),
  );
  return entries.flat();
}
