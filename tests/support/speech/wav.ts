import { writeFileSync } from 'node:fs';
import { SAMPLE_RATE } from '../../../voice/recognition/recogniser.ts';

/** Saves mono samples as 16-bit PCM, the only kind Chromium's fake microphone plays. */
export function writeWav(path: string, samples: Float32Array, rate = SAMPLE_RATE) {
  const pcm = Int16Array.from(samples, (sample) => Math.round(Math.max(-1, Math.min(1, sample)) * 32767));
  const words = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);
  const [pcmMono, twoBytesOfSixteenBits] = [0x1_0001, 0x10_0002];
  writeFileSync(
    path,
    Buffer.concat([
      Buffer.from('RIFF'),
      words(36 + pcm.byteLength),
      Buffer.from('WAVEfmt '),
      words(16, pcmMono, rate, rate * 2, twoBytesOfSixteenBits),
      Buffer.from('data'),
      words(pcm.byteLength),
      Buffer.from(pcm.buffer),
    ]),
  );
}

export const silence = (seconds: number) => new Float32Array(Math.round(seconds * SAMPLE_RATE));

export function joined(...clips: Float32Array[]) {
  const all = new Float32Array(clips.reduce((length, clip) => length + clip.length, 0));
  clips.reduce((offset, clip) => (all.set(clip, offset), offset + clip.length), 0);
  return all;
}
