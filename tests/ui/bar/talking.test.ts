import { beforeEach, expect, test } from '@jest/globals';
import { TEST_MODELS } from '../../support/speech/recogniser.ts';
import { until } from '../../support/until.ts';
import { Workspace } from '../workspace.ts';

const app = new Workspace({
  clis: ['claude'],
  env: { ELENCO_MODELS: TEST_MODELS },
  page: { permissions: ['microphone'] },
});
const bar = (text: string) => app.page.locator('el-command-bar .listening').getByText(text);
let commands: string[] = [];
const untilSent = (...expected: string[]) => until(expected.join(), () => commands.join() === expected.join());

beforeEach(async () => {
  commands = [];
  app.page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => {
      const { method = '', params = {} } = typeof payload === 'string' ? JSON.parse(payload) : {};
      if (/^voice\.|^terminal\.input/.test(method))
        commands.push(params.mode ?? params.data ?? method.slice('voice.'.length));
    }),
  );
  await app.page.reload();
  await app.canvas.stage.waitFor();
});

/** Sends the talk chord with the times that the page will read, so that no test depends on the machine's speed. */
async function talkKey(heldSeconds: number) {
  const devtools = await app.page.context().newCDPSession(app.page);
  const key = { key: ' ', code: 'Space', modifiers: 2 | 8 };
  const timestamp = Date.now() / 1000;
  await devtools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', timestamp, ...key });
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', timestamp: timestamp + heldSeconds, ...key });
}

test('holding talks until the release; a tap latches until the next tap', async () => {
  await talkKey(1);
  await untilSent('command', 'release');
  await talkKey(0.1);
  await bar('toque de novo para enviar').waitFor();
  await bar('Ouvindo').waitFor();
  await talkKey(0.1);
  await untilSent('command', 'release', 'command', 'release');
});

test('losing the window releases a held key, whose key-up would never come', async () => {
  await app.canvas.holding('talk', async () => {
    await bar('solte para enviar').waitFor();
    await app.page.evaluate(`dispatchEvent(new Event('blur'))`);
    await untilSent('command', 'release');
  });
});

test('dictation names its agent, Esc cancels it, and neither key reaches the terminal', async () => {
  await app.create('Circe');
  await app.canvas.panel('Circe').locator('el-terminal').click();
  await app.keyboard.type('a');
  await until('the key', () => commands.includes('a'));
  commands = [];
  await app.canvas.holding('dictate', async () => {
    await bar('Ditando para Circe').waitFor();
    await app.keyboard.press('Escape');
  });
  await app.keyboard.type('b');
  await untilSent('dictation', 'cancel', 'b');
});

test('`elenco talk` works the key from outside, and so does the microphone button', async () => {
  await app.host.run(['talk']);
  await bar('Ouvindo').waitFor();
  await app.canvas.button('Falar').press('Enter');
  await untilSent('command', 'release');
  expect(await app.canvas.button('Falar').getAttribute('aria-pressed')).toBe('false');
});

test('talking lifts the command bar over an open dialog, until the turn is over', async () => {
  const lifted = app.page.locator('el-command-bar:popover-open');
  await app.canvas.press('settings');
  await app.canvas.holding('talk', async () => {
    await lifted.waitFor();
    await app.keyboard.press('Escape');
  });
  await lifted.waitFor({ state: 'detached' });
  expect(await app.canvas.dialog.getAttribute('aria-label')).toBe('Configurações');
});
