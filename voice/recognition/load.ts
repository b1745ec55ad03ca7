import { availableParallelism } from 'node:os';
import { findModel } from '../../models/catalogue.ts';
import { ModelError } from '../../models/model-error.ts';
import { isInstalled, preparedFolder } from '../../models/store.ts';
import { loadParakeet } from './parakeet/engine.ts';
import { SAMPLE_RATE, type RecogniseOptions, type Recogniser, type Recognition } from './recogniser.ts';
import { segmentsOf } from './segments.ts';
import { loadWhisper } from './whisper/engine.ts';

const ENGINES = { parakeet: loadParakeet, whisper: loadWhisper };
/** The agents need cores too, and a command is too short to keep more threads busy. */
export const THREADS = Math.min(4, availableParallelism());
/** No word fits in less. */
const SHORTEST_SPEECH = 0.1 * SAMPLE_RATE;
/** A peak under -70 dB is a muted microphone. */
const FAINTEST_SPEECH = 3e-4;

export interface RecogniserOptions {
  modelId: string;
  folder: string;
}

export async function loadRecogniser({ modelId, folder }: RecogniserOptions): Promise<Recogniser> {
  const { label, engine: family } = findModel(modelId);
  if (!isInstalled(modelId, folder)) {
    throw new ModelError('missing', `The speech model ${label} is not installed in ${folder}.`);
  }
  const engine = await ENGINES[family](preparedFolder(modelId, folder), THREADS).catch((cause: unknown) => {
    throw new ModelError('damaged', `${label} could not be loaded. Remove it and download it again.`, { cause });
  });

  async function recogniseSegment(samples: Float32Array, request: RecogniseOptions): Promise<Recognition> {
    const audible = samples.length >= SHORTEST_SPEECH && samples.some((sample) => sample > FAINTEST_SPEECH);
    return audible ? engine.recognise(samples, request) : { text: '', readings: [] };
  }

  return {
    async recognise(samples, request) {
      const segments = segmentsOf(samples);
      if (segments.length === 1) return recogniseSegment(samples, request);
      const texts: string[] = [];
      for (const segment of segments) texts.push((await recogniseSegment(segment, request)).text);
      return { text: texts.filter(Boolean).join(' '), readings: [] };
    },
    close: () => engine.close(),
  };
}
