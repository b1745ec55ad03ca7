import { expect, test } from '@jest/globals';
import { until } from '../../support/until.ts';
import { Workspace } from '../workspace.ts';

const app = new Workspace({ clis: ['claude', 'codex'] });
const enableOnly = (...on: string[]) =>
  app.control.call('settings.update', {
    agents: { disabledProviders: ['claude', 'codex', 'grok', 'opencode'].filter((id) => !on.includes(id)) },
  });
const created = async (count: number) =>
  (await until('a new agent', () => [...app.control.agents.values()][count - 1]))!;

async function openDialog() {
  await app.canvas.button('Novo agente').click();
  const name = app.canvas.dialog.getByLabel('Nome');
  return { name, dialog: app.canvas.dialog, suggestion: await until('a suggestion', () => name.inputValue()) };
}

test('Ferramenta shows only with more than one CLI on, and the folder is shown but not editable', async () => {
  await enableOnly('claude', 'codex');
  const { dialog } = await openDialog();
  const tools = dialog.getByRole('radiogroup', { name: 'Ferramenta' });
  expect(await tools.locator('label').allInnerTexts()).toEqual(['Claude Code', 'Codex']);
  await enableOnly('claude');
  await tools.waitFor({ state: 'detached' });
  expect(await dialog.innerText()).toContain(app.host.folder);
  expect(await dialog.getByRole('textbox').count()).toBe(1);
});

test('Conta shows only for a CLI with accounts, and returns to "A do projeto" when the tool changes', async () => {
  await app.addAccount('Trabalho');
  const { dialog, suggestion } = await openDialog();
  const account = dialog.getByLabel('Conta');
  expect(await account.locator('option').allTextContents()).toEqual(['A do projeto', 'Trabalho']);
  await account.selectOption('Trabalho');
  await dialog.getByLabel('Codex').check();
  await account.waitFor({ state: 'detached' });
  await dialog.getByLabel('Claude Code').check();
  expect(await account.inputValue()).toBe('A do projeto');

  await account.selectOption('Trabalho');
  await app.canvas.button('Criar').click();
  expect(await created(1)).toMatchObject({ name: suggestion, provider: 'claude', account: 'Trabalho' });
  await app.canvas.panel(suggestion).getByText('Claude Code · Trabalho').waitFor();
});

test('clicking Nome erases the suggestion, confirming it empty uses it, and the next keys go to that agent', async () => {
  const { name, suggestion } = await openDialog();
  await name.click();
  expect(await name.inputValue()).toBe('');
  await app.keyboard.type('\nsem perder letra');
  await app.canvas.untilCursorIn(suggestion);
  await app.canvas.untilScreenShows(suggestion, '❯ sem perder letra');
  expect(app.names()).toEqual([suggestion]);
});

test('a taken name, however it is spelled, offers to bring that agent instead of making another', async () => {
  await app.store('Jasão');
  const { name } = await openDialog();
  await app.keyboard.type('jasao');
  await name.click();
  expect(await name.inputValue()).toBe('jasao');
  await app.canvas.button('Chamar Jasão').click();
  await app.canvas.untilCursorIn('Jasão');
  expect(app.names()).toEqual(['Jasão']);
});

test('a refusal shows in the dialog, which keeps what was typed; outside git, Isolar says why it is off', async () => {
  const { name, dialog } = await openDialog();
  await name.fill('x'.repeat(300));
  await name.press('Enter');
  await dialog.getByRole('alert').waitFor();
  expect(await name.inputValue()).toHaveLength(300);
  expect(await dialog.getByRole('switch', { name: /Isolar.*não é um repositório git/ }).isDisabled()).toBe(true);
});

test('the new-agent key works from inside a terminal, and all that is typed after it goes to the new agent', async () => {
  await app.create('Atlas');
  await app.canvas.panel('Atlas').locator('el-terminal').click();
  await app.keyboard.type('rascunho');
  await app.canvas.press('newClaude');
  await app.keyboard.type('primeira frase sem perder letra');
  const { name, provider } = await created(2);
  await app.canvas.untilCursorIn(name);
  await app.canvas.untilScreenShows(name, 'primeira frase sem perder letra');
  expect(provider).toBe('claude');
  expect(await app.canvas.screen('Atlas')).toMatch(/❯ rascunho\s*\n/);
});

test('the Codex key works only with Codex on, and text typed after a refusal is kept', async () => {
  await enableOnly('claude');
  await app.canvas.press('newCodex');
  await app.keyboard.type('não se perde');
  await app.page.getByText('Configurações → Provedores').waitFor();
  expect(await app.canvas.commandField.inputValue()).toBe('não se perde');
  expect(app.names()).toEqual([]);

  await enableOnly('claude', 'codex');
  await app.canvas.press('newCodex');
  expect((await created(1)).provider).toBe('codex');
});

test('the palette creates directly, and only for the CLIs that are on', async () => {
  const items = async () => {
    await app.canvas.press('palette');
    return (await app.page.getByRole('option').locator('.label').allTextContents()).filter((label) =>
      label.startsWith('Novo agente'),
    );
  };
  expect(await items()).toEqual(['Novo agente', 'Novo agente · Codex', 'Novo agente · Grok', 'Novo agente · opencode']);
  await app.keyboard.press('Escape');
  await enableOnly('claude', 'codex');
  await app.page.reload();
  await app.canvas.stage.waitFor();
  expect(await items()).toEqual(['Novo agente', 'Novo agente · Codex']);
  await app.keyboard.type('novo codex\n');
  const { name, provider } = await created(1);
  await app.canvas.untilCursorIn(name);
  expect(provider).toBe('codex');
});
