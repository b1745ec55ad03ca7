import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { MAX_UNACKNOWLEDGED_CHARS } from '../../../app/server/terminal-stream.ts';
import { crashRepeatedly } from '../../support/crashes.ts';
import { hostWithFakeCli, promptsTaken, readyAgent } from '../../support/fake-cli.ts';
import type { TestHost } from '../../support/host.ts';
import { mirror } from '../../support/mirror.ts';
import { agentProcesses, commandLine } from '../../support/processes.ts';
import { until } from '../../support/until.ts';

let host: TestHost;
beforeEach(() => void (host = hostWithFakeCli()));
afterEach(() => host.dispose());

async function agentOnCanvas() {
  const window = await (await host.start()).window();
  return { window, agentId: (await readyAgent(window, 'Hermes')).id };
}

const orphanRuns = () => agentProcesses(host).some((pid) => commandLine(pid) === 'sleep 600');

test('killed at any moment, the host loses nothing acknowledged, repeats no prompt and leaves no orphan', async () => {
  expect((await crashRepeatedly(host, 6, 8)).prompts).toBeGreaterThan(0);
});

test.each([
  ['`elenco stop`', () => host.run(['stop'])],
  ['SIGTERM', () => host.process.kill()],
  ['`elenco stop` after a crash', () => host.crash().then(() => host.run(['stop']))],
])('%s ends everything that agents started', async (_how, end) => {
  const { window, agentId } = await agentOnCanvas();
  await window.call('agent.send', { agentId, text: "run: (trap '' HUP; sleep 600) &" });
  await until('the dev server', orphanRuns);
  await end();
  await until('the host to end', () => host.address.pid === null);
  expect(agentProcesses(host)).toEqual([]);
});

test('a stalled window holds back no agent and no other window, and then catches up with a screen', async () => {
  const { window, agentId } = await agentOnCanvas();
  const stalled = await host.window();
  const [screen, stalledScreen] = [await mirror(window, agentId), await mirror(stalled, agentId)];
  let received = 0;
  stalled.socket.on('message', (frame: Buffer) => (received += frame.length));
  stalled.socket.pause();

  await window.call('agent.send', { agentId, text: 'run: seq 1000000' });
  await window.event('notice');
  await until('the last line', () => screen().includes('1000000'));
  stalled.socket.resume();
  await until('the same screen', () => stalledScreen().join() === screen().join());
  expect(received).toBeLessThan(4 * MAX_UNACKNOWLEDGED_CHARS);
});

test('a killed window stops nothing, and the next one gets the screen as it was', async () => {
  const { window, agentId } = await agentOnCanvas();
  await mirror(window, agentId);
  await window.call('terminal.input', { agentId, data: 'meio rascunho' });
  window.socket.terminate();
  const next = await host.window();
  const screen = await mirror(next, agentId);
  await until('the draft', () => screen().includes('❯ meio rascunho'));
  expect(next.agents.get(agentId)?.state).toBe('ready');
});

test('a killed CLI is reported, and a prompt brings it back', async () => {
  const { window, agentId } = await agentOnCanvas();
  process.kill(agentProcesses(host)[0], 'SIGKILL');
  expect((await window.event('notice')).notice).toMatchObject({ kind: 'exited', agentId });
  await window.call('agent.send', { agentId, text: 'continua' });
  await until('the prompt', () => promptsTaken(host).includes('continua'));
});

test('while the disk takes no writes, orders are refused rather than lost, and all works again after', async () => {
  const { window, agentId } = await agentOnCanvas();
  const limitFileSize = (bytes: string) => execFileSync('prlimit', [`--pid=${host.process.pid}`, `--fsize=${bytes}:`]);
  const screen = await mirror(window, agentId);
  limitFileSize('1');
  await expect(window.call('agent.create', { name: 'Atlas' })).rejects.toThrow(/disco|disk/);
  await expect(window.call('agent.send', { agentId, text: 'recusado' })).rejects.toThrow(/disco|disk/);
  await expect(window.call('settings.update', { theme: 'dark' })).rejects.toThrow(/disco|disk/);
  await window.call('terminal.input', { agentId, data: 'ainda digito' });
  await until('the echo', () => screen().includes('❯ ainda digito'));

  limitFileSize('unlimited');
  await window.call('agent.send', { agentId, text: 'aceito' });
  await window.event('notice', ({ notice }) => notice.kind === 'finished');
  await host.crash();
  expect(await (await (await host.start()).window()).call('roster.list', {})).toMatchObject([{ name: 'Hermes' }]);
  expect(promptsTaken(host)).toEqual(['aceito']);
});

test('a host whose project was deleted under it says so, and serves the other projects', async () => {
  const { window, agentId } = await agentOnCanvas();
  rmSync(host.folder, { recursive: true });
  await expect(window.call('agent.create', {})).rejects.toThrow(host.folder);
  await window.call('agent.dismiss', { agentIds: [agentId] });
  expect((await readyAgent(await host.window(host.makeFolder('outro')))).state).toBe('ready');
});
