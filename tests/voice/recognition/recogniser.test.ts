import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { lettersOf } from '../../../voice/recognition/spelling.ts';
import { loadTestRecogniser } from '../../support/speech/recogniser.ts';
import { speak } from '../../support/speech/speak.ts';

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
});
