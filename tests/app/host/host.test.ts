import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { basename, join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { hostWithFakeCli, promptsTaken, readyAgent } from '../../support/fake-cli.ts';
import { startHost, TestHost } from '../../support/host.ts';
import { until } from '../../support/until.ts';

let host: TestHost;
afterEach(() => host.dispose());

test('of several hosts that start at once, one serves and the rest say so', async () => {
  host = new TestHost();
  const rivals = Array.from({ length: 5 }, () => host.spawn(['serve']));
  const outcomes = rivals.map((rival) =>
    Promise.race([once(rival.stdout, 'data').then(() => 'serving'), once(rival, 'exit').then(([status]) => status)]),
  );
  expect((await Promise.all(outcomes)).sort()).toEqual([1, 1, 1, 1, 'serving']);
});

test('commands that each need a host, all at once, share one', async () => {
  host = new TestHost();
  const links = await Promise.all(Array.from({ length: 4 }, () => host.link()));
  expect(links.map((link) => new URL(link).origin)).toEqual(Array(4).fill(host.origin));
});

test('after a crash the host returns on the same port with the same secret, unless the port was taken', async () => {
  host = await startHost();
  const { port, secret } = host.address;
  await host.crash();
  await host.start();
  expect(host.address).toMatchObject({ port, secret });

  await host.stop();
  const squatter = createServer().listen(port, '127.0.0.1');
  await once(squatter, 'listening');
  await host.start().finally(() => squatter.close());
  expect(host.address.port).not.toBe(port);
  expect(host.address.secret).not.toBe(secret);
});

test('a background host stays for a window or an agent, and leaves when it has neither', async () => {
  host = hostWithFakeCli({ env: { ELENCO_LINGER_SECONDS: '0.5' } });
  const holder = host.spawn(['link']);
  const window = (await until('a host', () => host.window().catch(() => null)))!;
  await until('the command to end', () => holder.exitCode !== null);
  const { pid } = host.address;
  const { id } = await readyAgent(window);
  window.close();

  // Another host, started later with nothing to do, is the clock: by the time it has left, this one could have.
  const idle = new TestHost({ env: { ELENCO_LINGER_SECONDS: '0.5' } });
  await idle.link();
  await until('the idle host to leave', () => idle.address.pid === null).finally(() => idle.dispose());
  expect(host.address.pid).toBe(pid);

  const again = await host.window();
  await again.call('agent.dismiss', { agentIds: [id] });
  again.close();
  await until('the host to leave', () => host.address.pid === null);
});

test('`serve` takes over from a background host that nothing uses', async () => {
  host = new TestHost();
  await host.link();
  await host.start();
  expect(host.address.pid).toBe(host.process.pid);
});

test('every file is private, and the log holds no secret, link or prompt', async () => {
  host = hostWithFakeCli();
  mkdirSync(host.home, { mode: 0o755 });
  const window = await (await host.start()).window();
  const { id } = await readyAgent(window);
  await window.call('agent.send', { agentId: id, text: 'run: env > "$HOME/env" # senha do cofre' });
  await window.call('terminal.upload', { name: 'a.png', base64: 'AAAA' });
  await window.event('notice');
  const token = /ELENCO_AGENT_TOKEN=(.*)/.exec(readFileSync(join(host.env.HOME, 'env'), 'utf8'))![1];
  const shared = () => readdirSync(host.home).filter((name) => statSync(join(host.home, name)).mode & 0o077);
  expect(shared()).toEqual([]);
  await host.stop();
  expect(shared()).toEqual([]);

  const log = readFileSync(join(host.home, 'logs/host.log'), 'utf8');
  expect(log).toContain(`agent ${id} (claude) is working`);
  for (const secret of [host.address.secret, host.url.split('=')[1], token, 'senha']) expect(log).not.toContain(secret);
});

test('fifty clients that create the same name at once make one agent', async () => {
  host = await hostWithFakeCli().start();
  const windows = await Promise.all(Array.from({ length: 50 }, () => host.window()));
  const spellings = ['Ícaro', 'icaro', ' ICARO '];
  const results = await Promise.allSettled(
    windows.map((window, index) => window.call('agent.create', { name: spellings[index % 3] })),
  );
  expect(results.filter(({ reason }) => reason?.code === 'name-taken')).toHaveLength(49);
  expect(await windows[0].call('roster.list', {})).toHaveLength(1);
});

test("two windows on one project agree, and another project's window hears only the counts and notices", async () => {
  host = await hostWithFakeCli().start();
  const [first, second, other] = [
    await host.window(),
    await host.window(),
    await host.window(host.makeFolder('outro')),
  ];
  const { id } = await readyAgent(first, 'Hermes');
  const layout = { camera: null, boxes: { [id]: { x: 1, y: 2, width: 300, height: 200 } } };
  await first.call('project.layout', layout);
  expect((await second.event('layout')).layout).toEqual(layout);

  await second.call('terminal.watch', { agentId: id });
  await first.call('terminal.resize', { agentId: id, columns: 77, rows: 21 });
  await until('the new size', () => second.latest('screen')?.columns === 77);

  await second.call('agent.send', { agentId: id, text: 'olá' });
  await other.event('notice');
  await Promise.all([first.event('notice'), second.event('notice')]);
  await until('both windows to agree', () => JSON.stringify([...first.agents]) === JSON.stringify([...second.agents]));
  expect(promptsTaken(host)).toEqual(['olá']);
  expect(other.agents.size).toBe(0);
  expect(other.latest('projects')!.projects.map(({ onScreen }) => onScreen)).toEqual([1, 0]);

  await host.stop();
  expect((await (await (await host.start()).window()).event('canvas')).layout).toEqual(layout);
});

test('settings merge, reset with null, refuse a bad value whole, and survive a restart', async () => {
  host = await startHost();
  const window = await host.window();
  await window.call('settings.update', { language: 'en', shortcuts: { talk: 'F9', fit: 'F2' } });
  await window.call('settings.update', { agents: { hibernate: true }, shortcuts: { fit: null } });
  const bad = { theme: 'dark', agents: { hibernateAfterMinutes: 1 } };
  await expect(window.call('settings.update', bad)).rejects.toThrow('agents.hibernateAfterMinutes');
  await host.stop();

  const { settings } = await (await (await host.start()).window()).event('settings');
  expect(settings).toMatchObject({ language: 'en', theme: 'system', agents: { hibernate: true } });
  expect(settings.shortcuts).toEqual({ talk: 'F9' });
});

test('the folder picker lists folders and links to them, in natural order', async () => {
  host = await startHost();
  const home = host.env.HOME;
  for (const name of ['v10', 'v2', 'Água viva', '.hidden']) mkdirSync(join(home, name));
  writeFileSync(join(home, 'file'), '');
  symlinkSync(host.folder, join(home, 'link'));
  symlinkSync('loop', join(home, 'loop'));
  const window = await host.window();
  const { children, parent } = await window.call('folder.list', { folder: '~' });
  expect([parent, ...children.map(({ name }) => name)]).toEqual([host.root, 'Água viva', 'link', 'v2', 'v10']);
  await expect(window.call('folder.list', { folder: '~/file' })).rejects.toMatchObject({ code: 'folder-missing' });
});

test('a dropped file is saved in our folder under a name that is only text', async () => {
  host = await startHost();
  const window = await host.window();
  for (const [name, saved] of [
    ['../../$(id) ação;\n.png', '.._.._id_ação_.png'],
    ['..', 'file'],
  ]) {
    const file = await window.call('terminal.upload', { name, base64: btoa('bytes') });
    expect([file.startsWith(join(host.home, 'uploads/')), basename(file)]).toEqual([true, saved]);
    expect(readFileSync(file, 'utf8')).toBe('bytes');
  }
});
