import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { hearerFor } from '../../../app/hearing/hear.ts';
import { noiseOf, recorded } from '../../bench/recognition/room.ts';
import { randomFrom } from '../../bench/recognition/random.ts';
import { readCast } from '../../support/corpus.ts';
import { loadTestRecogniser } from '../../support/speech/recogniser.ts';
import { speak } from '../../support/speech/speak.ts';

const cast = readCast('Hermes Perseu Medusa:stored Atlas:waiting');
let recogniser;
beforeAll(async () => void (recogniser = await loadTestRecogniser()));
afterAll(() => recogniser.close());

async function hear(clip, context, options) {
  const hearer = hearerFor(context, options);
  return hearer.interpret(await hearer.transcribe(recogniser, clip));
}

async function heardInNoise(text: string, language: 'pt' | 'en', options = {}) {
  const clip = await recorded(await speak(text, { language }), text, 15);
  return hear(clip, { language, ...cast }, options);
}

test.each([
  ['pt', 'fecha o Perseu', [{ type: 'dismiss', agents: ['Perseu'] }]],
  ['pt', 'chama a Medusa de volta', [{ type: 'summon', agents: ['Medusa'] }]],
  ['pt', 'não', [{ type: 'answer', agents: ['Atlas'], choice: 'no' }]],
  ['pt', 'fecha o Netuno', [{ type: 'clarify', candidates: [] }]],
  ['pt', 'não fecha o Perseu', []],
  ['pt', 'fecha a porta', []],
  ['en', 'open two Codex agents', [{ type: 'create', count: 2, provider: 'codex' }]],
] as const)('in %s and in noise, "%s" is heard right', async (language, text, intents) => {
  expect((await heardInNoise(text, language)).intents).toEqual(intents);
});

test("a task keeps the speaker's words, with their vocabulary spelled their way", async () => {
  const { intents } = await heardInNoise('manda o Hermes testar o Zé Cobrança', 'pt', { vocabulary: ['ZeCobranca'] });
  expect(intents).toEqual([{ type: 'send', agents: ['Hermes'], text: expect.stringMatching(/^testar o ZeCobranca/) }]);
});

test('the wake phrase is heard and taken off the command', async () => {
  const heard = await heardInNoise('Elenco, foco no Hermes', 'pt', { wakePhrase: 'Elenco' });
  expect(heard).toMatchObject({ woke: true, intents: [{ type: 'focus', agents: ['Hermes'] }] });
});

test.each(['pt', 'en'] as const)(
  'bursts of noise answer nobody in %s, though an agent is waiting',
  async (language) => {
    for (const seed of ['a', 'b', 'c']) {
      const burst = noiseOf(12_000, randomFrom(seed)).map(
        (sample, at) => 0.3 * sample * Math.sin((Math.PI * at) / 12_000) ** 4,
      );
      const heard = await hear(burst, { language, ...cast }, { wakePhrase: 'Elenco' });
      expect(heard).toMatchObject({ woke: false, intents: [] });
    }
  },
);
