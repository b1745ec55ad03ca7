import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { SpokenLanguage } from '../../../voice/recognition/recogniser.ts';
import { cached } from '../cache.ts';
import { espeakSpeech } from './espeak.ts';
import { kokoroSpeech } from './kokoro.ts';

export interface Speaker {
  language?: SpokenLanguage;
  /** A Kokoro voice (`pm_alex`), a blend (`pm_alex+pf_dora`), or espeak-ng's own with a variant (`espeak+f3`). */
  voice?: string;
  speed?: number;
  pitch?: number;
}

const DEFAULT_VOICE = { pt: 'pf_dora', en: 'af_heart' };

/** Synthetic speech at 16 kHz, up to about 25 s of it. It takes about as long to make as to play, so it is kept. */
export async function speak(text: string, speaker: Speaker = {}) {
  const { language = 'pt', voice = DEFAULT_VOICE[language], speed = 1, pitch = 1 } = speaker;
  const accent = language === 'pt' ? 'pt-br' : voice.startsWith('b') ? 'en-gb' : 'en-us';
  const key = createHash('sha256').update(JSON.stringify([text, accent, voice, speed, pitch]));
  const path = cached('speech', `${key.digest('hex').slice(0, 24)}.f32`);
  if (existsSync(path)) return new Float32Array(Uint8Array.from(readFileSync(path)).buffer);

  const samples = voice.startsWith('espeak')
    ? await espeakSpeech(text, voice.replace('espeak', accent), speed)
    : await kokoroSpeech(text, accent, voice, speed, pitch);
  mkdirSync(cached('speech'), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, samples);
  renameSync(`${path}.${process.pid}`, path);
  return samples;
}
