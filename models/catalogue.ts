import { ModelError } from './model-error.ts';

export type Engine = 'parakeet' | 'whisper';

export interface PublishedFile {
  name: string;
  bytes: number;
  sha256: string;
}

export interface SpeechModel {
  id: string;
  label: string;
  engine: Engine;
  /** The Hugging Face repository, and the commit whose files the checksums describe. */
  repo: string;
  revision: string;
  files: readonly PublishedFile[];
  downloadBytes: number;
  /** Rounded size of the prepared graphs, which are all that stays on disk. */
  installedBytes: number;
}

export const WEIGHTS_FILE = 'model.safetensors';
export const TOKENIZER_FILE = 'tokenizer.json';

const WHISPER_TOKENIZER: PublishedFile = {
  name: TOKENIZER_FILE,
  bytes: 2_480_466,
  sha256: '27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566',
};

function withDownloadSize(model: Omit<SpeechModel, 'downloadBytes'>): SpeechModel {
  return { ...model, downloadBytes: model.files.reduce((sum, file) => sum + file.bytes, 0) };
}

export const DEFAULT_MODEL_ID = 'parakeet-v3';

export const SPEECH_MODELS: readonly SpeechModel[] = [
  withDownloadSize({
    id: DEFAULT_MODEL_ID,
    label: 'Parakeet TDT 0.6B v3',
    engine: 'parakeet',
    repo: 'nvidia/parakeet-tdt-0.6b-v3',
    revision: '541d1f99c6b0c3cd0b11a95167540bb8edefd82b',
    installedBytes: 640e6,
    files: [
      {
        name: TOKENIZER_FILE,
        bytes: 1_159_960,
        sha256: 'bd321b096832a3f270bd3b2a88823957920f1a5c5ada71114a26ea729d0cbe91',
      },
      {
        name: WEIGHTS_FILE,
        bytes: 2_508_311_120,
        sha256: '3a2026366188c8c68598edbbff92f8d11590a08e0ae2e6775544e7b07d6a5e11',
      },
    ],
  }),
  withDownloadSize({
    id: 'whisper-small',
    label: 'Whisper small',
    engine: 'whisper',
    repo: 'openai/whisper-small',
    revision: '973afd24965f72e36ca33b3055d56a652f456b4d',
    installedBytes: 300e6,
    files: [
      WHISPER_TOKENIZER,
      {
        name: WEIGHTS_FILE,
        bytes: 966_995_080,
        sha256: '1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b',
      },
    ],
  }),
  withDownloadSize({
    id: 'whisper-base',
    label: 'Whisper base',
    engine: 'whisper',
    repo: 'openai/whisper-base',
    revision: 'e37978b90ca9030d5170a5c07aadb050351a65bb',
    installedBytes: 110e6,
    files: [
      WHISPER_TOKENIZER,
      {
        name: WEIGHTS_FILE,
        bytes: 290_403_936,
        sha256: '07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b',
      },
    ],
  }),
];

export function findModel(id: string): SpeechModel {
  const model = SPEECH_MODELS.find((candidate) => candidate.id === id);
  if (model) return model;
  const known = SPEECH_MODELS.map((candidate) => candidate.id).join(', ');
  throw new ModelError('unknown', `There is no speech model called "${id}". The models are: ${known}.`);
}
