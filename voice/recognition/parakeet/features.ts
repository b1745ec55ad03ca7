import FFT from 'fft.js';
import { PARAKEET } from '../../../models/graphs/parakeet.ts';
import { melSpectrogram, WINDOW } from '../mel.ts';

const FFT_SIZE = 512;
const PRE_EMPHASIS = 0.97;
const LOG_GUARD = 2 ** -24;
const DEVIATION_GUARD = 1e-5;

const fft = new FFT(FFT_SIZE);
const complex = new Float64Array(2 * FFT_SIZE);
const energiesOf = melSpectrogram({
  bands: PARAKEET.melBands,
  fftSize: FFT_SIZE,
  windowPeriod: WINDOW - 1,
  spectrum(frame, power) {
    fft.realTransform(complex, frame);
    for (let bin = 0; bin < power.length; bin++) {
      power[bin] = (complex[2 * bin] ?? 0) ** 2 + (complex[2 * bin + 1] ?? 0) ** 2;
    }
  },
});

/** Log mel energies, each band brought to zero mean and unit deviation over the clip, as in training. */
export function parakeetFeatures(samples: Float32Array): Float32Array {
  const emphasised = samples.map((sample, at) => sample - PRE_EMPHASIS * (at > 0 ? (samples[at - 1] ?? 0) : 0));
  const mel = energiesOf(emphasised)
    .map((energy) => energy + LOG_GUARD)
    .map(Math.log);
  const bands = PARAKEET.melBands;
  const frames = mel.length / bands;
  for (let band = 0; band < bands; band++) {
    let sum = 0;
    for (let at = band; at < mel.length; at += bands) sum += mel[at] ?? 0;
    const mean = sum / frames;
    let squares = 0;
    for (let at = band; at < mel.length; at += bands) squares += ((mel[at] ?? 0) - mean) ** 2;
    const deviation = Math.sqrt(squares / (frames - 1)) + DEVIATION_GUARD;
    for (let at = band; at < mel.length; at += bands) mel[at] = ((mel[at] ?? 0) - mean) / deviation;
  }
  return mel;
}
