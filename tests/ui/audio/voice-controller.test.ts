import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import type { Browser } from 'playwright-core';
import which from 'which';
import { launchBrowser, openCanvas, type CanvasPage } from '../../support/browser.ts';
import { FakeMicrophone } from '../../support/fake-microphone.ts';
import { startHost, type TestHost } from '../../support/host.ts';
import { TEST_MODELS } from '../../support/speech/recogniser.ts';
import { Talker } from '../../support/talker.ts';
import { until } from '../../support/until.ts';

let host: TestHost, browser: Browser, microphone: FakeMicrophone, observer: Talker, canvas: CanvasPage;
/** What the page has sent: a command's method, or whether a frame of sound held any. */
let sent: string[];

const hum = Float32Array.from({ length: 60 * 16_000 }, (_, index) => 0.05 * Math.sin(index / 10));
const setVoice = (voice: object) => observer.window.call('settings.update', { voice });

beforeAll(async () => {
  host = await startHost({ env: { ELENCO_MODELS: TEST_MODELS } });
  microphone = new FakeMicrophone(host.root);
  browser = await launchBrowser(microphone.browserArgs);
  observer = new Talker(await host.window());
  await observer.window.call('settings.update', { welcomed: true });
  await observer.engine();
});

afterEach(async () => {
  expect(canvas.errors).toEqual([]);
  await canvas.close();
  await observer.window.call('settings.update', { voice: null });
});

afterAll(async () => {
  await browser.close();
  await host.dispose();
});

async function open(permissions = ['microphone']) {
  microphone.load(hum);
  canvas = await openCanvas(browser, host, { permissions });
  sent = [];
  canvas.page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) =>
      sent.push(typeof payload === 'string' ? JSON.parse(payload).method : payload.some(Boolean) ? 'sound' : 'silence'),
    ),
  );
  await canvas.page.addInitScript(() => {
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    const tracks: MediaStreamTrack[] = ((window as never as Spied).tracks = []);
    navigator.mediaDevices.getUserMedia = async (constraints) => {
      const stream = await open(constraints);
      tracks.push(...stream.getTracks());
      return stream;
    };
  });
  await canvas.page.reload();
  await canvas.stage.waitFor();
}

type Spied = { tracks: MediaStreamTrack[] };

const untilTracks = (...states: string[]) =>
  canvas.page.waitForFunction(
    (wanted) => (window as never as Spied).tracks.map((track) => track.readyState).join() === wanted,
    states.join(),
  );
const count = (what: string) => sent.filter((item) => item === what).length;
const moreSound = (frames: number, from = count('sound')) => until('sound', () => count('sound') >= from + frames);

test('the microphone stays warm, but its sound leaves the page only while the key is held', async () => {
  await open();
  await untilTracks('live');
  for (let turn = 1; turn <= 2; turn++) {
    await canvas.holding('talk', async () => {
      await canvas.page.getByText('Ouvindo').waitFor();
      await moreSound(25);
    });
    await until('the release', () => count('voice.release') === turn);
    await canvas.tray.locator('.result').waitFor();
  }
  const outsideTurns = sent.join().replace(/voice\.press.*?voice\.release/g, '');
  expect(outsideTurns).not.toMatch(/sound|silence/);
  await untilTracks('live');
});

test('a turn opens with the sound from just before the key, so that no first word is cut', async () => {
  await open();
  await untilTracks('live');
  // Begun and cancelled in one task of the page, a turn has no time for any sound of its own.
  const instantTurn = () => {
    for (const type of ['keydown', 'keyup']) {
      document.body.dispatchEvent(
        new KeyboardEvent(type, { key: ' ', code: 'Space', ctrlKey: true, shiftKey: true, bubbles: true }),
      );
      document.body.dispatchEvent(new KeyboardEvent(type, { key: 'Escape', code: 'Escape', bubbles: true }));
    }
  };
  await until('the earlier sound', async () => (await canvas.page.evaluate(instantTurn), count('sound') > 0));
  expect(sent.join()).toMatch(/voice\.press(,silence)*,sound/);
});

test('a device that ends is opened again, and the turn goes on', async () => {
  await open();
  await canvas.holding('talk', async () => {
    await moreSound(1);
    await canvas.page.evaluate(() => (window as never as Spied).tracks[0].dispatchEvent(new Event('ended')));
    await untilTracks('ended', 'live');
    await moreSound(15);
  });
});

test('a chosen microphone that is gone gives way to the default one', async () => {
  await setVoice({ microphoneId: 'unplugged-headset' });
  await open();
  await canvas.holding('talk', () => moreSound(25));
});

test('a refused microphone is explained, and starts working once it is allowed', async () => {
  await open([]);
  await canvas.holding('talk', () => canvas.tray.getByText('acesso ao microfone foi negado').waitFor());
  expect(await canvas.page.getByText('Ouvindo').count()).toBe(0);
  await canvas.page.context().grantPermissions(['microphone']);
  await untilTracks('live');
});

test('a muted microphone is told apart from a quiet user', async () => {
  await setVoice({ keepMicrophoneOpen: false });
  await open();
  microphone.load(new Float32Array(16_000));
  await canvas.holding('talk', () => until('a second of nothing', () => count('silence') > 35));
  await canvas.tray.getByText('não capta nada').waitFor();
});

test('meeting mode closes the microphone, and the talk key says so', async () => {
  await setVoice({ handsFree: true });
  await open();
  await moreSound(1);
  await setVoice({ meetingMode: true });
  await untilTracks('ended');
  await canvas.holding('talk', () => canvas.tray.getByText('modo reunião mantém').waitFor());
  expect(sent).not.toContain('voice.press');
});

const espeak = which.sync('espeak-ng', { nothrow: true });

test('without a local voice, the app says what to install', async () => {
  await setVoice({ spokenReplies: true });
  await open();
  await canvas.holding('talk', () => moreSound(25));
  await canvas.tray.getByText('Não há voz local').waitFor();
});

(espeak ? test : test.skip)('while a reply is read aloud, the host gets only silence from the microphone', async () => {
  symlinkSync(espeak!, join(host.bin, 'espeak-ng'));
  await setVoice({ spokenReplies: true, handsFree: true });
  await open();
  await canvas.holding('talk', () => moreSound(25));
  await until('the reply to be read', () => count('voice.spoken'));
  const [before, after] = [sent.slice(0, sent.indexOf('voice.spoken')), sent.indexOf('voice.spoken')];
  expect(before.slice(-15).filter((item) => item === 'sound')).toEqual([]);
  expect(before.slice(-15)).toContain('silence');
  await until('sound again', () => sent.includes('sound', after));
});
