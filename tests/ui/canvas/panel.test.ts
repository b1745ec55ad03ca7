import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { HANG } from '../../support/clis/model-api.ts';
import { until } from '../../support/until.ts';
import { Workspace } from '../workspace.ts';

const app = new Workspace({ clis: ['claude'] });
const buttonOf = (agent: string, name: string) => app.canvas.panel(agent).getByRole('button', { name });

beforeAll(() => {
  const git = (...args: string[]) => execFileSync('git', args, { cwd: app.host.folder, env: app.host.env });
  git('init', '--quiet');
  git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '--quiet', '--allow-empty', '-m', 'Start');
});

test('a waiting agent shows in its panel, the top bar and the title, and its buttons answer it', async () => {
  const { id } = await app.create('Atlas');
  await app.assign(id, [
    { shell: 'touch aprovado' },
    { ask: 'Qual banco?', options: ['Postgres', 'SQLite'] },
    { shell: 'touch negado' },
  ]);
  await app.canvas.panel('Atlas', 'waiting').getByText('Esperando você').waitFor();
  await app.canvas.button('Atlas: Esperando você').waitFor();
  expect(await app.page.title()).toMatch(/^\(1\)/);
  expect(await app.page.getByRole('log').innerText()).toContain('touch aprovado');

  await buttonOf('Atlas', 'Aprovar').click();
  await buttonOf('Atlas', '2. SQLite').click();
  await app.canvas.panel('Atlas').locator('el-situation').getByText('touch negado').waitFor();
  await buttonOf('Atlas', 'Negar').click();
  await app.canvas.panel('Atlas', 'ready').waitFor();
  expect(app.rig.api.requests.map(({ toolResults }) => toolResults).join()).toContain('SQLite');
  expect(['aprovado', 'negado'].map((file) => existsSync(join(app.host.folder, file)))).toEqual([true, false]);
  expect(await app.page.locator('[data-kind=waiting]').count()).toBe(0);
});

test('no toast covers the panel that is being watched, and short options are shown whole', async () => {
  const [{ id }] = await Promise.all([app.create('Atlas'), app.create('Eco')]);
  await app.canvas.panel('Atlas').locator('el-terminal').click();
  const options = ['Postgres com réplicas de leitura em três regiões e failover automático', 'MySQL', 'Redis'];
  await app.assign(id, [{ ask: 'Qual banco?', options }, { reply: 'Usei.' }]);
  const label = buttonOf('Atlas', '2. MySQL').locator('span');
  expect(await label.evaluate((span) => span.scrollWidth - span.clientWidth)).toBe(0);
  expect(await app.page.getByRole('log').innerText()).toBe('');
  await label.click();
  await app.canvas.panel('Atlas', 'ready').getByText('Entregou').waitFor();
  expect(await app.page.getByRole('log').innerText()).toBe('');
});

test('a card approves only a request that it shows whole', async () => {
  const { id } = await app.create('Atlas');
  await app.control.call('project.layout', { camera: { x: 20, y: 20, zoom: 0.3 }, boxes: {} });
  await app.assign(id, [{ shell: 'touch curto' }, { shell: `touch ${'nome-comprido '.repeat(30)}` }]);
  await app.page.locator('.card').getByRole('button', { name: 'Aprovar' }).click();
  await buttonOf('Atlas', 'Responder no terminal').click();
  await app.canvas.untilCursorIn('Atlas');
  await app.canvas.untilScreenShows('Atlas', 'nome-comprido');
});

test('a fall shows as a fall, with a notice and a countdown that can be cancelled or skipped', async () => {
  const { id } = await app.create('Apolo');
  // The first automatic resume falls too, which leaves a countdown of 30 seconds.
  app.rig.api.script('half done', { cut: true });
  await app.assign(id, [{ cut: true }]);
  await app.page.getByRole('log').getByText('Apolo caiu').waitFor();
  const panel = app.canvas.panel('Apolo', 'fallen');
  await panel.locator('el-ticking', { hasText: /^2\d s$/ }).waitFor();
  await buttonOf('Apolo', 'Cancelar').click();
  await panel.getByText('Só continua se você mandar.').waitFor();
  await buttonOf('Apolo', 'Retomar agora').click();
  await app.canvas.panel('Apolo', 'ready').getByText('Entregou').waitFor();
});

test('queued prompts show on the panel and can be taken back', async () => {
  const { id } = await app.create('Orfeu');
  await app.assign(id, [HANG]);
  for (const text of ['rode o lint', 'faça o commit']) await app.control.call('agent.send', { agentId: id, text });
  await buttonOf('Orfeu', '2 na fila').click();
  await app.canvas.dialog
    .getByRole('listitem')
    .filter({ hasText: 'rode o lint' })
    .getByRole('button', { name: 'Tirar da fila' })
    .click();
  await app.keyboard.press('Escape');
  await app.canvas.panel('Orfeu').getByText('faça o commit').waitFor();
  await until('the prompt to leave the queue', () => app.control.agents.get(id)!.queue.length === 1);
});

test('a sleeping panel stays in place with Acordar, and one whose process ended offers to reopen', async () => {
  const { id } = await app.create('Morfeu');
  const place = await app.canvas.panel('Morfeu').boundingBox();
  await app.control.call('agent.sleep', { agentId: id });
  expect(await app.canvas.panel('Morfeu', 'sleeping').boundingBox()).toEqual(place);
  await buttonOf('Morfeu', 'Acordar').click();
  await app.canvas.panel('Morfeu', 'ready').waitFor();
  await app.canvas.untilCursorIn('Morfeu');
  await app.keyboard.type('/exit');
  await app.canvas.untilScreenShows('Morfeu', '❯ /exit');
  await app.keyboard.press('Enter');
  await buttonOf('Morfeu', 'Reabrir').click();
  await app.canvas.untilScreenShows('Morfeu', 'Claude Code');
});

test('a colleague opens beside its caller, joined by a line; subject and deliveries show on the panel', async () => {
  const { id } = await app.create('Hermes');
  await app.assign(id, [
    { mcp: 'note_subject', input: { subject: 'Checkout com Pix' } },
    { mcp: 'note_delivery', input: { summary: 'Plano de migração', files: ['docs/plano.md'] } },
    { mcp: 'bring_agents', input: { agents: [{ name: 'Circe' }] } },
    { reply: 'Chamei.' },
  ]);
  await app.canvas.panel('Circe').getByText('Veio com Hermes').waitFor();
  const [caller, line, colleague] = await Promise.all(
    [app.canvas.panel('Hermes'), app.page.locator('.links path'), app.canvas.panel('Circe')].map(
      async (part) => (await part.boundingBox())!,
    ),
  );
  expect(Math.abs(line.x - caller.x - caller.width)).toBeLessThan(6);
  expect(Math.abs(line.x + line.width - colleague.x)).toBeLessThan(6);

  await app.canvas.panel('Hermes').getByText('Checkout com Pix').waitFor();
  await buttonOf('Hermes', 'Plano de migração').click();
  await app.canvas.dialog.getByText('docs/plano.md').waitFor();
});

test('an agent isolated in the dialog shows its branch, its changed files and their diff', async () => {
  await app.canvas.button('Novo agente').click();
  await app.canvas.dialog.getByRole('switch', { name: 'Isolar' }).check();
  await app.canvas.dialog.getByLabel('Nome').fill('Vesta');
  await app.canvas.button('Criar').click();
  const { id, worktree } = await app.control.agent('Vesta', 'ready');
  await app.assign(id, [{ write: join(worktree!.folder, 'ação nova.html'), content: '<b>oi</b>\n' }]);
  await buttonOf('Vesta', 'Aprovar').click();
  await app.canvas.panel('Vesta').getByText('Entregou').waitFor();
  await buttonOf('Vesta', worktree!.branch).click();
  await app.canvas.dialog.getByRole('button', { name: 'ação nova.html +1 −0' }).waitFor();
  expect(await app.canvas.dialog.locator('.added code').allTextContents()).toEqual(['+<b>oi</b>']);
});

test('a notice from another project names it, and the switcher counts who waits there and goes there', async () => {
  const { id } = await app.create('Diana');
  const elsewhere = await app.open({}, app.rig.folder('outro'));
  await app.assign(id, [{ shell: 'touch x' }]);
  await elsewhere.page.getByRole('log').getByText('Diana pede permissão · project').waitFor();
  await elsewhere.button(/outro\. 1 esperando em outros projetos/).click();
  await elsewhere.page.getByRole('menuitem', { name: '1 precisa de você' }).click();
  await elsewhere.untilScreenShows('Diana', 'touch x');
  await elsewhere.page.reload();
  await elsewhere.panel('Diana', 'waiting').waitFor();
});

test('in the background a notice also sounds and reaches the system, as far as the settings allow', async () => {
  await app.page.addInitScript(`
    window.raised = [];
    document.hasFocus = () => false;
    OscillatorNode.prototype.start = () => raised.includes('sound') || raised.push('sound');
    window.Notification = class { static permission = 'granted'; constructor(title) { raised.push(title); } };
  `);
  await app.page.reload();
  await app.control.call('settings.update', { notices: { finished: { sound: false, system: false } } });
  const { id } = await app.create('Eco');
  await app.assign(id, []);
  await app.page.getByRole('log').getByText('Eco terminou').waitFor();
  await app.canvas.panel('Eco').getByText('Terminou').waitFor();
  expect(await app.page.evaluate('raised')).toEqual([]);
  await app.assign(id, [{ shell: 'touch y' }]);
  await app.page.getByRole('log').getByText('Eco pede permissão').waitFor();
  expect(await app.page.evaluate('raised')).toEqual(['sound', 'Eco pede permissão']);
});
