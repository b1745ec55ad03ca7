import { readFileSync } from 'node:fs';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { resample } from '../../../voice/resample.ts';
import { cached } from '../cache.ts';
import { phonemesOf } from './espeak.ts';

export const kokoroFile = (...parts: string[]) => cached('kokoro', ...parts);

const RATE = 24_000;
const STYLE_WIDTH = 256;
/** Kokoro was trained with one symbol for each of these sounds. */
const JOINED = { 'a^ɪ': 'I', 'a^ʊ': 'W', 'e^ɪ': 'A', 'o^ʊ': 'O', 'ə^ʊ': 'Q', 'ɔ^ɪ': 'Y', 'd^ʒ': 'ʤ', 't^ʃ': 'ʧ' };
/** Its English was trained on other symbols than espeak-ng's. Given those, it reads "status" as "staris". */
const ENGLISH = { ɚ: 'əɹ', ɐ: 'ə', ɾ: 'T', ʔ: 't', 'ə^l': 'ᵊl' };
const AMERICAN = { ...ENGLISH, ɜːɹ: 'ɜɹ', ɜː: 'ɜɹ', ː: '' };
const SYMBOLS = { 'pt-br': JOINED, 'en-gb': { ...JOINED, ...ENGLISH }, 'en-us': { ...JOINED, ...AMERICAN } };

/**
 * A short English sentence loses its first consonant ("lose Medusa") unless it is said in the style of a longer one.
 * Slowed down, it keeps that consonant, and the longer style would add a vowel before it.
 */
const LONGER_STYLE = 60;

let session: Promise<InferenceSession> | undefined;

/** A voice file holds one style for each length of sentence. `a+b` is an even blend of two voices. */
function styleOf(voice: string, length: number) {
  const styles = voice
    .split('+')
    .map((name) => new Float32Array(readFileSync(kokoroFile('voices', `${name}.bin`)).buffer));
  const mean = (at: number) => styles.reduce((sum, style) => sum + style[length * STYLE_WIDTH + at], 0) / styles.length;
  return Float32Array.from({ length: STYLE_WIDTH }, (_, at) => mean(at));
}

/** `pitch` plays the result faster or slower, which moves the formants too, as another speaker's throat would. */
export async function kokoroSpeech(text: string, accent: string, voice: string, speed: number, pitch: number) {
  const { vocab } = JSON.parse(readFileSync(kokoroFile('tokenizer.json'), 'utf8')).model;
  const symbols = Object.entries<string>(SYMBOLS[accent]).reduce(
    (written, [theirs, ours]) => written.replaceAll(theirs, ours),
    await phonemesOf(text, accent),
  );
  const tokens = [...symbols].flatMap((symbol) => vocab[symbol] ?? []);
  const isClipped = accent !== 'pt-br' && speed >= pitch;
  const style = styleOf(voice, Math.max(tokens.length - 1, isClipped ? LONGER_STYLE : 0));
  session ??= InferenceSession.create(kokoroFile('model.onnx'), { intraOpNumThreads: 1 });
  const { waveform } = await (
    await session
  ).run({
    input_ids: new Tensor(BigInt64Array.from([0, ...tokens, 0], BigInt), [1, tokens.length + 2]),
    style: new Tensor(style, [1, STYLE_WIDTH]),
    speed: new Tensor(Float32Array.of(speed / pitch)),
  });
  return resample(waveform.data as Float32Array, Math.round(RATE * pitch));
}
