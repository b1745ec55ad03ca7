import { copyFileSync, createReadStream, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { findModel, TOKENIZER_FILE, WEIGHTS_FILE } from '../../models/catalogue.ts';
import { download } from '../../models/download.ts';
import { installModel } from '../../models/install.ts';
import { isInstalled, modelHome, removeModel } from '../../models/store.ts';
import { loadRecogniser } from '../../voice/recognition/load.ts';
import { listen } from '../support/listen.ts';
import { startProxy } from '../support/proxy.ts';
import { PUBLISHED_WHISPER } from '../support/speech/recogniser.ts';
import { speak } from '../support/speech/speak.ts';

const id = 'whisper-base';
let folder: string;
let hub: ReturnType<typeof createServer>;
let requests: { file: string; start: number }[];
/** Takes over the answer for the weights. */
let fault: ((response: ServerResponse) => void) | undefined;

const published = (file: string, range = {}) => createReadStream(join(PUBLISHED_WHISPER, file), range);

beforeEach(async () => {
  for (const name of Object.keys(process.env)) if (/_proxy$/i.test(name)) delete process.env[name];
  folder = mkdtempSync(join(tmpdir(), 'elenco-models-'));
  [requests, fault] = [[], undefined];
  hub = createServer((request, response) => {
    const file = basename(request.url);
    const start = Number(request.headers.range?.match(/\d+/)[0] ?? 0);
    requests.push({ file, start });
    if (fault && file === WEIGHTS_FILE) return fault(response);
    published(file, { start }).pipe(response.writeHead(start > 0 ? 206 : 200));
  });
  process.env.HF_ENDPOINT = await listen(hub);
});

afterEach(() => {
  hub.close().closeAllConnections();
  rmSync(folder, { recursive: true });
});

const cutShort = (response: ServerResponse) => void published(WEIGHTS_FILE, { end: 5e6 - 1 }).pipe(response);

test('two installations at once download once, report progress, and leave only working graphs', async () => {
  const progress = [];
  const install = () => installModel(id, { folder, onProgress: (step) => progress.push(step) });
  await Promise.all([install(), install()]);

  expect(requests.map(({ file }) => file)).toEqual([TOKENIZER_FILE, WEIGHTS_FILE]);
  expect(progress).toContainEqual({ phase: 'downloading', fraction: 1 });
  expect(progress.at(-1).phase).toBe('preparing');
  expect(readdirSync(modelHome(id, folder), { recursive: true }).join()).not.toContain(WEIGHTS_FILE);
  const recogniser = await loadRecogniser({ modelId: id, folder });
  expect((await recogniser.recognise(await speak('sobe três agentes'), { language: 'pt' })).text).toMatch(/três/);
  await recogniser.close();

  await removeModel(id, folder);
  expect(readdirSync(folder)).toEqual([]);
});

test.each([
  ['goes on from where it stopped', undefined],
  ['survives a server that starts over', (response) => void published(WEIGHTS_FILE).pipe(response)],
])('an interrupted download is not used, and the next one %s', async (_, secondAnswer) => {
  fault = cutShort;
  await expect(installModel(id, { folder })).rejects.toMatchObject({ reason: 'network' });
  expect(isInstalled(id, folder)).toBe(false);

  fault = secondAnswer;
  await installModel(id, { folder });
  expect(requests.at(-1)).toEqual({ file: WEIGHTS_FILE, start: 5e6 });
  expect(isInstalled(id, folder)).toBe(true);
});

test('weights that arrive changed are discarded', async () => {
  fault = (response) => response.end(Buffer.alloc(findModel(id).files[1].bytes));
  await expect(installModel(id, { folder })).rejects.toMatchObject({ reason: 'damaged' });
  expect(readdirSync(join(modelHome(id, folder), 'download'))).toEqual([TOKENIZER_FILE]);
});

test('a refusal or an unreachable hub is named', async () => {
  fault = (response) => response.writeHead(403).end();
  await expect(installModel(id, { folder })).rejects.toThrow(/model.safetensors.*403/);
  hub.close().closeAllConnections();
  await expect(installModel(id, { folder })).rejects.toMatchObject({ reason: 'network' });
});

test('a download goes through the proxy in the environment, unless NO_PROXY names the hub', async () => {
  const model = findModel(id);
  const fetchTokenizer = (name: string) => download(model, model.files[0], join(folder, name), () => {});
  const proxy = await startProxy(process.env.HF_ENDPOINT);
  process.env.HTTP_PROXY = proxy.url;
  await fetchTokenizer('proxied');
  process.env.NO_PROXY = '127.0.0.1';
  await fetchTokenizer('direct');
  expect([proxy.asked.length, requests.length]).toEqual([1, 2]);
});

test('the refusal of the proxy in HTTPS_PROXY is named', async () => {
  process.env.HTTPS_PROXY = (await startProxy()).url;
  process.env.HF_ENDPOINT = process.env.HF_ENDPOINT.replace('http', 'https');
  await expect(installModel(id, { folder })).rejects.toThrow(/Proxy.*407/);
});

test.each(['downloading', 'preparing'])('cancelling while %s installs nothing', async (when) => {
  const stop = new AbortController();
  const onProgress = ({ phase }) => phase === when && stop.abort();
  await expect(installModel(id, { folder, signal: stop.signal, onProgress })).rejects.toMatchObject({
    name: 'AbortError',
  });
  expect(isInstalled(id, folder)).toBe(false);
});

test("a folder of the user's is verified, used without the network and left as it was", async () => {
  const from = join(folder, 'mine');
  mkdirSync(from);
  copyFileSync(join(PUBLISHED_WHISPER, TOKENIZER_FILE), join(from, TOKENIZER_FILE));
  await expect(installModel(id, { folder, from })).rejects.toThrow(/has no model.safetensors/);
  writeFileSync(join(from, WEIGHTS_FILE), 'a Git LFS pointer');
  await expect(installModel(id, { folder, from })).rejects.toMatchObject({ reason: 'damaged' });

  await installModel(id, { folder, from: PUBLISHED_WHISPER });
  expect(isInstalled(id, folder)).toBe(true);
  expect(requests).toEqual([]);
  expect(readdirSync(PUBLISHED_WHISPER)).toEqual([WEIGHTS_FILE, TOKENIZER_FILE]);
});

test('an unknown model and a folder that cannot be written are refused with the cause', async () => {
  await expect(removeModel('../other', folder)).rejects.toThrow(/The models are: parakeet-v3/);
  writeFileSync(join(folder, 'file'), '');
  await expect(installModel(id, { folder: join(folder, 'file') })).rejects.toMatchObject({ reason: 'disk' });
});
