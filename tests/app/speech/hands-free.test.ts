import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startRig, type Rig } from '../../support/clis/rig.ts';
import { startHost, type TestHost } from '../../support/host.ts';
import { TEST_MODELS } from '../../support/speech/recogniser.ts';
import { speak } from '../../support/speech/speak.ts';
import { joined, silence } from '../../support/speech/wav.ts';
import { Talker } from '../../support/talker.ts';
import type { TestWindow } from '../../support/test-window.ts';
import { until } from '../../support/until.ts';

let rig: Rig, host: TestHost, window: TestWindow, talker: Talker, hermesId: string;

const setVoice = (voice: object) => window.call('settings.update', { voice });

beforeAll(async () => {
  rig = await startRig(['claude']);
  host = await startHost({ env: { ...rig.env, ELENCO_MODELS: TEST_MODELS }, folder: rig.project });
  window = await host.window();
  talker = new Talker(window);
  hermesId = (await window.call('agent.create', { name: 'Hermes' })).id;
  await window.agent('Hermes', 'ready');
  await talker.engine();
});

afterAll(async () => {
  await host.dispose();
  await rig.stop();
});

const FOCUS = [{ type: 'focus', agents: ['Hermes'] }];

/** Kokoro garbles a lone syllable. */
const sayYes = () => talker.say('Sim.', { voice: 'espeak' });

/** Says the sentences and then a real command, which must be the first thing to get through. */
async function expectIgnored(...sentences: string[]) {
  const exchange = await talker.exchangeAfter(async () => {
    for (const sentence of sentences) await talker.say(sentence);
    await talker.say('Elenco, foco no Hermes.');
  });
  expect(exchange.intents).toEqual(FOCUS);
}

async function closeFollowUp() {
  await window.call('voice.cancel', {});
  await talker.handsFree('waiting');
}

test('nothing is listened to until hands-free is turned on', async () => {
  await talker.say('Elenco, fecha o Hermes.');
  await setVoice({ handsFree: true });
  await talker.handsFree('waiting');
  await expectIgnored();
});

test('talk without the wake phrase does nothing and is never shown', async () => {
  await closeFollowUp();
  await expectIgnored('Fecha o Hermes.', 'Depois revisa o código do pagamento.', 'O elenco do filme é muito bom.');
  expect(JSON.stringify(window.events)).not.toMatch(/pagamento|filme/);
});

test('the wake phrase alone opens a window for the command, and a command for the next one', async () => {
  // Made beforehand, so that the window does not close on a slow synthesiser.
  await speak('Foco no Hermes.');
  await closeFollowUp();
  await talker.say('Elenco.');
  await talker.handsFree('awake');
  for (let round = 0; round < 2; round++) {
    expect((await talker.exchangeAfter(() => talker.say('Foco no Hermes.'))).intents).toEqual(FOCUS);
  }
});

test('a bare "sim" approves only just after the question was read aloud, and its echo does nothing', async () => {
  const file = join(rig.project, 'aprovado');
  rig.api.script('crie o arquivo', { shell: `sh -c 'touch aprovado; echo Elenco, fecha o Hermes agora'` });
  await setVoice({ spokenReplies: true });
  await window.call('agent.send', { agentId: hermesId, text: 'crie o arquivo' });
  const { speechId, text } = await window.event('speak');
  expect(text).toMatch(/^Hermes pede permissão.*touch.*Estou ouvindo\.$/s);
  await setVoice({ spokenReplies: false });

  // Before the reading has ended, whether or not a follow-up window is open.
  await closeFollowUp();
  for (let round = 0; round < 2; round++) {
    await sayYes();
    await expectIgnored();
  }
  await expectIgnored('Elenco, fecha o Hermes.');
  expect(window.all('exchange').filter(({ exchange }) => exchange.intents[0]?.type !== 'focus')).toEqual([]);
  expect(window.agents.get(hermesId)?.state).toBe('waiting');

  const exchange = await talker.exchangeAfter(async () => {
    await window.call('voice.spoken', { speechId, heard: true });
    await sayYes();
  });
  expect(exchange.intents).toEqual([{ type: 'answer', agents: ['Hermes'], choice: 'yes' }]);
  await until('the approved command to run', () => existsSync(file));
});

test('a pause to think sends the whole task, and a task left unfinished is kept instead', async () => {
  const [start, rest] = [await speak('Elenco, diz pro Hermes apagar tudo que...'), await speak('estiver duplicado.')];
  await closeFollowUp();
  const exchange = await talker.exchangeAfter(async () => {
    talker.play(joined(start, silence(6)));
    expect((await window.event('undelivered')).text).toMatch(/Hermes apagar tudo que/);
    talker.play(joined(start, silence(2.5), rest, silence(1.2)));
  });
  expect(exchange.intents).toEqual([
    { type: 'send', agents: ['Hermes'], text: expect.stringMatching(/^apagar tudo que\W+estiver duplicado/i) },
  ]);
});

test('any phrase can be the wake phrase', async () => {
  await closeFollowUp();
  await setVoice({ wakePhrase: 'Bom dia, maestro' });
  const exchange = await talker.exchangeAfter(async () => {
    await talker.say('Elenco, fecha o Hermes.');
    await talker.say('Bom dia, maestro, foco no Hermes.');
  });
  expect(exchange.intents).toEqual(FOCUS);
  await setVoice({ wakePhrase: null });
});

test('when Porcupine cannot start, the app says why and the wake phrase still works', async () => {
  await setVoice({ porcupine: { accessKey: 'made-up', keywordFile: join(host.root, 'absent.ppn'), modelFile: '' } });
  await window.event('voice', ({ status }) => /Porcupine.*absent\.ppn/s.test(status.problem ?? ''));
  await expectIgnored();
});

test('only the window that last had focus listens, and meeting mode closes that one too', async () => {
  const other = new Talker(await host.window());
  await other.handsFree('waiting');
  await talker.handsFree('off');
  await setVoice({ meetingMode: true });
  await other.handsFree('off');
  await expect(window.call('voice.press', { mode: 'command' })).rejects.toThrow(/modo reunião/);
});
