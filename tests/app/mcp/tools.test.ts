import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { simulation } from '../../agents/support/each-simulation.ts';
import { settle, type Simulation } from '../../agents/support/simulation.ts';
import { serveTools } from './tool-server.ts';

let cast: Simulation;
let tools: Awaited<ReturnType<typeof serveTools>>;
let hermes: string;
let atlas: string;

beforeEach(async () => {
  cast = await simulation({ installed: ['claude', 'codex'] });
  tools = await serveTools(cast);
  hermes = await cast.create({ name: 'Hermes' });
  atlas = await cast.create({ name: 'Atlas', task: 'revisa o pagamento' });
});
afterEach(() => tools.close());

test('no tool answers a permission, forgets an agent or names a project', async () => {
  const { client } = await tools.as(hermes);
  expect(client.getServerVersion()?.name).toBe('elenco');
  expect((await client.listTools()).tools.map(({ name }) => name).sort()).toEqual([
    'bring_agents',
    'dismiss_agent',
    'list_agents',
    'message_agent',
    'note_delivery',
    'note_subject',
    'read_agent',
  ]);
});

test('one call brings several colleagues and tells the caller to end its turn', async () => {
  const { call } = await tools.as(hermes);
  const { text } = await call('bring_agents', { agents: [{ name: 'Circe', cli: 'codex', task: 'faz a tela' }, {}] });
  expect(JSON.parse(text)).toMatchObject({
    agents: [{ name: 'Circe', cli: 'codex', broughtBy: 'Hermes' }, { cli: 'claude' }],
    next: expect.stringContaining('End your turn'),
  });
  expect(await call('dismiss_agent', { name: 'circe' })).toEqual({ text: 'Dismissed.', failed: false });
});

test('any agent reads the cast, and notes are kept for the agent whose token sent them', async () => {
  const [asHermes, asAtlas] = [await tools.as(hermes), await tools.as(atlas)];
  await asAtlas.call('note_subject', { subject: 'Pix\x1b[2J' });
  await asAtlas.call('note_delivery', { summary: 'Estorno parcial', files: ['pix.ts'] });
  await cast.run(atlas).finish('Revisado.');
  expect(JSON.parse((await asHermes.call('read_agent', { name: 'Atlas' })).text)).toMatchObject({
    ...{ subject: 'Pix [2J', lastTask: 'revisa o pagamento', lastReply: 'Revisado.' },
    deliveries: [{ summary: 'Estorno parcial', files: ['pix.ts'] }],
  });
  expect(JSON.parse((await asHermes.call('list_agents', { query: 'estorno' })).text).agents).toMatchObject([
    { name: 'Atlas' },
  ]);
  expect((await asHermes.call('note_subject', { subject: 'x', name: 'Atlas' })).failed).toBe(true);
  expect(cast.manager.get(hermes).subject).toBeNull();
});

test('a message waits while its addressee has a dialog up, and never opens with its own text', async () => {
  const { call } = await tools.as(atlas);
  await call('bring_agents', { agents: [{ name: 'Circe' }] });
  await settle();
  await cast.run(atlas).ask();
  const circe = await tools.as(cast.manager.colleagues.find(atlas, 'Circe'));
  await circe.call('message_agent', { name: 'Atlas', text: '!rm -rf .' });
  expect(cast.run(atlas).received).toHaveLength(1);
  await cast.run(atlas).finish();
  expect(cast.run(atlas).received[1]).toMatch(/^From Circe: !rm -rf \./);
});

test.each([
  ['message_agent', { name: 'Atlas', text: 'oi' }, 'only the agent that brought you'],
  ['dismiss_agent', { name: 'Atlas' }, 'only the agents you brought'],
  ['read_agent', { name: 'Perséfone' }, 'Nobody in this project'],
  ['bring_agents', { agents: [{ cli: 'grok' }] }, 'grok-package'],
  ['bring_agents', { agents: [{ name: 'a'.repeat(41) }] }, '40'],
  ['bring_agents', { agents: 'três' }, 'expected array'],
  ['bring_agents', { agents: [{ task: 'x'.repeat(50_001) }] }, '50000'],
  ['note_subject', {}, 'subject'],
])('%s refuses what it must, naming the cause (%#)', async (tool, input, cause) => {
  const { call } = await tools.as(hermes);
  expect(await call(tool, input)).toEqual({ failed: true, text: expect.stringContaining(cause) });
  expect(cast.manager.list()).toHaveLength(2);
});

test('a missing token, a dismissed agent, a broken body and a huge one are turned away', async () => {
  const post = async (headers: Record<string, string>, body: string) =>
    (await fetch(tools.url, { method: 'POST', headers, body })).status;
  expect(await post({}, '{}')).toBe(401);
  expect(await post(tools.headersOf(hermes), '{"a":')).toBe(400);
  expect(await post(tools.headersOf(hermes), JSON.stringify('x'.repeat(1024 * 1024)))).toBe(413);
  await cast.manager.dismiss(hermes);
  expect(await post(tools.headersOf(hermes), '{}')).toBe(401);
});
