import { SAMPLE_RATE } from './recognition/recogniser.ts';

/** The size that both Silero and Porcupine take. Listening keeps time in these frames, never by the clock. */
export const FRAME_SAMPLES = 512;
export const FRAME_MS = (FRAME_SAMPLES * 1000) / SAMPLE_RATE;
export const FULL_SCALE = 0x8000;

export function framesIn(ms: number): number {
  return Math.ceil(ms / FRAME_MS);
}

export function joinFrames(frames: readonly Float32Array[]): Float32Array {
  const samples = new Float32Array(frames.length * FRAME_SAMPLES);
  frames.forEach((frame, index) => samples.set(frame, index * FRAME_SAMPLES));
  return samples;
}

/** Mean power of the change between samples, which leaves out hum, rumble and a microphone's offset. */
export function powerOf(frame: Float32Array): number {
  let sum = 0;
  for (let index = 1; index < frame.length; index++) sum += ((frame[index] ?? 0) - (frame[index - 1] ?? 0)) ** 2;
  return sum / frame.length;
}

/** Cuts samples that arrive in pieces of any size into whole frames. */
export class FrameCutter {
  #frame = new Float32Array(FRAME_SAMPLES);
  #filled = 0;

  *cut(samples: Float32Array): Generator<Float32Array> {
    for (let offset = 0; offset < samples.length;) {
      const piece = samples.subarray(offset, offset + FRAME_SAMPLES - this.#filled);
      this.#frame.set(piece, this.#filled);
      this.#filled += piece.length;
      offset += piece.length;
      if (this.#filled === FRAME_SAMPLES) yield* this.flush();
    }
  }

  /** Gives what is left, padded with silence. */
  *flush(): Generator<Float32Array> {
    if (this.#filled === 0) return;
    const frame = this.#frame;
    this.#frame = new Float32Array(FRAME_SAMPLES);
    this.#filled = 0;
    yield frame;
  }
}
