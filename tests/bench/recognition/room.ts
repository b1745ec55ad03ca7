import { SAMPLE_RATE } from '../../../voice/recognition/recogniser.ts';
import { resample } from '../../../voice/resample.ts';
import { joined, silence } from '../../support/speech/wav.ts';
import { randomFrom } from './random.ts';

type Random = ReturnType<typeof randomFrom>;

const SPEECH_FLOOR = 0.01;
/** An opening "s" or "t" is quieter than the floor. */
const SOFT_EDGE = 0.08 * SAMPLE_RATE;
const QUIET_ROOM_DB = 45;

const power = (samples: Float32Array) => samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length;

export function trimmed(samples: Float32Array, margin = 0) {
  const loud = (sample: number) => Math.abs(sample) > SPEECH_FLOOR;
  return samples.subarray(Math.max(0, samples.findIndex(loud) - margin), samples.findLastIndex(loud) + margin);
}

/** A small room: sparse reflections that die away in 0.3 s, 6 dB under the direct sound. */
function reverberant(samples: Float32Array, random: Random) {
  const reflections = 120;
  const result = Float32Array.from(samples);
  for (let count = 0; count < reflections; count++) {
    const seconds = 0.004 + 0.15 * random.next();
    const gain = random.pick([-0.13, 0.13]) * 1000 ** (-seconds / 0.3);
    const delay = Math.round(seconds * SAMPLE_RATE);
    for (let at = delay; at < result.length; at++) result[at] += gain * samples[at - delay];
  }
  return result;
}

/** A Bluetooth headset: nothing above 4 kHz. */
const narrowBand = async (samples: Float32Array) => resample(await resample(samples, 2 * SAMPLE_RATE), SAMPLE_RATE / 2);

/** White, pink or a fan's rumble, from one-pole filters of white noise. */
export function noiseOf(length: number, random: Random) {
  const poles = random.pick([[0], [0.997, 0.96, 0.57], [0.95]]);
  const states = poles.map(() => 0);
  return Float32Array.from({ length }, () => {
    const white = random.next() - 0.5;
    poles.forEach((pole, index) => (states[index] = pole * states[index] + Math.sqrt(1 - pole ** 2) * white));
    return states.reduce((sum, state) => sum + state);
  });
}

/**
 * Speech as a microphone would give it: some silence around it, a level, and for half the clips reverberation or a
 * narrow band. `snrDb` compares the noise with the speech alone, not with the silence around it.
 */
export async function recorded(speech: Float32Array, seed: string, snrDb = QUIET_ROOM_DB) {
  const random = randomFrom(seed);
  const dry = joined(
    silence(0.1 + 0.4 * random.next()),
    trimmed(speech, SOFT_EDGE),
    silence(0.1 + 0.3 * random.next()),
  );
  const channel = random.pick(['plain', 'plain', 'room', 'headset']);
  const voice = channel === 'room' ? reverberant(dry, random) : dry;
  const noise = noiseOf(voice.length, random);
  const noiseGain = Math.sqrt(power(trimmed(voice)) / power(noise) / 10 ** (snrDb / 10));
  const level = random.pick([0.2, 0.5, 1]);
  const mixed = voice.map((sample, at) => level * (sample + noiseGain * noise[at]));
  return channel === 'headset' ? narrowBand(mixed) : mixed;
}
