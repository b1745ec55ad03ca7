import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { startHost, type TestHost } from '../../support/host.ts';
import type { TestWindow } from '../../support/test-window.ts';
import { until } from '../../support/until.ts';

let server: ChildProcess;
let DISPLAY: string;
let host: TestHost;

beforeAll(async () => {
  server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-noreset'], { stdio: ['ignore', 'pipe', 'ignore'] });
  DISPLAY = `:${String((await once(server.stdout!, 'data'))[0]).trim()}`;
});
afterEach(() => host.dispose());
afterAll(() => void server.kill());

const keys = (script: string) => execFileSync('xdotool', script.split(' '), { env: { ...process.env, DISPLAY } });
const state = (window: TestWindow, wanted: string) =>
  until(`the global key to be ${wanted}`, () => window.latest('global-key')?.state === wanted);

async function heard(window: TestWindow, count: number) {
  await until(`${count} talk events`, () => window.all('talk').length >= count);
  return window.all('talk').map(({ action, mode }) => `${action} ${mode}`);
}

async function openWindow() {
  host = await startHost({ env: { DISPLAY } });
  const window = await host.window();
  await state(window, 'working');
  return window;
}

test('holding the key talks until it is released, through its repeats, and other keys are not reported', async () => {
  const window = await openWindow();
  keys('key a space ctrl+space ctrl+shift+d Escape keydown ctrl+shift+space sleep 1 keyup ctrl+shift+space');
  expect(await heard(window, 2)).toEqual(['toggle command', 'up command']);
});

test('Esc cancels a turn', async () => {
  const window = await openWindow();
  keys('keydown ctrl+shift+space key Escape keyup ctrl+shift+space key Escape keydown ctrl+shift+space');
  expect(await heard(window, 3)).toEqual(['toggle command', 'cancel command', 'toggle command']);
  keys('keyup ctrl+shift+space');
});

test('the key goes to the window that last had focus, and follows the chords in the settings', async () => {
  const [last, other] = [await openWindow(), await host.window()];
  for (const focused of [true, false])
    await last.call('window.state', { selectedAgentId: null, visible: true, focused });
  const before = last.all('global-key').length;
  await last.call('settings.update', { shortcuts: { dictate: 'F9' } });
  await until('the hook to restart', () => last.all('global-key').length > before);
  keys('keydown F9 sleep 0.6 keyup F9');
  expect(await heard(last, 2)).toEqual(['toggle dictation', 'up dictation']);
  expect(other.all('talk')).toEqual([]);

  await last.call('settings.update', { voice: { globalTalkKey: false } });
  await state(last, 'off');
});

const FREEZE_HOOK = `--import=data:text/javascript,${encodeURIComponent(
  "if (process.argv[1].includes('hotkey')) process.kill(process.pid, 'SIGSTOP');",
).replaceAll("'", '%27')}`;

test.each([
  ['no display', 'unavailable', {}],
  ['a display that refuses the hook', 'unavailable', { DISPLAY: '/nowhere:0' }],
  ['a hook that freezes as it starts', 'unavailable', { DISPLAY: '/nowhere:0', NODE_OPTIONS: FREEZE_HOOK }],
  ['Wayland', 'wayland', { WAYLAND_DISPLAY: 'wayland-0' }],
])('with %s the key is %s, and `elenco talk` stands in', async (_, expected, env) => {
  host = await startHost({ env });
  expect(await host.run(['talk'])).toMatchObject({ status: 1, stderr: expect.stringContaining('janela') });
  const window = await host.window();
  await state(window, expected);
  expect((await host.run(['talk'])).status).toBe(0);
  await host.run(['talk', 'up', '--dictate']);
  expect(await heard(window, 2)).toEqual(['toggle command', 'up dictation']);
});
