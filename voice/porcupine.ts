import { FULL_SCALE } from './frames.ts';

export interface PorcupineFiles {
  accessKey: string;
  /** A `.ppn` file, trained for this operating system. */
  keywordFile: string;
  /** The `.pv` file of the keyword's language; empty for English. */
  modelFile: string;
}

export interface KeywordSpotter {
  spot(frame: Float32Array): boolean;
  release(): void;
}

/** Picovoice's own default balance of misses and false alarms. */
const SENSITIVITY = 0.5;

/** Picovoice checks the key online. Throws with its reason when the key or a file is refused. */
export async function loadPorcupine({ accessKey, keywordFile, modelFile }: PorcupineFiles): Promise<KeywordSpotter> {
  const { Porcupine } = await import('@picovoice/porcupine-node');
  const porcupine = new Porcupine(accessKey, [keywordFile], [SENSITIVITY], modelFile ? { modelPath: modelFile } : {});
  return {
    spot: (frame) => porcupine.process(Int16Array.from(frame, (sample) => sample * FULL_SCALE)) >= 0,
    release: () => porcupine.release(),
  };
}
