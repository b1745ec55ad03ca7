import { SAMPLE_RATE } from './recogniser.ts';

/** Both model families look at 25 ms of audio every 10 ms. */
export const WINDOW = 400;
export const HOP = 160;

/** Writes the power of each frequency bin of one windowed frame. */
export type PowerSpectrum = (frame: Float32Array, power: Float32Array) => void;

interface Band {
  firstBin: number;
  weights: Float32Array;
}

// Slaney's mel scale: linear up to 1 kHz, logarithmic above.
const LINEAR_HZ = 1000;
const LINEAR_MELS = 15;
const LOG_STEP = Math.log(6.4) / 27;

function melBands(count: number, bins: number): Band[] {
  const nyquist = SAMPLE_RATE / 2;
  const topMel = LINEAR_MELS + Math.log(nyquist / LINEAR_HZ) / LOG_STEP;
  const edge = (index: number): number => {
    const mel = (topMel * index) / (count + 1);
    return LINEAR_HZ * (mel < LINEAR_MELS ? mel / LINEAR_MELS : Math.exp((mel - LINEAR_MELS) * LOG_STEP));
  };
  return Array.from({ length: count }, (_, band) => {
    const [low, centre, high] = [edge(band), edge(band + 1), edge(band + 2)];
    const weights = Float32Array.from({ length: bins }, (_, bin) => {
      const hz = (nyquist * bin) / (bins - 1);
      return (Math.max(0, Math.min((hz - low) / (centre - low), (high - hz) / (high - centre))) * 2) / (high - low);
    });
    const firstBin = weights.findIndex((weight) => weight > 0);
    return { firstBin, weights: weights.slice(firstBin, weights.findLastIndex((weight) => weight > 0) + 1) };
  });
}

/** Returns a function from samples to mel energies of shape (time, bands), with frames centred on each hop. */
export function melSpectrogram(layout: {
  bands: number;
  fftSize: number;
  /** WINDOW for a periodic Hann window, one less for a symmetric one. */
  windowPeriod: number;
  spectrum: PowerSpectrum;
}): (samples: Float32Array) => Float32Array {
  const power = new Float32Array(layout.fftSize / 2 + 1);
  const bands = melBands(layout.bands, power.length);
  const hann = Float32Array.from({ length: WINDOW }, (_, at) => Math.sin((Math.PI * at) / layout.windowPeriod) ** 2);
  const frame = new Float32Array(layout.fftSize);

  return (samples) => {
    const frames = Math.floor(samples.length / HOP);
    const padded = new Float32Array(samples.length + WINDOW);
    padded.set(samples, WINDOW / 2);
    const energies = new Float32Array(frames * bands.length);
    for (let time = 0, out = 0; time < frames; time++) {
      for (let at = 0; at < WINDOW; at++) frame[at] = (padded[time * HOP + at] ?? 0) * (hann[at] ?? 0);
      layout.spectrum(frame, power);
      for (const { firstBin, weights } of bands) {
        let energy = 0;
        for (let at = 0; at < weights.length; at++) energy += (weights[at] ?? 0) * (power[firstBin + at] ?? 0);
        energies[out++] = energy;
      }
    }
    return energies;
  };
}
