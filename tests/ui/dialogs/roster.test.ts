import { expect, test } from '@jest/globals';
import { until } from '../../support/until.ts';
import { Workspace } from '../workspace.ts';

const app = new Workspace({ clis: ['claude'] });
const section = (name: string) => app.canvas.dialog.getByRole('region', { name, exact: true });
const namesIn = (name: string) => section(name).locator('strong').allTextContents();
const row = (name: string) => app.page.getByRole('listitem', { name, exact: true });

test('the roster sorts the cast into four sections, finds work whatever the accents, and forgets with care', async () => {
  await Promise.all([
    app.store('Jasão', 'revisar a migração do banco'),
    app.store('Medusa', 'olhar o checkout', [
      { mcp: 'note_delivery', input: { summary: 'Corrigi a cobrança em dobro' } },
      { reply: 'ok' },
    ]),
    app.store('Teseu', 'limpar os logs'),
    ...['Eros', 'Íris'].map((name) => app.store(name)),
    app.create('Atlas'),
    app.create('Morfeu').then(({ id }) => app.control.call('agent.sleep', { agentId: id })),
  ]);
  await app.canvas.button('Elenco').click();
  await section('Dormindo').waitFor();
  expect(await namesIn('Na tela')).toEqual(['Atlas']);
  expect(await namesIn('Dormindo')).toEqual(['Morfeu']);
  expect((await namesIn('Guardados')).sort()).toEqual(['Jasão', 'Medusa', 'Teseu']);
  expect((await namesIn('Guardados sem histórico')).sort()).toEqual(['Eros', 'Íris']);
  expect(await app.canvas.button(/^Esquecer (Atlas|Morfeu)$/).count()).toBe(0);

  const search = app.canvas.dialog.getByRole('textbox');
  const listed = () => app.canvas.dialog.locator('li strong').allTextContents();
  for (const [query, name] of [
    ['MIGRACAO', 'Jasão'],
    ['cobranca', 'Medusa'],
    ['iris', 'Íris'],
  ]) {
    await search.fill(query);
    await until(`"${query}" to find ${name} alone`, async () => (await listed()).join() === name);
  }
  await search.fill('checkout');
  await row('Íris').waitFor({ state: 'detached' });
  await row('Medusa').getByRole('button', { name: 'Assunto, fila e entregas' }).click();
  await app.page.getByRole('dialog', { name: 'Medusa' }).getByText('cobrança em dobro').waitFor();
  await app.keyboard.press('Escape');
  expect(await search.inputValue()).toBe('checkout');
  await search.fill('');

  // One confirmation forgets one agent.
  await app.canvas.button('Esquecer Teseu').click();
  await app.canvas.button('Cancelar').click();
  await app.canvas.button('Esquecer Teseu').click();
  expect(app.names()).toContain('Teseu');
  await app.canvas.button('Esquecer').click();
  await row('Teseu').waitFor({ state: 'detached' });

  // None frees the names that never got a prompt.
  await app.canvas.button('Liberar nomes').click();
  await section('Guardados sem histórico').waitFor({ state: 'detached' });
  expect(await namesIn('Guardados')).toHaveLength(2);

  // Two forget everyone with a conversation, and a double click counts as one.
  await app.canvas.button('Esquecer todos').click();
  await app.canvas.button('Continuar').dblclick();
  await app.canvas.button('Cancelar').click();
  expect(app.names('stored')).toHaveLength(2);
  await app.canvas.button('Esquecer todos').click();
  await app.canvas.button('Continuar').click();
  await app.canvas.button('Esquecer 2 agentes').click();
  await until('the stored to be forgotten', () => app.names().sort().join() === 'Atlas,Morfeu');
});

test('the close button stores an agent, and Chamar, the palette and a search bring back its conversation', async () => {
  const { id } = await app.create('Jasão');
  await app.assign(id, [{ reply: 'A senha é abacaxi.' }]);
  await app.canvas.panel('Jasão').getByText('Entregou').waitFor();
  const recalls = [
    async () => {
      await app.canvas.press('roster');
      await row('Jasão').getByRole('button', { name: 'Chamar' }).click();
    },
    async () => {
      await app.canvas.press('palette');
      await app.keyboard.type('jasao\n');
    },
    async () => {
      await app.canvas.press('palette');
      await app.keyboard.type('abacaxi');
      await app.page.getByRole('option', { name: 'Buscar “abacaxi” no elenco' }).click();
      await app.page.locator('[aria-busy=false]').waitFor();
      await app.keyboard.press('Enter');
    },
  ];
  for (const recall of recalls) {
    await app.canvas.button('Dispensar Jasão').click();
    await app.canvas.panel('Jasão').waitFor({ state: 'detached' });
    await app.control.agent('Jasão', 'stored');
    await recall();
    await app.keyboard.type('ainda lembra');
    await app.canvas.untilCursorIn('Jasão');
    await app.canvas.untilScreenShows('Jasão', 'A senha é abacaxi.');
    await app.canvas.untilScreenShows('Jasão', 'ainda lembra');
  }

  await app.canvas.button('Ações de Jasão').click();
  const menu = await app.page.getByRole('menu').innerText();
  await app.canvas.press('palette');
  expect(menu).toContain('Dispensar');
  expect(menu + (await app.page.getByRole('listbox').innerText())).not.toMatch(/esquecer/i);
});

test('a conversation left in another account gives a notice that names both, and its button switches back', async () => {
  const { id: accountId } = await app.addAccount('Trabalho');
  const { id } = await app.create('Circe', { accountId });
  await app.assign(id, [{ reply: 'Lembro de tudo.' }]);
  await app.canvas.panel('Circe').getByText('Entregou').waitFor();
  await app.canvas.button('Ações de Circe').click();
  await app.page.getByRole('menuitem', { name: 'Trocar conta: Padrão do CLI' }).click();

  const notice = app.page.locator('[data-kind=conversation-missing]');
  expect(await notice.innerText()).toMatch(/Procurei na conta padrão.*Trabalho/s);
  await app.canvas.panel('Circe', 'ready').waitFor();
  await notice.getByRole('button', { name: 'Trocar conta' }).click();
  await app.canvas.panel('Circe').getByText('Claude Code · Trabalho').waitFor();
  await app.canvas.untilScreenShows('Circe', 'Lembro de tudo.');
});

test('a sentence that calls an agent, or leaves the focus, closes the roster', async () => {
  await app.store('Eros');
  for (const sentence of ['chama o Eros', 'desfoca']) {
    await app.host.run(['say', 'mostra o elenco']);
    await row('Eros').waitFor();
    await app.host.run(['say', sentence]);
    await row('Eros').waitFor({ state: 'detached' });
  }
  expect(app.names('stored')).toEqual([]);
});

test('the notice of a missing conversation goes away when the account is switched back by other means', async () => {
  const { id: accountId } = await app.addAccount('Trabalho');
  const agentId = await app.store('Circe', 'guardar um segredo');
  await app.control.call('agent.switchAccount', { agentId, accountId });
  await app.control.call('agent.summon', { agentId });
  const notice = app.page.locator('[data-kind=conversation-missing]');
  await notice.waitFor();
  await app.control.call('agent.switchAccount', { agentId, accountId: null });
  await notice.waitFor({ state: 'detached' });
  expect(app.control.agents.get(agentId)?.account).toBeNull();
});
