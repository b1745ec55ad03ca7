import { rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { expectRefusal, simulation } from './support/each-simulation.ts';

test('an agent with no name given gets a free one, in Claude Code, in the folder of the canvas', async () => {
  const cast = await simulation();
  const ids = await Promise.all([cast.create(), cast.create(), cast.create()]);
  expect(new Set(cast.manager.list().map(({ name }) => name)).size).toBe(3);
  expect(cast.manager.get(ids[0])).toMatchObject({ provider: 'claude', state: 'ready', account: null });
  expect(cast.run(ids[0]).order.installation.cwd).toBe(cast.folder);
});

test.each(['Perséfone', 'persefone', ' PERSEFONE ', 'Perse\u0301fone', 'Perse-fone'])(
  'a known name is never created twice, even when stored: %j',
  async (name) => {
    const cast = await simulation();
    const agentId = await cast.create({ name: 'Perséfone' });
    await cast.manager.dismiss(agentId);
    await expectRefusal(() => cast.create({ name }), { code: 'name-taken', name: 'Perséfone', agentId });
  },
);

test('fifty requests for one name at once make one agent', async () => {
  const cast = await simulation();
  await Promise.allSettled(Array.from({ length: 50 }, () => cast.create({ name: 'Hermes' })));
  expect(cast.manager.list()).toHaveLength(1);
  expect(cast.runs).toHaveLength(1);
});

test('names belong to a project, which is the real path of a folder', async () => {
  const cast = await simulation();
  symlinkSync(cast.folder, join(cast.root, 'link'));
  expect(cast.manager.projects.open(join(cast.root, 'link')).id).toBe(cast.project.id);
  await cast.create({ name: 'Hermes' });
  await cast.manager.create(cast.manager.projects.open(cast.root).id, { name: 'Hermes' });
  expect(cast.manager.list()).toHaveLength(2);
});

test.each([
  ['', 'empty'],
  [' ... ', 'empty'],
  ['Her\x1b[2Jmes', 'control-characters'],
  ['Her\nmes', 'control-characters'],
  ['a'.repeat(41), 'too-long'],
])('the invalid name %j is refused and leaves the roster whole', async (name, problem) => {
  const cast = await simulation();
  await expectRefusal(() => cast.create({ name }), { code: 'name-invalid', problem });
  expect(cast.manager.list()).toEqual([]);
});

test('a disabled or missing CLI is never the default, and asking for it says why', async () => {
  const cast = await simulation({ installed: ['claude', 'grok'], settings: { disabledProviders: ['claude'] } });
  await expectRefusal(() => cast.create({ provider: 'claude' }), { code: 'provider-disabled' });
  await expectRefusal(() => cast.create({ provider: 'codex' }), {
    code: 'provider-missing',
    searched: [expect.stringContaining('elenco-bin-')],
    npmPackage: 'codex-package',
  });
  expect(cast.manager.get(await cast.create()).provider).toBe('grok');
});

test('a deleted project or account folder is named, and the roster stays whole', async () => {
  const cast = await simulation();
  const account = cast.account('Trabalho');
  const agentId = await cast.create({ accountId: account.id });
  await cast.manager.dismiss(agentId);
  rmSync(account.folder, { recursive: true });
  await expectRefusal(() => cast.manager.summon(agentId), { code: 'folder-missing', folder: account.folder });
  rmSync(cast.folder, { recursive: true });
  await expectRefusal(() => cast.create(), { code: 'folder-missing', folder: cast.folder });
  expect(cast.manager.list()).toMatchObject([{ state: 'stored' }]);
});

test('live agents are capped, and a refused task is not queued', async () => {
  const cast = await simulation({ settings: { maxLiveAgents: 1 } });
  const stored = await cast.create();
  await cast.manager.dismiss(stored);
  await cast.create();
  await expectRefusal(() => cast.create(), { code: 'too-many-agents', limit: 1 });
  await expectRefusal(() => cast.send(stored, 'roda os testes'), { code: 'too-many-agents' });
  expect(cast.manager.get(stored)).toMatchObject({ state: 'stored', queue: [] });
});

test('keys typed at a starting panel reach the prompt, never a trust screen', async () => {
  const cast = await simulation();
  cast.control.startsReady = false;
  const agentId = await cast.create();
  cast.manager.terminals.input(agentId, 'olá\r');
  await cast.run(agentId).ask('trust', 'screen');
  cast.manager.terminals.input(agentId, '1');
  expect(cast.run(agentId).typed).toBe('1');
  await cast.run(agentId).signal({ type: 'idle' });
  expect(cast.run(agentId).typed).toBe('1olá\r');
});

test('renaming frees the old name and refuses a taken one', async () => {
  const cast = await simulation();
  const hermes = await cast.create({ name: 'Hermes' });
  await cast.create({ name: 'Atlas' });
  await expectRefusal(() => cast.manager.rename(hermes, 'atlas'), { code: 'name-taken' });
  cast.manager.rename(hermes, 'Faxina');
  await cast.create({ name: 'Hermes' });
  expect(cast.manager.list().map(({ name }) => name)).toEqual(['Faxina', 'Atlas', 'Hermes']);
});
