import { expect, test } from '@jest/globals';
import { promptsTaken } from '../../support/fake-cli.ts';
import { until } from '../../support/until.ts';
import { Workspace } from '../workspace.ts';

// These tests need many panels and a host that dies, and nothing of any one CLI.
const app = new Workspace({ clis: 'fake' });
const boxOf = async (name: string, canvas = app.canvas) => (await canvas.panel(name).boundingBox())!;
const header = (name: string) => app.canvas.panel(name).getByRole('heading');
const selectedNames = () => app.page.locator('el-panel[selected] h2').allTextContents();
const createAll = (...names: string[]) => Promise.all(names.map((name) => app.create(name)));
const numbered = (count: number) => Array.from({ length: count }, (_, index) => `Figurante ${index + 1}`);

async function drag(x: number, y: number, dx: number, dy: number) {
  await app.page.mouse.move(x, y);
  await app.page.mouse.down();
  await app.page.mouse.move(x + dx, y + dy, { steps: 3 });
  await app.page.mouse.up();
}

test('Delete dismisses the selected panels only while the canvas has focus, and can be undone', async () => {
  await createAll('Ares', 'Baco', 'Ceres');
  await app.canvas.panel('Ares').locator('el-terminal').click();
  await app.keyboard.press('Delete');
  await app.canvas.commandField.press('Delete');
  await app.canvas.button('Ações de Ares').press('Delete');
  await app.canvas.press('palette');
  await app.keyboard.press('Delete');
  await app.keyboard.press('Escape');

  await header('Baco').click();
  await header('Ceres').click({ modifiers: ['Shift'] });
  await app.keyboard.press('Delete');
  await app.canvas.panel('Ceres').waitFor({ state: 'detached' });
  await app.canvas.button('Desfazer').waitFor();
  expect(await app.canvas.panelNames()).toEqual(['Ares']);
  await app.canvas.button('Desfazer').click();
  await Promise.all(['Baco', 'Ceres'].map((name) => app.canvas.panel(name, 'ready').waitFor()));
});

test('dragging, resizing and panning are remembered, and a second window agrees', async () => {
  await createAll('Ares', 'Baco');
  const [ares, baco] = [await boxOf('Ares'), await boxOf('Baco')];
  await drag(ares.x + ares.width - 5, ares.y + ares.height - 5, -200, -300);
  await drag(ares.x + 200, ares.y + 15, 40, 100);
  expect(await boxOf('Baco')).toEqual(baco);
  await drag(100, 650, 30, -20);
  await app.control.event('layout', ({ layout }) => layout.camera!.x > ares.x + 20);

  const moved = await boxOf('Ares');
  const expected = { x: ares.x + 70, y: ares.y + 80, width: ares.width - 200, height: ares.height - 300 };
  for (const side of ['x', 'y', 'width', 'height'] as const)
    expect(Math.abs(moved[side] - expected[side])).toBeLessThan(2);
  expect(await boxOf('Ares', await app.open())).toEqual(moved);

  await app.canvas.button('Arrumar em grade').click();
  expect(await boxOf('Ares')).toEqual(ares);
});

test('a rectangle drawn with Shift selects several, and a click on the background selects none', async () => {
  await createAll('Ares', 'Baco', 'Ceres');
  await app.keyboard.down('Shift');
  await drag(8, 200, 200, 300);
  await app.keyboard.up('Shift');
  expect(await selectedNames()).toHaveLength(2);
  await app.page.mouse.click(8, 200);
  expect(await selectedNames()).toEqual([]);
});

test('zoomed out, panels are cards with readable text, and going into one brings back its terminal', async () => {
  await createAll('Ares', 'Baco');
  await app.page.mouse.move(300, 300);
  await app.keyboard.down('Control');
  for (let notch = 0; notch < 4; notch++) await app.page.mouse.wheel(0, 120);
  await app.keyboard.up('Control');
  await app.page.locator('.card').nth(1).waitFor();
  expect((await app.canvas.panel('Ares').getByText('Pronto').boundingBox())!.height).toBeGreaterThan(15);
  await app.canvas.panel('Ares').dblclick();
  await app.canvas.untilCursorIn('Ares');
  await app.keyboard.type('de volta');
  await app.canvas.untilScreenShows('Ares', 'de volta');
});

test('in a small window, names stay readable and the bars cover no panel', async () => {
  await app.page.setViewportSize({ width: 1024, height: 700 });
  await createAll('Ares', 'Baco', 'Ceres');
  await app.page.getByText('63%').waitFor();
  expect((await header('Ares').boundingBox())!.height).toBeGreaterThan(16);
  const zoom = (await app.page.locator('el-zoom-controls').boundingBox())!;
  const bar = (await app.page.locator('el-command-bar').boundingBox())!;
  const lowest = Math.max(
    ...(await Promise.all(['Ares', 'Baco', 'Ceres'].map((name) => boxOf(name)))).map(({ y, height }) => y + height),
  );
  expect(zoom.x + zoom.width).toBeLessThan(bar.x);
  expect(lowest).toBeLessThan(Math.min(zoom.y, bar.y));
});

test('a sentence fills the window with one panel and gives the pty that room, and another undoes it', async () => {
  const [{ id }] = await createAll('Hermes', 'Atlas');
  const before = await boxOf('Hermes');
  await app.canvas.say('foco no Hermes');
  await app.canvas.panel('Atlas').waitFor({ state: 'hidden' });
  expect((await boxOf('Hermes')).width).toBe(1240);
  await app.control.call('agent.send', { agentId: id, text: 'run: while sleep 0.1; do stty size; done' });
  await until('over 140 columns', async () => /\d+ 1[45]\d/.test(await app.canvas.screen('Hermes')));
  await app.canvas.say('desfoca');
  await app.canvas.panel('Atlas').waitFor();
  expect(await boxOf('Hermes')).toEqual(before);
});

test('eighteen terminals all draw, and the one being typed in stays a terminal as the rest turn to cards', async () => {
  await app.create('Ares');
  await app.canvas.panel('Ares').locator('el-terminal').click();
  await createAll(...numbered(17));
  await app.keyboard.type('ainda aqui');
  await app.canvas.untilScreenShows('Ares', 'ainda aqui');
  expect(await app.page.locator('.card').count()).toBe(17);
  await app.page.setViewportSize({ width: 2560, height: 1440 });
  for (const name of numbered(17)) await app.canvas.untilScreenShows(name, '❯');
});

test('a window that loses the host says so, keeps what is typed, and carries on when it returns', async () => {
  await app.create('Atlas');
  await app.host.crash();
  const banner = app.page.getByRole('alert').getByText('Sem conexão');
  await banner.waitFor();
  await app.canvas.say('manda o Atlas dizer oi');
  await until('the sentence to come back', () => app.canvas.commandField.inputValue());

  await app.host.start();
  app.control = await app.host.window();
  await banner.waitFor({ state: 'detached' });
  await app.canvas.panel('Atlas', 'sleeping').waitFor();
  await app.canvas.commandField.press('Enter');
  await until('the prompt', () => promptsTaken(app.host).includes('dizer oi'));
  await app.canvas.untilScreenShows('Atlas', 'dizer oi');
});

test('a link that was already used says how to get another', async () => {
  const link = await app.control.call('host.link', { folder: app.host.folder });
  const [first, second] = await Promise.all([app.browser.newPage(), app.browser.newPage()]);
  await first.goto(link);
  await first.getByRole('application').waitFor();
  expect(first.url()).not.toContain('ticket');
  await second.goto(link);
  await second.getByText('Este link já foi usado ou expirou').waitFor();
});
