import { settingsSchema } from '../../../app/protocol/settings.ts';
import { briefFor } from '../../../app/speech/brief.ts';
import { Ears } from '../../../app/speech/ears.ts';
import { DEFAULT_MODEL_ID } from '../../../models/catalogue.ts';
import { TEST_MODELS } from '../../support/speech/recogniser.ts';
import type { Listener } from './run.ts';

/** Hears a clip as the app hears a held talk key: speech detection first, and the default settings. */
export async function loadElenco(modelId = DEFAULT_MODEL_ID): Promise<Listener> {
  process.env.ELENCO_MODELS = TEST_MODELS;
  const ears = await Ears.open();
  await ears.recogniser(modelId);
  const { voice } = settingsSchema.parse({});
  return (clip, { context }) =>
    ears.hear(clip, briefFor('command', context, voice, { modelId, dictationModelId: modelId }));
}
