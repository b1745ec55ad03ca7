import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { hostWithFakeCli } from '../support/fake-cli.ts';
import type { TestHost } from '../support/host.ts';
import { agentsRunning, steadyPrinter, watchAll, writeLog } from '../support/load.ts';
import { usageOf } from '../support/processes.ts';
import { elapsedMs, report, reportTimes } from './figures.ts';
import { startTmux } from './tmux.ts';

const KEYS = process.env.ELENCO_BENCH_FULL ? 2000 : 400;
/** In none of the other agents' output. */
const KEY = '§';
const ECHO = 'stty raw -echo; cat';
const WARM_UP_MS = 1500;

interface Subject {
  pid: number;
  type(): void;
  stop(): Promise<unknown>;
}

const echoes = new EventEmitter();

async function elenco(host: TestHost, others: string[], allOnScreen: boolean): Promise<Subject> {
  // In the background, as users run it: like tmux's server it then has a session, and a share of the CPU, of its own.
  await host.link();
  const window = await host.window();
  const ids = await agentsRunning(window, [ECHO, ...others]);
  await watchAll(window, allOnScreen ? ids : ids.slice(0, 1));
  window.on('event', (event) => event.type === 'output' && event.data.includes(KEY) && echoes.emit('echo'));
  const frame = JSON.stringify({ method: 'terminal.input', params: { agentId: ids[0], data: KEY } });
  return { pid: host.address.pid!, type: () => window.socket.send(frame), stop: () => host.stop() };
}

async function tmux(host: TestHost, others: string[], allOnScreen: boolean): Promise<Subject> {
  const server = await startTmux(host, ECHO, allOnScreen ? Math.ceil(Math.sqrt(others.length + 1)) : 1);
  for (const command of others) {
    await server.run(allOnScreen ? 'split-window' : 'new-window', '-d', command, ';', 'select-layout', 'tiled');
  }
  const client = server.attach();
  client.onData((data) => data.includes(KEY) && echoes.emit('echo'));
  return { pid: server.pid, type: () => client.write(KEY), stop: server.stop };
}

async function measure(title: string, { pid, type, stop }: Subject, target?: string) {
  await sleep(WARM_UP_MS);
  const [before, startedAt] = [usageOf(pid), performance.now()];
  const samples = [];
  const memory = [];
  for (let key = 0; key < KEYS; key++) {
    samples.push(await elapsedMs(() => (type(), once(echoes, 'echo', { signal: AbortSignal.timeout(30_000) }))));
    // Uneven, so that keys do not keep step with the printers.
    await sleep(5 + ((key * 7) % 11));
    if (key % 50 === 0) memory.push(usageOf(pid).megabytes);
  }
  const share = (usageOf(pid).cpuSeconds - before.cpuSeconds) / ((performance.now() - startedAt) / 1000);
  await stop();
  reportTimes(title, samples, target);
  report(
    '  its server',
    `${(share * 100).toFixed(0)}% of a core, ${memory[0].toFixed(0)} MB at first, ${Math.max(...memory).toFixed(0)} MB at most`,
  );
}

const steady = (folder: string) => Array<string>(29).fill(steadyPrinter(folder));
const flood = (folder: string) => [...steady(folder).slice(1), `while :; do cat ${writeLog(folder, 5e6).file}; done`];
const cases = [
  ['29 others print 100 KB/s, off screen', steady, false, 'p99 10 ms, and no worse than tmux'],
  ['29 others print 100 KB/s, all on screen', steady, true, 'p99 10 ms, and no worse than tmux'],
  ['one of the 29 floods, all on screen', flood, true, 'p99 30 ms, memory bounded'],
] as const;

for (const [title, others, allOnScreen, target] of cases) {
  const host = hostWithFakeCli();
  try {
    await measure(`Key to echo, ${title}`, await elenco(host, others(host.root), allOnScreen), target);
    await measure('The same in tmux', await tmux(host, others(host.root), allOnScreen));
  } finally {
    await host.dispose();
  }
}
