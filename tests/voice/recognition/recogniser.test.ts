import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { commandExpectation } from '../../../app/hearing/expectation.ts';
import { ownWords } from '../../../app/hearing/phrasebook/usage.ts';
import { preparedFolder } from '../../../models/store.ts';
import { loadRecogniser } from '../../../voice/recognition/load.ts';
import { lettersOf } from '../../../voice/recognition/spelling.ts';
import { loadTestRecogniser } from '../../support/speech/recogniser.ts';
import { speak } from '../../support/speech/speak.ts';
import { joined, silence } from '../../support/speech/wav.ts';

const language = 'pt';
const expecting = (name: string) =>
  commandExpectation(language, ownWords({ language, roster: [{ name, state: 'ready' }] }, [], ''));

describe.each(['parakeet-v3', 'whisper-base'])('%s', (modelId) => {
  let recogniser;
  beforeAll(async () => void (recogniser = await loadTestRecogniser(modelId)));
  afterAll(() => recogniser.close());

  test.each([
    ['pt', 'sobe três agentes'],
    ['en', 'tell everyone to run the tests'],
  ] as const)('writes down a sentence in %s', async (language, sentence) => {
    const { text } = await recogniser.recognise(await speak(sentence, { language }), { language });
    expect(lettersOf(text).trim()).toBe(lettersOf(sentence));
  });

  test('spells a name as it is expected', async () => {
    const clip = await speak('chama a Isadora de volta');
    for (const name of ['Isadora', 'Izadora']) {
      expect((await recogniser.recognise(clip, { language, expectation: expecting(name) })).text).toMatch(
        new RegExp(name, 'i'),
      );
    }
  });

  test('scores what was said above what only resembles it', async () => {
    const { score } = await recogniser.recognise(await speak('sobe três agentes'), { language });
    const [said, ...others] = await score([
      'Sobe três agentes.',
      'Sobe seis agentes.',
      'Sobe três.',
      'Fecha o Hermes.',
    ]);
    expect(said).toBeGreaterThan(Math.max(...others) + 2);
  });

  test.each([0, 0.05, 2])('writes nothing for %s s of silence, whatever it expects', async (seconds) => {
    const expectation = expecting('Hermes');
    expect((await recogniser.recognise(silence(seconds), { language, expectation })).text).toBe('');
  });

  test('loses nothing of a recording longer than one pass', async () => {
    const [first, last] = [await speak('sobe três agentes'), await speak('chama a Medusa de volta')];
    const { text } = await recogniser.recognise(joined(first, silence(29), last), { language });
    expect(text).toMatch(/três agentes.*de volta/i);
  });
});

test('a model that is absent, or damaged on disk, is reported as such', async () => {
  const options = { modelId: 'whisper-base', folder: mkdtempSync(join(tmpdir(), 'elenco-models-')) };
  await expect(loadRecogniser(options)).rejects.toMatchObject({ reason: 'missing' });
  mkdirSync(preparedFolder(options.modelId, options.folder), { recursive: true });
  await expect(loadRecogniser(options)).rejects.toMatchObject({ reason: 'damaged' });
  rmSync(options.folder, { recursive: true });
});
