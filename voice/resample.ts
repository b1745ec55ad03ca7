import libsamplerate from '@alexanderolsen/libsamplerate-js';
import { SAMPLE_RATE } from './recognition/recogniser.ts';

/** Band-limited conversion of mono audio to the rate that the speech models take. */
export async function resample(samples: Float32Array, rate: number): Promise<Float32Array> {
  if (rate === SAMPLE_RATE) return samples;
  const converterType = libsamplerate.ConverterType.SRC_SINC_MEDIUM_QUALITY;
  const converter = await libsamplerate.create(1, rate, SAMPLE_RATE, { converterType });
  try {
    return converter.simple(samples);
  } finally {
    converter.destroy();
  }
}
