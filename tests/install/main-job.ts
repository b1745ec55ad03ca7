// The main job on an installed `elenco`: synthetic speech, the real speech model, and real Claude Code on a mock API.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { launchBrowser, openCanvas } from '../support/browser.ts';
import { startRig } from '../support/clis/rig.ts';
import { startHost } from '../support/host.ts';
import { TEST_MODELS } from '../support/speech/recogniser.ts';
import { speak } from '../support/speech/speak.ts';
import { writeWav } from '../support/speech/wav.ts';

const rig = await startRig(['claude']);
const host = await startHost({
  cli: process.argv[2],
  env: { ...rig.env, ELENCO_MODELS: TEST_MODELS },
  folder: rig.project,
});
const browser = await launchBrowser();

async function say(...args: string[]) {
  const { status, stderr } = await host.run(['say', ...args]);
  assert.equal(status, 0, stderr);
}

try {
  const recording = join(host.root, 'gravação 1.wav');
  writeWav(recording, await speak('Cria um agente chamado Hermes.'));
  await say('--audio', recording);
  await say('manda o Hermes rodar os testes');
  await (await host.window()).event('notice', ({ notice }) => notice.kind === 'finished');
  await say('fecha o Hermes');

  await host.stop();
  const canvas = await openCanvas(browser, await host.start());
  await canvas.say('chama o Hermes de volta');
  await canvas.panel('Hermes', 'ready').waitFor();
  await say('manda o Hermes abrir o relatório');
  assert.match((await rig.api.received('abrir o relatório')).text, /rodar os testes/);
  await say('cria um agente chamado Hermes');
  assert.deepEqual([await canvas.panelNames(), canvas.errors], [['Hermes'], []]);
} finally {
  await browser.close();
  await host.dispose();
  await rig.stop();
}
