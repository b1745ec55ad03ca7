import { mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { DEFAULT_MODEL_ID } from '../../../models/catalogue.ts';
import { isInstalled, preparedFolder } from '../../../models/store.ts';
import { startHost, type TestHost } from '../../support/host.ts';
import { listen } from '../../support/listen.ts';
import { PUBLISHED_WHISPER } from '../../support/speech/recogniser.ts';
import { Talker } from '../../support/talker.ts';

let host: TestHost;
afterEach(() => host.dispose());

async function connect(env: Record<string, string> = {}) {
  host = await startHost({ env });
  return new Talker(await host.window());
}

test('with no model the talk key says what is missing, and typed commands work', async () => {
  const talker = await connect();
  expect((await talker.engine('missing')).problem).toMatch(/não está instalado/);
  await expect(talker.window.call('voice.press', { mode: 'command' })).rejects.toThrow(/não está instalado/);
  await talker.window.event('turn-over');
  expect((await talker.window.call('sentence.say', { text: 'mostra o elenco' })).outcome).toBe('done');
});

test('the download starts with the first window, says why it failed, and is tried again only on request', async () => {
  let requests = 0;
  const hub = createServer((_, response) => (requests++, response.writeHead(404).end()));
  const HF_ENDPOINT = await listen(hub.unref());
  const talker = await connect({ ELENCO_OFFLINE: '0', HF_ENDPOINT });
  expect((await talker.engine('failed')).problem).toMatch(/o download falhou.*404/);
  await talker.window.call('settings.update', { theme: 'dark' });
  await talker.engine('failed');
  expect(requests).toBe(1);
  await talker.window.call('voice.retry', {});
  await talker.engine('failed');
  expect(requests).toBe(2);
  hub.close();
});

test('a folder with the wrong files is named; the right one installs, with progress, and a removal lasts', async () => {
  const talker = await connect();
  const { window } = talker;
  await window.call('settings.update', { voice: { model: 'whisper-base', modelFolder: host.folder } });
  expect((await talker.engine('failed')).problem).toContain(host.folder);

  await window.call('settings.update', { voice: { modelFolder: PUBLISHED_WHISPER, language: 'en' } });
  await talker.engine();
  const views = window.all('voice').flatMap(({ status }) => status.models);
  expect(views).toContainEqual(expect.objectContaining({ id: 'whisper-base', state: 'preparing' }));
  const { intents } = await talker.exchangeAfter(async () => {
    await window.call('voice.press', { mode: 'command' });
    await talker.say('Open the settings.', { language: 'en' });
    await window.call('voice.release', {});
  });
  expect(intents).toEqual([{ type: 'open', panel: 'settings' }]);

  await window.call('model.remove', { modelId: 'whisper-base' });
  expect(isInstalled('whisper-base', host.env.ELENCO_MODELS)).toBe(false);
  await host.stop();
  await host.start();
  await new Talker(await host.window()).engine('missing');
});

test('a model that cannot be loaded is given up on, with the reason, and tried again on request', async () => {
  const talker = await connect();
  const folder = preparedFolder(DEFAULT_MODEL_ID, host.env.ELENCO_MODELS);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'encoder.onnx'), 'damaged');
  await talker.window.call('voice.retry', {});
  expect((await talker.engine('failed')).problem).toMatch(/could not be loaded/);
  await talker.window.call('voice.retry', {});
  expect(talker.window.all('voice').at(-1)?.status.engine).toBe('loading');
});
