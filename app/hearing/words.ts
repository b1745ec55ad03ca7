const WORD = /[\p{L}\p{M}\p{N}]+(?:['’]\p{L}+)?/gu;

export interface Word {
  text: string;
  start: number;
  end: number;
}

export function wordsOf(text: string): Word[] {
  return [...text.matchAll(WORD)].map(({ 0: word, index }) => ({ text: word, start: index, end: index + word.length }));
}

export function countWords(text: string): number {
  return text.match(WORD)?.length ?? 0;
}
