import { lettersOf } from '../spelling.ts';

/** Subtitle credits that Whisper learned to write over silence. Short ones ("obrigado") are real speech too. */
const CREDITS = new Set([
  'legendas pela comunidade amara org',
  'legenda adriana zanotto',
  'obrigado por assistir',
  'obrigada por assistir',
  'inscreva se no canal',
  'se inscreva no canal',
  'a cidade no brasil',
  'musica',
  'subtitles by the amara org community',
  'thanks for watching',
  'thank you for watching',
]);
/** A phrase written four times running is the decoder stuck, not the speaker. */
const LOOP = /(.{4,}?)\1{3}/;

export function isPhantom(text: string): boolean {
  return CREDITS.has(lettersOf(text).trim());
}

export function isLooping(text: string): boolean {
  return LOOP.test(lettersOf(text));
}
