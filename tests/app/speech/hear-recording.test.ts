import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { TestHost } from '../../support/host.ts';
import { TEST_MODELS } from '../../support/speech/recogniser.ts';
import { speak } from '../../support/speech/speak.ts';
import { joined, silence, writeWav } from '../../support/speech/wav.ts';

const host = new TestHost({ env: { ELENCO_MODELS: TEST_MODELS } });
afterAll(() => host.dispose());

const roster = [{ name: 'Hermes', state: 'ready' }];
const FOCUS = [{ type: 'focus', agents: ['Hermes'] }];

test('`elenco parse` hears recordings as the live app does, and a bad one does not stop the run', async () => {
  const [plain, waking] = [await speak('Foco no Hermes.'), await speak('Elenco, foco no Hermes.')];
  const hiss = silence(3).map((_, at) => 0.1 * Math.sin(at * at));
  const cases: [Float32Array, { wake?: true }, object][] = [
    [plain, {}, { intents: FOCUS }],
    [plain.map((sample) => sample / 100), {}, { intents: FOCUS }],
    [joined(silence(40), plain, silence(40)), {}, { intents: FOCUS }],
    [silence(0), {}, { error: expect.stringMatching(/no audio/) }],
    [waking, {}, { intents: FOCUS }],
    [waking, { wake: true }, { woke: true, intents: FOCUS }],
    [plain, { wake: true }, { woke: false, intents: [], transcript: expect.stringMatching(/Hermes/) }],
    [silence(3), { wake: true }, { woke: false, intents: [], transcript: '' }],
    [hiss, {}, { intents: [], transcript: '' }],
  ];
  const lines = cases.map(([samples, options], index) => {
    const audio = join(host.folder, `gravação ${index}.wav`);
    writeWav(audio, samples);
    return JSON.stringify({ audio, roster, ...options });
  });
  const { stdout } = await host.run(['parse'], { input: lines.join('\n') });
  const results = stdout.trim().split('\n');
  expect(results.map((line) => JSON.parse(line))).toMatchObject(cases.map(([, , expected]) => expected));
});
