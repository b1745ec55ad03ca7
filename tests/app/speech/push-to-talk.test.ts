import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startRig, type Rig } from '../../support/clis/rig.ts';
import { startHost, type TestHost } from '../../support/host.ts';
import { TEST_MODELS } from '../../support/speech/recogniser.ts';
import { speak } from '../../support/speech/speak.ts';
import { joined, silence, writeWav } from '../../support/speech/wav.ts';
import { Talker } from '../../support/talker.ts';
import type { TestWindow } from '../../support/test-window.ts';
import { until } from '../../support/until.ts';

let rig: Rig, host: TestHost, window: TestWindow, talker: Talker, hermesId: string;

beforeAll(async () => {
  rig = await startRig(['claude']);
  host = await startHost({ env: { ...rig.env, ELENCO_MODELS: TEST_MODELS }, folder: rig.project });
  window = await host.window();
  talker = new Talker(window);
  hermesId = (await window.call('agent.create', { name: 'Hermes' })).id;
});

afterAll(async () => {
  await host.dispose();
  await rig.stop();
});

const select = (selectedAgentId: string | null) =>
  window.call('window.state', { selectedAgentId, focused: true, visible: true });

test('a harmless command runs at the first pause, even one spoken while the model loads, and only once', async () => {
  await window.call('voice.press', { mode: 'command' });
  await talker.say('Foco no Hermes.');
  await talker.engine();
  await window.event('view', ({ change }) => change.action === 'focus');
  const exchange = await talker.exchangeAfter(() => window.call('voice.release', {}));
  expect(exchange).toMatchObject({ outcome: 'done', intents: [{ type: 'focus', agents: ['Hermes'] }] });
  expect(window.all('view')).toHaveLength(1);
});

test('a question about status is answered at the first pause, with the key still down', async () => {
  await window.call('voice.press', { mode: 'command' });
  await talker.say('O que o Hermes está fazendo?');
  await window.event('hearing', ({ hearing }) => /^Hermes está/.test(hearing?.reply ?? ''));
  const exchange = await talker.exchangeAfter(() => window.call('voice.release', {}));
  expect(exchange.intents).toEqual([{ type: 'status', agents: ['Hermes'] }]);
});

test('a pause to think shows what was understood and sends nothing until the key is released', async () => {
  await window.agent('Hermes', 'ready');
  await window.call('voice.press', { mode: 'command' });
  await talker.say('Manda o Hermes rodar os testes');
  await window.event('hearing', ({ hearing }) => /testes/.test(hearing?.understood ?? ''));
  expect(window.agents.get(hermesId)).toMatchObject({ queue: [], lastTask: null });
  await talker.say('e corrigir as falhas.');
  await window.call('voice.release', {});
  expect((await rig.api.received('falhas')).prompt).toMatch(/rodar os testes\W+e corrigir as falhas/i);
});

test('a cancelled turn and a silent one do nothing', async () => {
  const exchange = await talker.exchangeAfter(async () => {
    await window.call('voice.press', { mode: 'command' });
    await talker.say('Fecha o Hermes.');
    await window.call('voice.cancel', {});
    await window.call('voice.press', { mode: 'command' });
    talker.play(silence(3));
    await window.call('voice.release', {});
  });
  expect(exchange).toMatchObject({ heard: '', intents: [], outcome: 'unknown' });
  expect(window.agents.get(hermesId)?.state).not.toBe('stored');
});

test('a long dictation reaches the agent selected at its start, whole, with commands left as text', async () => {
  await select(hermesId);
  await window.call('voice.press', { mode: 'dictation' });
  await select(null);
  await talker.say('Fecha o Hermes.');
  await window.event('hearing', ({ hearing }) => hearing?.mode === 'dictation' && /Hermes/.test(hearing.transcript));
  for (let round = 0; round < 8; round++) await talker.say('Depois revisa o código do pagamento.');
  await window.call('voice.release', {});
  const { prompt } = await rig.api.received('pagamento');
  expect(prompt).toMatch(/fecha o Hermes/i);
  expect(prompt.match(/pagamento/g)).toHaveLength(8);
});

test('a dictation with nobody selected is kept for the command bar', async () => {
  await talker.hold('dictation', 'Depois revisa o código do pagamento.');
  expect(await window.event('undelivered')).toMatchObject({
    text: expect.stringMatching(/pagamento/),
    reason: expect.stringMatching(/Nenhum agente/),
  });
});

test('a dictation whose window closes is kept for another window, not sent', async () => {
  const closing = new Talker(await host.window());
  await closing.window.call('window.state', { selectedAgentId: hermesId, focused: true, visible: true });
  await closing.window.call('voice.press', { mode: 'dictation' });
  await closing.say('e corrigir as falhas.');
  closing.window.close();
  await window.event('undelivered', ({ text }) => /falhas/.test(text));
  expect(window.agents.get(hermesId)?.lastTask).toMatch(/^fecha/i);
});

test('`say --audio` runs a recording, and names the cause when the file is no recording', async () => {
  const file = join(host.root, 'fala.wav');
  writeWav(file, joined(silence(1), await speak('Foco no Hermes.'), silence(1)));
  const { stdout } = await host.run(['say', '--audio', file, '--json']);
  expect(JSON.parse(stdout).intents).toEqual([{ type: 'focus', agents: ['Hermes'] }]);
  writeFileSync(file, 'not a recording at all, whatever its name says');
  expect(await host.run(['say', '--audio', file])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/danificado/),
  });
});

test('when the speech process dies, the text so far is kept, the agents live, and speech comes back', async () => {
  window.events.length = 0;
  await window.call('voice.press', { mode: 'dictation' });
  await talker.say('Foco no Hermes.');
  await window.event('hearing', ({ hearing }) => /Hermes/.test(hearing?.transcript ?? ''));
  const log = () => readFileSync(join(host.home, 'logs/host.log'), 'utf8');
  const [, pid] = (await until('the pid in the log', () => /speech process (\d+) started/.exec(log())))!;
  process.kill(Number(pid), 'SIGKILL');
  await window.event('undelivered', ({ text }) => /Hermes/.test(text));
  await window.event('turn-over');
  const exchange = await talker.exchangeAfter(() => talker.hold('command', 'Fecha o Hermes.'));
  expect(exchange).toMatchObject({ outcome: 'done', intents: [{ type: 'dismiss', agents: ['Hermes'] }] });
  expect(log()).not.toMatch(/pagamento|falhas/);
});
