import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from '@jest/globals';
import { until } from '../../support/until.ts';
import { Workspace } from '../workspace.ts';

// The fake CLI hands its terminal to any program, which is the way to give the page hostile or endless output.
const app = new Workspace({ clis: 'fake', page: { permissions: ['clipboard-read', 'clipboard-write'] } });
const inProject = (file: string) => join(app.host.folder, file);
let agentId = '';

beforeEach(async () => {
  agentId = (await app.create('Eco')).id;
  await app.canvas.panel('Eco').locator('el-terminal').click();
});

/** Prints `output` on a clean screen, then records every byte that the terminal sends. */
async function show(output: string, before = 'true') {
  rmSync(inProject('keys'), { force: true });
  writeFileSync(inProject('output'), `\x1b[H\x1b[2J${output}\r\n[pronto]`);
  await app.control.call('agent.send', { agentId, text: `run: ${before}; cat output; cat > keys` });
  await app.canvas.untilScreenShows('Eco', '[pronto]');
}

/** All that was sent, up to a mark typed now. */
async function sent() {
  await app.keyboard.type('#');
  const read = () => (existsSync(inProject('keys')) ? readFileSync(inProject('keys'), 'utf8') : '');
  await until('the typed mark', () => read().endsWith('#'));
  return read().slice(0, -1);
}

/** Where the left part of a cell is drawn, for a row that holds plain text. */
function cell(row: number, column: number) {
  return app.canvas
    .panel('Eco')
    .locator('.xterm-rows > div')
    .nth(row)
    .evaluate((element, column) => {
      const range = element.ownerDocument.createRange();
      const text = element.firstChild!.firstChild!;
      range.setStart(text, column);
      range.setEnd(text, column + 1);
      const { x, y, width, height } = range.getBoundingClientRect();
      return [x + width * 0.4, y + height / 2] as const;
    }, column);
}

const clipboard = () => app.page.evaluate<string>('navigator.clipboard.readText()');

test('dead keys compose, ç and AltGr characters arrive, and Shift+Enter sends one escaped return', async () => {
  await show('');
  const devtools = await app.page.context().newCDPSession(app.page);
  const key = (key: string, code: string, more = {}) =>
    devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, ...more });
  // On a busy page xterm's timers run late: here all after the composition, and the last not before the next key.
  await app.page.evaluate('window.late = []; window.onTime = setTimeout; void (setTimeout = (run) => late.push(run))');
  await key('Dead', 'BracketLeft', { windowsVirtualKeyCode: 229 });
  await devtools.send('Input.imeSetComposition', { text: '´', selectionStart: 1, selectionEnd: 1 });
  await devtools.send('Input.insertText', { text: 'á' });
  await app.page.evaluate('setTimeout = onTime; late.slice(0, -1).forEach((run) => run())');
  await key('ç', 'Semicolon', { text: 'ç', windowsVirtualKeyCode: 186 });
  await key('/', 'KeyQ', { text: '/', windowsVirtualKeyCode: 81 });
  for (const chord of ['Shift+Enter', 'Control+k', 'Control+n', 'Delete', 'Escape']) await app.keyboard.press(chord);
  expect(await sent()).toBe('áç/\x1b\r\x0b\x0e\x1b[3~\x1b');
  expect(await app.canvas.panelNames()).toEqual(['Eco']);
});

test('queries get one answer, from the host, and a reload restores the exact screen without answering again', async () => {
  await show('\x1b[c\x1b[5n\x1b[?2026$p\x1b]0;<img src=x>\x07\x1b[1;32mverde\x1b[0m 漢字\x1b[5;9Hali');
  const screen = await app.canvas.screen('Eco');
  await app.page.reload();
  await until('the same screen', async () => (await app.canvas.screen('Eco')) === screen);
  expect(await app.page.locator('.xterm-bold').textContent()).toBe('verde');
  await app.canvas.panel('Eco').locator('el-terminal').click();
  expect(await sent()).toBe('\x1b[?1;2c\x1b[0n\x1b[?2026;2$y');
  expect(await app.page.locator('img[src=x]').count()).toBe(0);
});

test('output alone can neither read nor write the clipboard, and only a clicked http link opens', async () => {
  await app.page.evaluate(
    `navigator.clipboard.writeText('segredo'), window.opened = [], window.open = (url) => opened.push(url)`,
  );
  const link = (address: string) => `\x1b]8;;${address}\x07clique aqui\x1b]8;;\x07\r\n`;
  await show(
    `\x1b]52;c;?\x07\x1b]52;c;${btoa('trocado')}\x07${link('file:///tmp/x')}${link('javascript:alert(1)')}${link('https://example.com/a')}http://example.com/b`,
  );
  expect([await sent(), await clipboard(), await app.page.evaluate('opened')]).toEqual(['', 'segredo', []]);
  for (const row of [0, 1, 2, 3]) {
    await app.page.mouse.move(...(await cell(row, 3)));
    if (row >= 2) await app.page.locator('.xterm-cursor-pointer').waitFor();
    await app.page.mouse.click(...(await cell(row, 3)));
  }
  expect(await app.page.evaluate('opened')).toEqual(['https://example.com/a', 'http://example.com/b']);
});

test("a CLI's own selection reaches the clipboard; a copy that follows a mere click is only offered", async () => {
  const copies = ['por conta própria', 'ação escolhida'].map(
    (text) => `\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`,
  );
  copies.forEach((copy, index) => writeFileSync(inProject(`copy${index}`), copy));
  writeFileSync(inProject('output'), `\x1b[H\x1b[2J\x1b[?1000h\x1b[?1006h${'.'.repeat(9)}[pronto]`);
  // Each report of a button's release ends in "m".
  const program = `cat output; read -d m; cat copy0; read -d m; cat copy1; read`;
  await app.control.call('agent.send', { agentId, text: `run: bash -c '${program}'` });
  await app.canvas.untilScreenShows('Eco', '.[pronto]');
  await app.page.evaluate(`navigator.clipboard.writeText('meu')`);

  await app.page.mouse.click(...(await cell(0, 1)));
  await app.page.getByRole('log').getByText('por conta própria').waitFor();
  expect(await clipboard()).toBe('meu');
  await app.canvas.button('Copiar').click();
  await until('the accepted copy', async () => (await clipboard()) === 'por conta própria');

  await app.page.mouse.move(...(await cell(0, 2)));
  await app.page.mouse.down();
  await app.page.mouse.move(...(await cell(0, 8)));
  await app.page.mouse.up();
  await until('the selection', async () => (await clipboard()) === 'ação escolhida');
});

test.each([0.6, 1.3])('at zoom %s, selection and mouse reports follow the pointer', async (zoom) => {
  await app.control.call('project.layout', { camera: { x: 30, y: 30, zoom }, boxes: {} });
  await app.page.getByText(`${zoom * 100}%`).waitFor();
  await show(`${'\r\n'.repeat(9)}${'.'.repeat(50)}[escolhido]......`);
  await app.page.mouse.move(...(await cell(9, 51)));
  await app.page.mouse.down();
  await app.page.mouse.move(...(await cell(9, 60)), { steps: 3 });
  await app.page.mouse.up();
  await app.keyboard.press('Control+Shift+C');
  await until('the copy', async () => (await clipboard()) === 'escolhido');

  // The recorder has the keyboard, so the mode is switched on by a fresh process.
  await app.control.call('agent.dismiss', { agentIds: [agentId] });
  await app.canvas.panel('Eco').waitFor({ state: 'detached' });
  await show(`\x1b[?1000h\x1b[?1006h${'\r\n'.repeat(9)}${'.'.repeat(70)}`);
  await app.page.mouse.click(...(await cell(9, 60)));
  expect(await sent()).toBe('\x1b[<0;61;10M\x1b[<0;61;10m');
});

test('a paste is bracketed and cannot close its own bracket, and a dropped file arrives as a path', async () => {
  await show('\x1b[?2004h');
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), 'um\x1b[201~\ndois');
  for (const chord of ['Control+Shift+V', 'Control+v']) await app.keyboard.press(chord);
  expect(await sent()).toBe('\x1b[200~um[201~\rdois\x1b[201~'.repeat(2));

  const dataTransfer = await app.page.evaluateHandle(
    `{ const t = new DataTransfer(); t.items.add(new File(['conteúdo'], 'nota.txt')); t }`,
  );
  await app.canvas.panel('Eco').locator('.xterm').dispatchEvent('drop', { dataTransfer });
  const [path] = (await until('a path', () => /\/\S+nota\.txt/.exec(readFileSync(inProject('keys'), 'utf8'))))!;
  expect(readFileSync(path, 'utf8')).toBe('conteúdo');
});

test('heavy output ends on the exact last screen, and search finds what scrolled away', async () => {
  await show('', 'seq 1 400000; seq 7001001 7001200');
  await app.canvas.press('find');
  await app.keyboard.type('7001042');
  await app.canvas.untilScreenShows('Eco', '7001042');
  await app.page.getByRole('search').getByText('1/1').waitFor();
  await app.keyboard.press('Escape');
  await app.canvas.untilCursorIn('Eco');
  expect(await sent()).toBe('');
});
