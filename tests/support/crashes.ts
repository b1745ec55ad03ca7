import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import * as fc from 'fast-check';
import { promptsTaken } from './fake-cli.ts';
import type { TestHost } from './host.ts';
import { agentProcesses } from './processes.ts';
import type { TestWindow } from './test-window.ts';
import { until } from './until.ts';

/** A process that outlives both its terminal and its parent. */
const LEAVE_ORPHAN = "run: (trap '' HUP; sleep 600) < /dev/null > /dev/null 2>&1 &";
const LATEST_KILL_MS = 900;
const WORKERS = 3;

/**
 * Kills a busy host at seeded moments, and after each restart checks what it had promised. Resolves to how much was
 * acknowledged in all, and how many prompts were left `unconfirmed` for the user to decide.
 */
export async function crashRepeatedly(host: TestHost, crashes: number, seed: number) {
  const names = new Set<string>();
  const prompts = new Set<string>();
  let unconfirmed = 0;

  async function work(window: TestWindow, worker: string) {
    for (let round = 0; ; round++) {
      const { id: agentId, name } = await window.call('agent.create', { name: `${worker} ${round}` });
      names.add(name);
      for (const text of [`${LEAVE_ORPHAN} # ${name}`, `tarefa de ${name}`]) {
        await window.call('agent.send', { agentId, text });
        prompts.add(text);
      }
      await until(
        'the queue to empty',
        () => !window.agents.get(agentId)?.queue.length || window.socket.readyState > 1,
      );
      await window.call('agent.dismiss', { agentIds: [agentId] });
    }
  }

  async function check(window: TestWindow, orphans: number[]) {
    assert.doesNotMatch(readdirSync(host.home).join(), /damaged/);
    await until('the orphans to end', () => !agentProcesses(host).some((pid) => orphans.includes(pid)));
    const settled = () =>
      [...window.agents.values()].every(({ queue }) => queue.every((prompt) => prompt.status === 'unconfirmed'));
    await until('the queued prompts to be delivered', settled);

    const agents = await window.call('roster.list', {});
    const kept = new Set(agents.map(({ name }) => name));
    assert.deepEqual(
      [...names].filter((name) => !kept.has(name)),
      [],
      'lost agents',
    );
    const taken = promptsTaken(host);
    assert.equal(new Set(taken).size, taken.length, 'a prompt was sent twice');
    const waiting = agents.flatMap(({ queue }) => queue.map(({ text }) => text));
    const accounted = new Set([...taken, ...waiting]);
    assert.deepEqual(
      [...prompts].filter((text) => !accounted.has(text)),
      [],
      'lost prompts',
    );
    unconfirmed = waiting.length;
    await window.call('agent.dismiss', { agentIds: agents.map(({ id }) => id) });
  }

  let window = await (await host.start()).window();
  const moments = await fc.sample(fc.noBias(fc.integer({ min: 0, max: LATEST_KILL_MS })), { seed, numRuns: crashes });
  for (const [crash, moment] of moments.entries()) {
    const workers = Promise.allSettled(
      Array.from({ length: WORKERS }, (_, index) => work(window, `W${crash}-${index}`)),
    );
    await sleep(moment);
    await host.crash();
    for (const ended of await workers)
      assert.match((ended as PromiseRejectedResult).reason.message, /closed the connection/);
    const orphans = agentProcesses(host);
    window = await (await host.start()).window();
    await check(window, orphans);
  }
  await host.stop();
  assert.equal(agentProcesses(host).length, 0, 'orphans');
  return { agents: names.size, prompts: prompts.size, unconfirmed };
}
