import { execFileSync } from 'node:child_process';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import type { Browser } from 'playwright-core';
import { launchBrowser, openCanvas, type CanvasPage } from '../support/browser.ts';
import { startRig, type Rig } from '../support/clis/rig.ts';
import { FakeMicrophone } from '../support/fake-microphone.ts';
import { startHost, type TestHost } from '../support/host.ts';
import { TEST_MODELS } from '../support/speech/recogniser.ts';
import { silence } from '../support/speech/wav.ts';
import { Talker } from '../support/talker.ts';
import { until } from '../support/until.ts';

// Everything is real but the speaker, who is synthetic, and the model behind Claude Code, which is a mock.
let rig: Rig, host: TestHost, browser: Browser, microphone: FakeMicrophone, canvas: CanvasPage, observer: Talker;

beforeAll(async () => {
  rig = await startRig(['claude']);
  host = await startHost({ env: { ...rig.env, ELENCO_MODELS: TEST_MODELS }, folder: rig.project });
  microphone = new FakeMicrophone(host.root);
  browser = await launchBrowser(microphone.browserArgs);
});

afterAll(async () => {
  await browser.close();
  await host.dispose();
  await rig.stop();
});

async function openApp() {
  observer = new Talker(await host.window());
  canvas = await openCanvas(browser, host, { permissions: ['microphone'] });
  await observer.engine();
}

/** Holds the talk key until the canvas shows the sentence's last word, as heard. */
function say(sentence: string) {
  const lastWord = /(\p{L}+)\.$/u.exec(sentence)![1];
  return observer.exchangeAfter(() =>
    canvas.holding('talk', async () => {
      await microphone.say(canvas.page, sentence);
      await canvas.tray.locator('.transcript', { hasText: lastWord }).waitFor();
      microphone.load(silence(1));
    }),
  );
}

async function roster() {
  const agents: { name: string; state: string }[] = JSON.parse((await host.run(['list', '--json'])).stdout);
  return agents.map(({ name }) => name);
}

/** The host's children that lead a session, as only the programs in its terminals do. */
function agentProcesses() {
  const rows = execFileSync('ps', ['-A', '-o', 'ppid=,stat='], { encoding: 'utf8' }).split('\n');
  return rows.filter((row) => parseInt(row) === host.process.pid && row.includes('s')).length;
}

test('by voice: three agents appear, one works, leaves, and returns after a restart with his conversation', async () => {
  await openApp();
  await say('Sobe três agentes.');
  const cast = await roster();
  expect(new Set(cast).size).toBe(3);
  expect(cast).toContain('Hermes');
  for (const name of cast) {
    await canvas.panel(name, 'ready').waitFor();
    await canvas.untilScreenShows(name, 'Claude Code');
  }

  await say('Cria um agente chamado Hermes.');
  expect(await roster()).toEqual(cast);

  let letReply = () => {};
  rig.api.script('rodar os testes', { reply: 'Passaram 42.', after: new Promise<void>((go) => (letReply = go)) });
  await say('Manda o Hermes rodar os testes.');
  await rig.api.received('rodar os testes');
  await canvas.panel('Hermes', 'working').waitFor();
  letReply();
  await canvas.panel('Hermes', 'ready').waitFor();
  await canvas.untilScreenShows('Hermes', 'Passaram 42.');

  expect(agentProcesses()).toBe(3);
  await say('Fecha o Hermes.');
  await canvas.panel('Hermes').waitFor({ state: 'detached' });
  await until('his process to end', () => agentProcesses() === 2);

  expect(canvas.errors).toEqual([]);
  await canvas.close();
  await host.stop();
  await host.start();
  await openApp();
  expect(await canvas.panelNames()).not.toContain('Hermes');

  await say('Chama o Hermes de volta.');
  await canvas.panel('Hermes', 'ready').waitFor();
  await canvas.say('manda o Hermes revisar o diff');
  expect((await rig.api.received('revisar o diff')).text).toMatch(/rodar os testes[^]*Passaram 42/);
  await canvas.panel('Hermes', 'ready').waitFor();

  expect((await host.run(['say', 'fecha o Hermes'])).status).toBe(0);
  await canvas.panel('Hermes').waitFor({ state: 'detached' });
  const { intents } = await say('Cria um agente chamado Hermes.');
  expect(intents).toEqual([{ type: 'summon', agents: ['Hermes'] }]);
  await canvas.panel('Hermes').waitFor();
  expect(await roster()).toEqual(cast);
  expect(canvas.errors).toEqual([]);
}, 240_000);
