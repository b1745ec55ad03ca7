import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { crashRepeatedly } from '../support/crashes.ts';
import { hostWithFakeCli, promptsTaken, readyAgent } from '../support/fake-cli.ts';
import type { TestHost } from '../support/host.ts';
import { watchAll } from '../support/load.ts';
import { agentProcesses, usageOf } from '../support/processes.ts';
import { until } from '../support/until.ts';
import { report } from './figures.ts';

const FULL = Boolean(process.env.ELENCO_BENCH_FULL);
const IDLE_SECONDS = FULL ? 120 : 20;
/** Past the first backup, and V8's tidying up after the start. */
const SETTLE_MS = 15_000;
const CYCLES = FULL ? 2000 : 200;
const CRASHES = FULL ? 200 : 20;
const AT_ONCE = 4;
const READINGS = 5;

async function idle(host: TestHost) {
  const window = await (await host.start()).window();
  const ids = [];
  while (ids.length < 30) ids.push((await readyAgent(window)).id);
  await watchAll(window, ids);
  await sleep(SETTLE_MS);
  const before = usageOf(host.process.pid!);
  await sleep(IDLE_SECONDS * 1000);
  const { cpuSeconds, megabytes } = usageOf(host.process.pid!);
  const percent = ((cpuSeconds - before.cpuSeconds) / IDLE_SECONDS) * 100;
  const figure = `${percent.toFixed(2)}% of a core over ${IDLE_SECONDS} s, ${megabytes.toFixed(0)} MB`;
  report('Host with 30 idle agents on screen', figure, '0.3%, 200 MB');
}

async function cycles(host: TestHost) {
  const window = await (await host.start()).window();
  let started = 0;
  async function cycle() {
    const { id: agentId, name } = await window.call('agent.create', { name: `Agente ${++started}` });
    await window.call('terminal.watch', { agentId });
    await window.call('agent.send', { agentId, text: `tarefa de ${name}` });
    await window.event('notice', ({ notice }) => notice.agentId === agentId);
    await window.call('agent.dismiss', { agentIds: [agentId] });
    await window.call('agent.summon', { agentId });
    await until('the recall', () => window.agents.get(agentId)?.state === 'ready');
    await window.call('terminal.unwatch', { agentId });
    await window.call('agent.dismiss', { agentIds: [agentId] });
  }

  const readings = [];
  for (let reading = 1; reading <= READINGS; reading++) {
    const worker = async () => {
      while (started < (CYCLES * reading) / READINGS) await cycle();
    };
    await Promise.all(Array.from({ length: AT_ONCE }, worker));
    readings.push({ ...usageOf(host.process.pid!), processes: agentProcesses(host).length });
  }
  assert.equal(promptsTaken(host).length, CYCLES);
  const series = (what: 'megabytes' | 'descriptors' | 'processes') =>
    readings.map((one) => Math.round(one[what])).join(', ');
  report(
    `${CYCLES} create / prompt / dismiss / recall cycles, read every ${CYCLES / READINGS}`,
    `${series('megabytes')} MB; ${series('descriptors')} descriptors; ${series('processes')} agent processes`,
    'flat',
  );
}

async function crashes(host: TestHost) {
  const { agents, prompts, unconfirmed } = await crashRepeatedly(host, CRASHES, 2027);
  report(
    `kill -9 at ${CRASHES} seeded moments`,
    `${agents} agents and ${prompts} prompts acknowledged, none lost or repeated, no orphan; ${unconfirmed} prompts left for the user to confirm`,
  );
}

for (const measure of [idle, cycles, crashes]) {
  const host = hostWithFakeCli();
  await measure(host).finally(() => host.dispose());
}
