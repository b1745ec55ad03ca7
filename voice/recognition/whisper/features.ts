import { WHISPER } from '../../../models/graphs/whisper.ts';
import { HOP, melSpectrogram, WINDOW } from '../mel.ts';

const SILENCE_LOG = -10;
/** Whisper sees 80 dB below the loudest point, and no further. */
const LOG_RANGE = 8;

const HALF = WINDOW / 2;
const wave = (shape: (angle: number) => number): Float32Array =>
  Float32Array.from({ length: (HALF + 1) * HALF }, (_, at) =>
    shape((2 * Math.PI * Math.floor(at / HALF) * (at % HALF)) / WINDOW),
  );
const [cosines, sines] = [wave(Math.cos), wave(Math.sin)];
const [even, odd] = [new Float32Array(HALF), new Float32Array(HALF)];

const energiesOf = melSpectrogram({
  bands: WHISPER.melBands,
  fftSize: WINDOW,
  windowPeriod: WINDOW,
  // 400 points are no power of two, so this is a direct transform, halved by folding the frame on its middle.
  spectrum(frame, power) {
    for (let at = 1; at < HALF; at++) {
      even[at] = (frame[at] ?? 0) + (frame[WINDOW - at] ?? 0);
      odd[at] = (frame[at] ?? 0) - (frame[WINDOW - at] ?? 0);
    }
    for (let bin = 0; bin <= HALF; bin++) {
      let real = (frame[HALF] ?? 0) * (-1) ** bin;
      let imaginary = 0;
      for (let at = 1; at < HALF; at++) {
        real += (even[at] ?? 0) * (cosines[bin * HALF + at] ?? 0);
        imaginary += (odd[at] ?? 0) * (sines[bin * HALF + at] ?? 0);
      }
      power[bin] = real ** 2 + imaginary ** 2;
    }
  },
});

/** Whisper's log mel features for a window of `windowSamples`, silent after the audio ends. */
export function whisperFeatures(samples: Float32Array, windowSamples: number): Float32Array {
  const { log10, max } = Math;
  const logs = energiesOf(samples).map(log10);
  const floor = max(SILENCE_LOG, logs.reduce((peak, log) => max(peak, log), -Infinity) - LOG_RANGE);
  const mel = new Float32Array(Math.floor(windowSamples / HOP) * WHISPER.melBands).fill(floor);
  mel.set(logs);
  return mel.map((log) => (max(log, floor) + 4) / 4);
}
