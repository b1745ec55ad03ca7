import { DEFAULT_MODEL_ID } from '../../../models/catalogue.ts';
import { loadRecogniser } from '../../../voice/recognition/load.ts';
import { cached } from '../cache.ts';

/** Where the test setup installs the speech models. Give it to a host as ELENCO_MODELS. */
export const TEST_MODELS = cached('models');

export const PUBLISHED_WHISPER = cached('whisper-base-published');

export const loadTestRecogniser = (modelId = DEFAULT_MODEL_ID) => loadRecogniser({ modelId, folder: TEST_MODELS });
