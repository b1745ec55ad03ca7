import type { Intent, ParseContext } from '../../intents/types.ts';
import { DEFAULT_MODEL_ID } from '../../models/catalogue.ts';
import { installModel } from '../../models/install.ts';
import { isInstalled, modelsFolder } from '../../models/store.ts';
import { readAudioFile } from '../../voice/audio-file.ts';
import { offline } from '../host/paths.ts';
import { settingsSchema } from '../protocol/settings.ts';
import { briefFor } from './brief.ts';
import { Ears } from './ears.ts';

const MODELS = { modelId: DEFAULT_MODEL_ID, dictationModelId: DEFAULT_MODEL_ID };

let ears: Promise<Ears> | undefined;

async function openEars(): Promise<Ears> {
  const folder = modelsFolder();
  if (!offline && !isInstalled(DEFAULT_MODEL_ID, folder)) {
    console.error(`Downloading the speech model into ${folder}. This happens once.`);
    await installModel(DEFAULT_MODEL_ID, { folder });
  }
  return Ears.open();
}

/** Hears a file in this process, with the default settings. With `wake`, it counts only if it opens with the phrase. */
export async function hearRecording(
  file: string,
  context: ParseContext,
  wake: boolean,
): Promise<{ transcript: string; intents: Intent[]; woke?: boolean }> {
  const samples = await readAudioFile(file);
  const brief = briefFor(wake ? 'hands-free' : 'command', context, settingsSchema.parse({}).voice, MODELS);
  const { transcript, intents, woke = false } = await (await (ears ??= openEars())).hear(samples, brief);
  return { transcript, intents, ...(wake && { woke }) };
}
