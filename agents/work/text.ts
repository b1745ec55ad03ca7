import { foldText } from '../names/fold.ts';

// Longer ones are hashes and blobs, which nobody searches for.
const WORD_LIMIT = 40;

export function wordsOf(text: string): string[] {
  return [...new Set(foldText(text).match(/[\p{L}\p{N}]+/gu))].filter((word) => word.length <= WORD_LIMIT);
}

export function shorten(text: string, limit: number): string {
  return text.length <= limit
    ? text
    : `${text
        .slice(0, limit - 1)
        .replace(/\p{Cs}$/u, '')
        .trimEnd()}…`;
}

export function oneLine(text: string, limit: number): string {
  return shorten(text.replace(/[\s\p{Cc}]+/gu, ' ').trim(), limit);
}
