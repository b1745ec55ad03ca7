import axe from 'axe-core';
import { expect, test } from '@jest/globals';
import { until } from '../support/until.ts';
import { Workspace } from './workspace.ts';

const app = new Workspace({ clis: ['claude'] });

async function fromPalette(query: string) {
  await app.canvas.press('palette');
  await app.keyboard.type(`${query}\n`);
}

async function tabTo(name: string) {
  await until(`Tab to reach ${name}`, async () => {
    await app.keyboard.press('Tab');
    return app.canvas.button(name).evaluate((button) => button.matches(':focus'));
  });
}

test('a whole day by keyboard alone', async () => {
  const { canvas, keyboard } = app;
  await canvas.press('commandBar');
  await keyboard.type('cria um agente chamado Circe');
  await canvas.tray.locator('.preview', { hasText: 'Circe' }).waitFor();
  await keyboard.press('Enter');
  await canvas.panel('Circe', 'ready').waitFor();

  await fromPalette('criar com nome');
  await until('a suggestion', () => canvas.dialog.getByLabel('Nome').inputValue());
  await keyboard.type('Atlas\n');
  await canvas.untilCursorIn('Atlas');
  await canvas.panel('Atlas', 'ready').waitFor();

  // Shift+Enter breaks the line instead of sending.
  await keyboard.type('primeira linha');
  await keyboard.press('Shift+Enter');
  await keyboard.type('segunda linha');
  await canvas.untilScreenShows('Atlas', 'segunda linha');
  await keyboard.press('Enter');
  await app.rig.api.received('primeira linha\nsegunda linha');

  app.rig.api.script('limpar a pasta', { shell: 'touch limpo' }, { reply: 'Limpei.' });
  await canvas.press('commandBar');
  await keyboard.type('manda a Circe limpar a pasta\n');
  await canvas.panel('Circe', 'waiting').waitFor();
  await canvas.press('nextWaiting');
  await canvas.untilCursorIn('Circe');
  await canvas.press('toCanvas');
  await tabTo('Aprovar');
  await keyboard.press('Enter');
  await canvas.untilScreenShows('Circe', 'Limpei.');

  await canvas.press('toggleFocus');
  await canvas.panel('Atlas').waitFor({ state: 'hidden' });
  await canvas.press('toggleFocus');
  await canvas.press('nextPanel');
  await canvas.untilCursorIn('Atlas');
  await fromPalette('renomear');
  await keyboard.type('Titã\n');
  await canvas.untilCursorIn('Titã');

  await canvas.press('toCanvas');
  await keyboard.press('ArrowLeft');
  await keyboard.press('Delete');
  await app.control.agent('Circe', 'stored');
  await canvas.press('roster');
  await keyboard.type('limpar');
  await canvas.dialog.getByText('Titã').waitFor({ state: 'detached' });
  await keyboard.press('ArrowDown');
  await keyboard.press('Enter');
  await canvas.untilCursorIn('Circe');

  await canvas.press('commandBar');
  await keyboard.type('fecha todo mundo\n');
  await canvas.tray.getByRole('button', { name: 'Sim' }).waitFor();
  await keyboard.type('sim\n');
  await app.page.getByText('2 guardados no elenco').waitFor();
});

test('axe finds nothing serious on any screen, in either theme, and HTML from users and agents stays text', async () => {
  const { canvas, page } = app;
  const findings: string[] = [];
  async function audit(screen: string) {
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme });
      // A terminal's colours are the CLI's own.
      const { violations, passes } = await page.evaluate<axe.AxeResults>(
        `axe.run({ exclude: [[['el-app', 'el-canvas', 'el-panel', 'el-terminal', '.xterm-rows']]] }, { resultTypes: ['violations'] })`,
      );
      expect(passes.map(({ id }) => id)).toContain('color-contrast');
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      findings.push(
        ...serious.flatMap(({ id, nodes }) =>
          nodes.map(({ html, any }) => `${screen}, ${colorScheme}: ${id} ${html.slice(0, 160)} ${any[0]?.message}`),
        ),
      );
    }
    if ((await page.locator('img[src=x]').count()) > 0) findings.push(`${screen}: text became HTML`);
  }
  await page.evaluate(axe.source);
  await audit('first run');

  const markup = '<img src=x>';
  await app.addAccount(markup);
  const [marked, fallen] = await Promise.all([
    app.create(markup),
    app.create('Apolo'),
    app.store('Eros', `guardar ${markup}`),
  ]);
  await app.assign(marked.id, [
    { mcp: 'note_subject', input: { subject: markup } },
    { mcp: 'note_delivery', input: { summary: markup, files: [markup] } },
    { shell: `touch '${markup}'` },
  ]);
  await app.assign(fallen.id, [{ status: 401, message: markup }]);
  await Promise.all([canvas.panel(markup, 'waiting').waitFor(), canvas.panel('Apolo', 'fallen').waitFor()]);
  expect(await canvas.panelNames()).toContain(markup);
  await canvas.say(markup);
  await canvas.tray.getByText(`“${markup}”`).waitFor();
  await audit('panels');
  for (let step = 0; step < 3; step++) await canvas.button('Afastar').click();
  await page.locator('.card').first().waitFor();
  await audit('cards');

  await fromPalette('img src');
  await canvas.press('palette');
  await audit('palette');
  await app.keyboard.press('Escape');
  const pages = ['Geral', 'Provedores', 'Contas', 'Agentes', 'Voz', 'Avisos', 'Atalhos'].map(
    (name) => `Configurações ${name}`,
  );
  for (const screen of [
    'Assunto fila',
    'Criar com nome',
    'Abrir o elenco',
    'Histórico',
    'Abrir outra pasta',
    ...pages,
  ]) {
    await fromPalette(screen);
    await canvas.dialog.getByRole('heading').first().waitFor();
    await audit(screen);
  }
  expect(findings).toEqual([]);
});
