import { readdirSync, readFileSync } from 'node:fs';

const TICKS_PER_SECOND = 100;

function read(pid: number, file: string) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** The live processes whose environment holds every one of these texts. */
export function processesWith(...marks: string[]) {
  const pids = readdirSync('/proc').map(Number).filter(Boolean);
  return pids.filter((pid) => marks.every((mark) => read(pid, 'environ').includes(mark)));
}

/** Everything that the agents of a test host started, however it has been orphaned. */
export const agentProcesses = ({ home }: { home: string }) => processesWith(`ELENCO_HOME=${home}\0`, 'ELENCO_RUN=');

export const commandLine = (pid: number) => read(pid, 'cmdline').replaceAll('\0', ' ').trim();

export function usageOf(pid: number) {
  const fields = read(pid, 'stat').split(') ')[1].split(' ');
  return {
    cpuSeconds: (Number(fields[11]) + Number(fields[12])) / TICKS_PER_SECOND,
    megabytes: Number(/VmRSS:\s+(\d+)/.exec(read(pid, 'status'))![1]) / 1024,
    descriptors: readdirSync(`/proc/${pid}/fd`).length,
  };
}
