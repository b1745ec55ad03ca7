import { existsSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { hostWithFakeCli, promptsTaken, readyAgent } from '../../support/fake-cli.ts';
import type { TestHost } from '../../support/host.ts';
import { until } from '../../support/until.ts';

let host: TestHost;
beforeEach(() => void (host = hostWithFakeCli()));
afterEach(() => host.dispose());

const roster = async (cwd?: string) => JSON.parse((await host.run(['list', '--json'], { cwd })).stdout);

test('wrong usage exits with 2, a missing folder with 1, and both name the cause on standard error', async () => {
  const cases: [string[], number, string][] = [
    [['lsit'], 2, "'lsit' is neither a command nor a folder"],
    [['list', '--jsno'], 2, '--jsno'],
    [['say'], 2, 'a sentence or --audio'],
    [['say', 'olá', '--audio', 'a.wav'], 2, 'a sentence or --audio'],
    [['talk', 'loudly'], 2, 'loudly'],
    [['./missing'], 1, join(host.folder, 'missing')],
    [['serve', 'missing'], 1, join(host.folder, 'missing')],
  ];
  for (const [args, status, cause] of cases) {
    expect(await host.run(args)).toEqual({ status, stdout: '', stderr: expect.stringContaining(cause) });
  }
  expect(await host.run(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('doctor') });
});

test('before any host has run, `list` is empty and `stop` succeeds, and neither leaves a file', async () => {
  expect(await roster()).toEqual([]);
  expect((await host.run(['stop'])).status).toBe(0);
  expect(existsSync(host.home)).toBe(false);
});

test('`say` starts a host, `stop` ends it, and `list` then shows the agent asleep without leaving one', async () => {
  expect(await host.run(['say', 'cria um agente chamado Hermes'])).toMatchObject({ status: 0, stderr: '' });
  await host.run(['say', 'manda', 'o', 'Hermes', 'rodar', 'os', 'testes']);
  await until('the prompt', () => promptsTaken(host).length > 0);
  await host.stop();
  expect(await roster()).toMatchObject([
    { name: 'Hermes', provider: 'claude', account: null, state: 'sleeping', lastTask: 'rodar os testes' },
  ]);
  expect(host.address.pid).toBeNull();
});

test('`say` of an unknown, unclear or refused sentence exits with 1 and changes nothing', async () => {
  await host.start();
  expect(await host.run(['say', 'que horas são'])).toMatchObject({ status: 1, stdout: '' });
  expect(await host.run(['say', 'chama o Hermes de volta'])).toMatchObject({ status: 1, stdout: '' });
  rmSync(join(host.bin, 'claude'));
  const refused = await host.run(['say', 'abre um agente', '--json']);
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('@anthropic-ai/claude-code') });
  expect(JSON.parse(refused.stdout)).toMatchObject({ outcome: 'refused', intents: [{ type: 'create' }] });
  expect(await roster()).toEqual([]);
});

test('for `say`, "ele" is the panel selected in the window', async () => {
  const window = await (await host.start()).window();
  await readyAgent(window, 'Atlas');
  const { id } = await readyAgent(window, 'Hermes');
  await window.call('window.state', { selectedAgentId: id, focused: false, visible: true });
  await host.run(['say', 'fecha ele']);
  expect(await roster()).toMatchObject([{ state: 'ready' }, { name: 'Hermes', state: 'stored' }]);
});

test("a roster belongs to the folder's real path, and listing another folder opens no project", async () => {
  const window = await (await host.start()).window();
  await readyAgent(window);
  symlinkSync(host.folder, join(host.root, 'atalho'));
  expect(JSON.parse((await host.run(['list', '--json', '-C', '../atalho'])).stdout)).toHaveLength(1);
  expect(await roster(host.makeFolder('outro'))).toEqual([]);
  expect(window.latest('projects')!.projects).toHaveLength(1);
});

test("a task's control characters do not reach the user's terminal", async () => {
  const window = await (await host.start()).window();
  const { id } = await readyAgent(window);
  await window.call('agent.send', { agentId: id, text: 'leia \x1b]0;título\x07 \x9b2J isto\ne aquilo' });
  for (const args of [['list'], ['list', '--json']]) {
    const { stdout } = await host.run(args);
    expect(stdout).toContain('título');
    expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
  }
});

test('`doctor` passes what works, and gives a fix for each miss', async () => {
  const window = await (await host.start()).window();
  await window.call('account.add', { provider: 'claude', name: 'Trabalho', folder: host.makeFolder('conta') });
  rmSync(join(host.root, 'conta'), { recursive: true });
  const { status, stdout, stderr } = await host.run(['doctor']);
  expect(stdout).toMatch(/^ok +Claude Code: 0\.0\.0 \(fake\)/m);
  expect(stdout).toMatch(/^fail +Account Trabalho .* is gone\n +fix: /m);
  expect(stdout).toMatch(/^fail +Speech model: .*\n +fix: run `elenco`/m);
  expect(stdout).toMatch(/^ok +Speech runtime/m);
  expect({ status, stderr }).toEqual({ status: 1, stderr: 'To fix: Account Trabalho (Claude Code), Speech model.\n' });

  rmSync(join(host.bin, 'claude'));
  writeFileSync(join(host.bin, 'claude'), '#!/bin/sh\necho no native binary >&2; exit 1', { mode: 0o755 });
  const broken = (await host.run(['doctor'])).stdout;
  expect(broken).toMatch(/^fail +Claude Code: .* does not run: no native binary\n +fix: npm install -g @anthropic/m);
  expect(broken).toContain(`none is usable; looked in ${host.bin}`);
});

test('a damaged database is set aside, and the command that its message offers brings the roster back', async () => {
  await readyAgent(await (await host.start()).window(), 'Hermes');
  expect((await host.run(['restore', join(host.home, 'host.json')])).stderr).toContain('not a whole Elenco database');
  await host.stop();
  writeFileSync(join(host.home, 'elenco.db'), 'garbage'.repeat(1000));

  const { status, stderr } = await host.run(['say', 'abre um agente']);
  expect(status).toBe(1);
  expect(readFileSync(/set aside as (\S+)\./.exec(stderr)![1], 'utf8')).toBe('garbage'.repeat(1000));
  const backup = /elenco restore "(.*)"/.exec(stderr)![1];
  expect((await host.run(['restore'])).stdout).toContain(backup);

  await host.start();
  expect(await host.run(['restore', backup])).toMatchObject({ status: 1, stderr: expect.stringContaining('stop') });
  await host.stop();
  expect((await host.run(['restore', backup])).status).toBe(0);
  expect(await roster()).toMatchObject([{ name: 'Hermes' }]);
});
