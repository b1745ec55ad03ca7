import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Tokenizer } from '@huggingface/tokenizers';
import { TOKENIZER_FILE } from '../../../models/catalogue.ts';
import { WHISPER } from '../../../models/graphs/whisper.ts';
import { wordGuide, type Guide } from '../guide.ts';
import { SAMPLE_RATE, type RecogniseOptions, type Recogniser, type Recognition } from '../recogniser.ts';
import { matrix, openGraph } from '../session.ts';
import { tokenLetters } from '../spelling.ts';
import { Decoder } from './decoder.ts';
import { whisperFeatures } from './features.ts';
import { isLooping, isPhantom } from './phantoms.ts';

const END = 50_257;
const START = 50_258;
const LANGUAGE = { en: 50_259, pt: 50_267 };
const TRANSCRIBE = 50_359;
const NO_TIMESTAMPS = 50_363;

/** The window Whisper was trained on. */
const FULL_WINDOW = 30 * SAMPLE_RATE;
/** A third of the work. Any shorter, or with less silence after the speech, and Whisper repeats itself. */
const SHORT_WINDOW = 10 * SAMPLE_RATE;
const TRAILING_SILENCE = 4 * SAMPLE_RATE;
/** Twice what fast speech needs. */
const TOKENS_PER_SECOND = 10;
const SPARE_TOKENS = 16;
/** Bonuses choose only among tokens at least this likely: a greedy search cannot take a bad choice back. */
const PLAUSIBLE = -4;

/** An expectation only tilts the choice of tokens. Given a prompt, Whisper would write agents' names that nobody said. */
export async function loadWhisper(folder: string, threads: number): Promise<Recogniser> {
  const tokenizer = new Tokenizer(JSON.parse(await readFile(join(folder, TOKENIZER_FILE), 'utf8')) as object, {});
  const encode = (text: string): number[] => tokenizer.encode(` ${text}`, { add_special_tokens: false }).ids;
  const decode = (tokens: number[]): string => (tokens.length > 0 ? tokenizer.decode(tokens) : '');
  const letters = tokenLetters(Array.from({ length: END }, (_, token) => decode([token])));
  const encoder = await openGraph(folder, 'encoder', threads);
  const decoder = await openGraph(folder, 'decoder', threads);

  function choose(scores: Float32Array, guide: Guide): number {
    let best = { token: END, rank: (scores[END] ?? 0) + guide.finalBonus };
    for (let token = 0; token < END; token++) {
      const [score = 0, spelled] = [scores[token], letters[token]];
      if (spelled === undefined) continue;
      const rank = score + (score > PLAUSIBLE ? guide.after(spelled) : guide).bonus;
      if (rank > best.rank) best = { token, rank };
    }
    return best.token;
  }

  async function read(samples: Float32Array, window: number, options: RecogniseOptions): Promise<Recognition> {
    const { language, expectation } = options;
    const audio = await encoder.run({ mel: matrix(whisperFeatures(samples, window), WHISPER.melBands) });
    const { next: opened } = await Decoder.start(decoder, audio).feed([START, LANGUAGE[language], TRANSCRIBE]);

    const limit = SPARE_TOKENS + (TOKENS_PER_SECOND * samples.length) / SAMPLE_RATE;
    const tokens: number[] = [];
    let [state, guide, score] = [opened, wordGuide(expectation), 0];
    while (tokens.length < limit) {
      const { next, following } = await state.feed([tokens.at(-1) ?? NO_TIMESTAMPS]);
      const [scores = new Float32Array()] = following;
      const token = choose(scores, guide);
      score += scores[token] ?? 0;
      if (token === END) break;
      tokens.push(token);
      [state, guide] = [next, guide.after(letters[token] ?? '')];
    }

    async function scoreOf(sentence: string): Promise<number> {
      const said = encode(sentence);
      if (opened.length + said.length >= WHISPER.maxTokens) return -Infinity;
      const { following } = await opened.feed([NO_TIMESTAMPS, ...said], said.length + 1);
      return following.reduce((sum, scores, index) => sum + (scores[said[index] ?? END] ?? 0), 0);
    }

    const written = decode(tokens).trim();
    const text = isPhantom(written) ? '' : written;
    return { text, readings: [{ text, score }], score: (sentences) => Promise.all(sentences.map(scoreOf)) };
  }

  return {
    async recognise(samples, options) {
      const window = Math.min(FULL_WINDOW, Math.max(SHORT_WINDOW, samples.length + TRAILING_SILENCE));
      const recognition = await read(samples, window, options);
      if (!isLooping(recognition.text)) return recognition;
      return read(samples, FULL_WINDOW, { ...options, expectation: undefined });
    },
    async close() {
      await Promise.all([encoder.release(), decoder.release()]);
    },
  };
}
