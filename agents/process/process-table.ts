import { execFile } from 'node:child_process';
import { readdir, readFile } from 'node:fs/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { promisify } from 'node:util';

const TICKS_PER_SECOND = 100;
// With every file open at once the host may run out of descriptors, and a process that cannot be read looks gone.
const READS_AT_ONCE = 16;

export interface ProcessEntry {
  pid: number;
  parent: number;
  environment: string;
}

interface Scan {
  sinceUptime: number;
  table: Promise<ProcessEntry[]>;
}

let lastScan: Promise<unknown> = Promise.resolve();
let nextScan: Scan | undefined;

/**
 * The live processes, at least those started since this uptime, as of some moment after the call. Callers that come
 * while a scan runs share the next one: thirty agents that end together would otherwise each read the whole system.
 */
export function processTable(sinceUptime: number): Promise<ProcessEntry[]> {
  const scan: Scan = (nextScan ??= {
    sinceUptime,
    table: Promise.allSettled([lastScan, nextTurn()]).then((): Promise<ProcessEntry[]> => {
      nextScan = undefined;
      return readTable(scan.sinceUptime);
    }),
  });
  scan.sinceUptime = Math.min(scan.sinceUptime, sinceUptime);
  lastScan = scan.table;
  return scan.table;
}

async function readTable(sinceUptime: number): Promise<ProcessEntry[]> {
  if (process.platform === 'win32') return [];
  if (process.platform === 'linux') return linuxTable(sinceUptime);
  const { stdout } = await promisify(execFile)('ps', ['-axEww', '-o', 'pid=,ppid=,state=,command='], {
    maxBuffer: Infinity,
  });
  return [...stdout.matchAll(/^ *(\d+) +(\d+) +[^Z ].*$/gm)].map(([line, pid, parent]) => ({
    pid: Number(pid),
    parent: Number(parent),
    environment: line,
  }));
}

async function linuxTable(sinceUptime: number): Promise<ProcessEntry[]> {
  const read = (pid: string, file: string): Promise<string> =>
    readFile(`/proc/${pid}/${file}`, 'latin1').catch(() => '');
  const pids = (await readdir('/proc')).filter((name) => /^\d+$/.test(name));
  const entries: ProcessEntry[] = [];
  async function readRest(): Promise<void> {
    for (let pid = pids.shift(); pid !== undefined; pid = pids.shift()) {
      const stat = await read(pid, 'stat');
      // The fields after the command name, which may itself hold spaces and brackets: see proc_pid_stat(5).
      const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
      const isRecent = Number(fields[19]) / TICKS_PER_SECOND >= sinceUptime - 1;
      if (!isRecent || fields[0] === 'Z') continue;
      entries.push({ pid: Number(pid), parent: Number(fields[1]), environment: await read(pid, 'environ') });
    }
  }
  await Promise.all(Array.from({ length: READS_AT_ONCE }, readRest));
  return entries;
}
