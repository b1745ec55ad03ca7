import { symlinkSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { PUBLISHED_WHISPER } from '../../support/speech/recogniser.ts';
import { until } from '../../support/until.ts';
import { Workspace } from '../workspace.ts';

// A machine with no agent CLI, no speech model, no network and no leave to use the microphone.
const app = new Workspace({ clis: [] });
const control = (role: 'switch' | 'combobox' | 'textbox', name: string) => app.canvas.dialog.getByRole(role, { name });

async function openPage(name: string) {
  await app.canvas.button('Configurações').click();
  await app.canvas.dialog.getByRole('button', { name, exact: true }).click();
}

test('the first run says what is missing, where it looked and how to mend it, and notices a CLI that appears', async () => {
  const welcome = app.page.locator('el-welcome .sheet');
  await welcome.getByText('npm install -g @anthropic-ai/claude-code').waitFor();
  expect(await welcome.innerText()).toContain(app.host.folder);
  expect(await welcome.innerText()).toContain(`Procurei em: ${app.host.bin}`);
  await welcome.getByRole('button', { name: 'Baixar (2,5 GB)' }).waitFor();
  await welcome.getByText('digite na barra abaixo').waitFor();
  await welcome.getByRole('button', { name: 'Permitir' }).click();
  await welcome.getByText(/microfone (foi negado|não abriu)/).waitFor();

  // There is no npm either, so the one-click install has to say why it failed.
  await openPage('Provedores');
  await app.canvas.dialog.getByRole('button', { name: 'Instalar Codex' }).click();
  await app.canvas.dialog.getByRole('alert').getByText('Não encontrei o npm').waitFor();
  const cli = join(app.host.bin, 'claude');
  symlinkSync(join(process.cwd(), 'tests/support/fake-cli.js'), cli);
  await app.canvas.button('Procurar de novo').click();
  await app.canvas.dialog.getByText(cli).waitFor();
  unlinkSync(cli);
  await control('switch', 'Grok').click();
  await app.untilSettings(({ agents }) => agents.disabledProviders.join() === 'grok');
});

test('trying to talk with no model says what is missing and offers to fetch it', async () => {
  await app.canvas.button('Sem modelo de voz').waitFor();
  await app.canvas.press('talk');
  await app.canvas.tray.getByRole('button', { name: /Baixar|Tentar de novo/ }).waitFor();
  await app.page.getByRole('button', { name: 'Falar', pressed: false }).waitFor();
});

test('an unknown sentence shows what was heard with examples, stays in the bar, and enters the history', async () => {
  await app.canvas.say('faz um café');
  await app.canvas.tray.getByText('“faz um café”').waitFor();
  expect(await app.canvas.tray.locator('.phrase').count()).toBeGreaterThan(0);
  expect(await app.canvas.commandField.inputValue()).toBe('faz um café');
  await app.keyboard.press('Escape');
  await app.keyboard.press('ArrowUp');
  expect(await app.canvas.commandField.inputValue()).toBe('faz um café');
  await app.canvas.button('Histórico de comandos').click();
  await app.canvas.dialog.getByRole('img', { name: 'Não entendido' }).waitFor();
  expect(app.names()).toEqual([]);
});

test('Agentes starts with hibernation off at 1 hour and resuming on, and offers 5 minutes to 8 hours', async () => {
  await openPage('Agentes');
  const [hibernate, after] = [control('switch', 'Hibernar agentes inativos'), control('combobox', 'Dormir depois de')];
  const resume = control('switch', 'Retomar agentes que a API derrubar');
  expect([await hibernate.isChecked(), await after.inputValue(), await resume.isChecked()]).toEqual([
    false,
    '1 hora',
    true,
  ]);
  const options = await after.locator('option').allTextContents();
  expect([options[0], options.at(-1)]).toEqual(['5 minutos', '8 horas']);
  await hibernate.click();
  await after.selectOption('8 horas');
  await resume.click();
  await app.untilSettings(
    ({ agents }) => agents.hibernate && agents.hibernateAfterMinutes === 480 && !agents.autoResume,
  );
});

test('a shortcut is rebound by pressing it; a clash shows on both rows and a plain letter is refused', async () => {
  await openPage('Atalhos');
  const row = (name: string) => app.canvas.dialog.getByRole('group', { name, exact: true });
  await row('Novo agente').locator('.chord').click();
  await app.keyboard.press('x');
  await app.canvas.dialog.getByText('uma tecla sozinha').waitFor();
  await app.canvas.press('roster');
  await row('Novo agente').getByText('Em conflito com: Abrir o elenco').waitFor();
  await row('Abrir o elenco').getByText('Em conflito com: Novo agente').waitFor();
  await row('Novo agente').getByRole('button', { name: 'Voltar ao padrão' }).click();

  await row('Abrir o elenco').locator('.chord').click();
  await app.keyboard.press('F8');
  await row('Abrir o elenco').getByText('F8').waitFor();
  await app.canvas.press('roster');
  expect(await app.canvas.dialog.getAttribute('aria-label')).toBe('Configurações');
  await app.keyboard.press('F8');
  await app.page.getByRole('dialog', { name: 'Elenco' }).waitFor();
});

test("an account is registered, made the project's and removed", async () => {
  await openPage('Contas');
  await control('textbox', 'Nome').fill('Cliente');
  await control('textbox', 'Pasta de configuração').fill('~/conta-do-cliente');
  await app.canvas.button('Cadastrar').click();
  await app.canvas.dialog.getByText(join(app.host.env.HOME, 'conta-do-cliente')).waitFor();
  await control('combobox', 'A do projeto').selectOption('Cliente');
  await app.control.event('projects', ({ projects }) => projects[0]?.accounts.claude);
  await app.canvas.button('Remover a conta Cliente').click();
  await control('combobox', 'A do projeto').waitFor({ state: 'detached' });
});

test('language and theme apply at once, and the spoken language stays as it was', async () => {
  await openPage('Geral');
  const background = () => app.page.evaluate('getComputedStyle(document.body).backgroundColor');
  const light = await background();
  await app.canvas.dialog.getByLabel('Escuro').click();
  await until('the dark theme', async () => (await background()) !== light);
  await control('combobox', 'Idioma da interface').selectOption('English');
  await app.page.getByRole('dialog', { name: 'Settings' }).waitFor();
  expect(await app.page.locator('html').getAttribute('lang')).toBe('en-US');
  expect(app.settings().voice.language).toBe('pt');
});

test('the first screen switches both languages with one click, and the palette finds a setting by its name', async () => {
  await app.canvas.button('English').click();
  await app.canvas.button('start three agents').waitFor();
  await app.canvas.press('palette');
  await app.keyboard.type('hibernate\n');
  await control('switch', 'Hibernate idle agents').waitFor();
  await app.canvas.press('palette');
  await app.keyboard.type('portugues\n');
  await app.untilSettings(({ language, voice }) => language === 'pt' && voice.language === 'pt');
});

test('Voz lists the models with their sizes and saves each choice; hands-free and meeting mode stay in sight', async () => {
  await openPage('Voz');
  expect(await app.canvas.dialog.getByRole('group', { name: 'Whisper base' }).innerText()).toMatch(/\d+ MB.*Baixar/s);
  await control('textbox', 'Frase de ativação').fill('x');
  await app.keyboard.press('Enter');
  await app.canvas.dialog.getByRole('alert').waitFor();
  await control('textbox', 'Frase de ativação').fill('Ô de casa');
  await control('switch', 'Mãos livres').click();
  await control('textbox', 'Vocabulário').fill('Pix, webhook\n gRPC,');
  await app.keyboard.press('Escape');
  await app.untilSettings(({ voice }) => voice.vocabulary.join('|') === 'Pix|webhook|gRPC');
  await app.canvas.button('Mãos livres: “Ô de casa”').waitFor();

  await app.canvas.press('palette');
  await app.keyboard.type('modo reuniao\n');
  await app.canvas.button('Em reunião').click();
  await app.canvas.button('Mãos livres: “Ô de casa”').click();
  await app.untilSettings(({ voice }) => !voice.meetingMode && !voice.handsFree);
});

test('a model installs from a folder with its progress shown, and is removed again', async () => {
  await openPage('Voz');
  await control('textbox', 'Pasta do modelo').fill(PUBLISHED_WHISPER);
  await app.keyboard.press('Enter');
  await control('combobox', 'Modelo dos comandos').selectOption('Whisper base');
  const model = app.canvas.dialog.getByRole('group', { name: 'Whisper base' });
  await model.getByRole('progressbar').waitFor();
  await model.getByText('Em uso').waitFor();
  await app.canvas.button('Remover Whisper base').click();
  await app.canvas.dialog.getByText(/baixar \d+ MB/).waitFor();
  await app.canvas.button('Remover').click();
  await model.getByRole('button', { name: 'Baixar' }).waitFor();
  expect(app.settings().voice.model).toBe('whisper-base');
});

test('another folder is opened by browsing, and one that does not exist is refused by name', async () => {
  app.host.makeFolder('vizinha');
  await app.canvas.button('Trocar').click();
  await app.canvas.button('Pasta acima').click();
  await app.canvas.button('vizinha').waitFor();
  await control('textbox', 'Pasta').fill(join(app.host.root, 'nada'));
  await app.keyboard.press('Enter');
  await app.canvas.dialog.getByRole('alert').getByText('nada').waitFor();
  await app.canvas.button('vizinha').click();
  await until('the folder', async () => (await control('textbox', 'Pasta').inputValue()).endsWith('vizinha'));
  await app.canvas.button('Abrir esta pasta').click();
  await app.canvas.button('Trocar de projeto: vizinha').waitFor();
});

test('a long reply stays while the pointer is on it, and fades once it leaves', async () => {
  await app.page.clock.install();
  await app.canvas.say('o que eu posso dizer?');
  const example = app.canvas.tray.getByRole('button', { name: 'desfaz' });
  await example.hover();
  await app.page.clock.fastForward('05:00');
  expect(await example.isVisible()).toBe(true);
  await app.page.mouse.move(0, 0);
  await app.page.clock.fastForward('05:00');
  expect(await example.isVisible()).toBe(false);
});
