// Every command through the socket and the `elenco` command, with a usual roster and with ten times it.
import assert from 'node:assert/strict';
import { hostWithFakeCli, readyAgent } from '../support/fake-cli.ts';
import type { TestHost } from '../support/host.ts';
import { plainLine, writeLog } from '../support/load.ts';
import type { TestWindow } from '../support/test-window.ts';
import { until } from '../support/until.ts';
import { elapsedMs, percentile, report } from './figures.ts';

const SIZES = [
  { live: 3, stored: 100 },
  { live: 30, stored: 1000 },
];
const RUNS = 9;

/** By measure, its times at each size. */
const times = new Map<string, number[][]>();

async function populate(host: TestHost, { live, stored }: (typeof SIZES)[number]) {
  const window = await (await host.start()).window();
  await window.call('settings.update', { agents: { maxLiveAgents: 40 } });
  const hermes = await readyAgent(window, 'Hermes');
  for (let count = 1; count < live; count++) await readyAgent(window);
  for (let count = 0; count < stored; count++) {
    const { id: agentId } = await window.call('agent.create', {});
    // Dismissed before its CLI has started, with a task to be searched for.
    const task = window.call('agent.send', { agentId, text: `revisa ${plainLine(count)}` });
    await Promise.all([task, window.call('agent.dismiss', { agentIds: [agentId] })]);
  }
  await window.call('agent.send', { agentId: hermes.id, text: `run: cat ${writeLog(host.root, 1e6).file}` });
  await window.event('notice', ({ notice }) => notice.agentId === hermes.id);
  return { window, agentId: hermes.id };
}

type Time = (measure: string, work: () => unknown) => Promise<void>;

async function throughSocket(time: Time, host: TestHost, window: TestWindow, agentId: string, run: number) {
  const boxes = [...window.agents.values()].filter(({ state }) => state !== 'stored');
  const layout = {
    camera: null,
    boxes: Object.fromEntries(boxes.map(({ id }) => [id, { x: run, y: 0, width: 9, height: 9 }])),
  };
  const calls = {
    'project.open': { folder: host.folder },
    'project.layout': layout,
    'folder.list': { folder: host.root },
    'roster.list': {},
    'roster.search': { query: 'pagamento' },
    'agent.suggestName': {},
    'agent.deliveries': { agentId },
    'sentence.preview': { text: 'manda o ermes rodar os testes' },
    'sentence.say': { text: 'foco no ermes' },
    'settings.update': { theme: run % 2 ? 'dark' : 'light' },
    'terminal.watch': { agentId },
    'terminal.resize': { agentId, columns: 100 + run, rows: 30 },
    'terminal.unwatch': { agentId },
  };
  for (const [method, params] of Object.entries(calls)) await time(method, () => window.call(method, params));

  const name = `Novato ${run}`;
  let id = '';
  await time('agent.create', async () => ({ id } = await window.call('agent.create', {})));
  await time('agent.rename', () => window.call('agent.rename', { agentId: id, name }));
  await window.agent(name, 'ready');
  await time('agent.send', () => window.call('agent.send', { agentId: id, text: 'olá' }));
  await window.event('notice', ({ notice }) => notice.agentId === id);
  await time('agent.sleep, until its process is gone', () => window.call('agent.sleep', { agentId: id }));
  await time('agent.summon', () => window.call('agent.summon', { agentId: id }));
  await until('the recall', () => window.agents.get(id)?.state === 'ready');
  await time('agent.dismiss, until its process is gone', () => window.call('agent.dismiss', { agentIds: [id] }));
  await time('agent.forget', () => window.call('agent.forget', { agentIds: [id] }));
}

async function throughCommand(time: Time, host: TestHost, window: TestWindow) {
  const roster = [...window.agents.values()].map(({ name, state }) => ({ name, state }));
  const line = `${JSON.stringify({ text: 'manda o ermes rodar os testes', roster })}\n`;
  const commands: [string, string[], string?][] = [
    ['--version', ['--version']],
    ['list', ['list']],
    ['list --json', ['list', '--json']],
    ['say', ['say', 'foco no ermes']],
    ['link', ['link']],
    ['talk', ['talk', 'cancel']],
    ['parse, 1 line', ['parse'], line],
    ['parse, 20 lines', ['parse'], line.repeat(20)],
  ];
  for (const [title, args, input] of commands) {
    await time(`elenco ${title}`, async () => assert.equal((await host.run(args, { input })).status, 0));
  }
}

for (const [column, size] of SIZES.entries()) {
  const time: Time = async (measure, work) => {
    if (!times.has(measure))
      times.set(
        measure,
        SIZES.map(() => []),
      );
    times.get(measure)![column].push(await elapsedMs(work));
  };
  const host = hostWithFakeCli();
  try {
    const { window, agentId } = await populate(host, size);
    for (let run = 0; run < RUNS; run++) await throughSocket(time, host, window, agentId, run);
    for (let run = 0; run < RUNS; run++) await throughCommand(time, host, window);
    await time('elenco stop (once)', () => host.stop());
    await time('elenco list with no host (once)', () => host.run(['list']));
    await time('elenco serve, until its link (once)', () => host.start());
  } finally {
    await host.dispose();
  }
}

console.log(
  `Medians of ${RUNS}, with ${SIZES.map(({ live, stored }) => `${live} live and ${stored} stored`).join(' | ')}`,
);
for (const [measure, bySize] of times) {
  const target = /^elenco (list|list --json|say)$/.test(measure) ? '150 ms' : undefined;
  report(measure, `${bySize.map((samples) => percentile(samples, 50).toFixed(1)).join(' | ')} ms`, target);
}
