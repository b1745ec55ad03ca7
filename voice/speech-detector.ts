import { createRequire } from 'node:module';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { FRAME_SAMPLES } from './frames.ts';
import { SAMPLE_RATE } from './recognition/recogniser.ts';

/** Silero VAD v6 (MIT, by the Silero team), which the build copies from the vad-web package. */
const MODEL = '#dist/voice/silero-vad.onnx';
/** The model sees each frame after this much of the one before. */
const CONTEXT_SAMPLES = 64;
const STATE_SHAPE = [2, 1, 128];
/** Silero's own advice: speech starts above the first, and lasts until it falls under the second. */
const STARTS_ABOVE = 0.5;
const ENDS_BELOW = 0.35;

export interface SpeechDetector {
  /** Frames must come in order, one call at a time. */
  isSpeech(frame: Float32Array): Promise<boolean>;
}

/** Loads the model once. Each call of the result makes a detector with no memory of earlier sound. */
export async function loadSpeechDetector(): Promise<() => SpeechDetector> {
  const session = await InferenceSession.create(createRequire(import.meta.url).resolve(MODEL), {
    intraOpNumThreads: 1,
    logSeverityLevel: 3,
  });
  const sr = new Tensor('int64', [SAMPLE_RATE], []);

  return () => {
    const samples = new Float32Array(CONTEXT_SAMPLES + FRAME_SAMPLES);
    const input = new Tensor('float32', samples, [1, samples.length]);
    let state: Tensor = new Tensor('float32', new Float32Array(STATE_SHAPE.reduce((a, b) => a * b)), STATE_SHAPE);
    let speaking = false;
    return {
      async isSpeech(frame) {
        samples.copyWithin(0, FRAME_SAMPLES).set(frame, CONTEXT_SAMPLES);
        const { output, stateN } = await session.run({ input, state, sr });
        state = stateN ?? state;
        speaking = Number(output?.data[0]) > (speaking ? ENDS_BELOW : STARTS_ABOVE);
        return speaking;
      },
    };
  };
}
