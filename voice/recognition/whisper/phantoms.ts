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
/** Nobody says this many hints in a row, in the order of the prompt, and nothing else. */
const ECHO_WORDS = 3;
/** A phrase written four times running is the decoder stuck, not the speaker. */
const LOOP = /(.{4,}?)\1{3}/;

/** Whether the whole text is something Whisper writes when it hears no words: a credit, or its own prompt. */
export function isPhantom(text: string, prompt: string): boolean {
  const letters = lettersOf(text).trim();
  const echoes = letters.split(' ').length >= ECHO_WORDS && lettersOf(prompt).includes(letters);
  return echoes || CREDITS.has(letters);
}

export function isLooping(text: string): boolean {
  return LOOP.test(lettersOf(text));
}
