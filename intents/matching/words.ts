import nlp from 'compromise/one';
import { foldText } from '../../agents/names/fold.ts';
import type { Grammar } from '../grammar/types.ts';

export interface Word {
  /** As written, and where. */
  raw: string;
  start: number;
  end: number;
  /** As templates and lexicons spell it. */
  folded: string;
  /** What is written between the previous word and this one. */
  before: string;
  /** Lexicon classes, each prefixed with its language. */
  tags: ReadonlySet<string>;
}

const WORDLIKE = /[\p{L}\p{N}]/u;

export function foldWord(word: string): string {
  const lower = word.normalize('NFC').toLowerCase();
  // Without its accent each of these is another word: a conjunction, an article or a preposition.
  return /^([éôó]|d[áê])$/.test(lower) ? lower : foldText(lower.replace(/['’´`\p{Cf}]/gu, ''));
}

/** compromise keeps one lexicon for the whole process, so each language's classes get their own tags. */
export function teachLexicons(grammars: readonly Grammar[]): void {
  const tags = new Map<string, string[]>();
  for (const { language, lexicon } of grammars) {
    for (const [wordClass, words] of Object.entries(lexicon)) {
      for (const word of words.trim().split(/\s+/).map(foldWord)) {
        tags.getOrInsert(word, []).push(language + wordClass);
      }
    }
  }
  nlp.plugin({ words: Object.fromEntries(tags) });
}

/** Keeps every offset while hiding what compromise would read as English: it expands contractions and ranges. */
function mask(text: string): string {
  return text
    .replace(/(?<=\p{L})['’](?=\p{L})|\p{M}/gu, (mark) => 'x'.repeat(mark.length))
    .replace(/[,;:!?…—–-]|\.(?=\.)|(?<=\.)\.|[^\S ]|\p{Cc}/gu, ' ');
}

/** A word inside a run of characters without spaces. `start` counts from the start of the run. */
type Piece = Pick<Word, 'raw' | 'start' | 'folded' | 'tags'>;

/** Splits and tags each different run once: tagging is slow, and a long text says the same words again and again. */
function piecesByRun(runs: ReadonlyMap<string, string>): Map<string, Piece[]> {
  const document = nlp.tokenize([...runs.values()].join(' '));
  const terms = document.termList().filter((term) => WORDLIKE.test(term.text));
  const byRun = new Map<string, Piece[]>();
  let next = 0;
  for (const [written, masked] of runs) {
    const pieces: Piece[] = [];
    let cursor = 0;
    for (let term = terms[next]; term && WORDLIKE.test(masked.slice(cursor)); term = terms[++next]) {
      const start = masked.indexOf(term.text, cursor);
      if (start < 0) break;
      cursor = start + term.text.length;
      const raw = written.slice(start, cursor);
      const folded = foldWord(raw).replace(/^@|\.$/g, '');
      Object.assign(term, { normal: folded, machine: folded });
      pieces.push({ raw, start, folded, tags: (term.tags ??= new Set()) });
    }
    byRun.set(written, pieces);
  }
  document.compute('lexicon');
  return byRun;
}

export function splitWords(text: string): Word[] {
  const runs: { written: string; index: number }[] = [];
  const different = new Map<string, string>();
  for (const { 0: masked, index } of mask(text).matchAll(/\S+/g)) {
    const written = text.slice(index, index + masked.length);
    if (!different.has(written) && WORDLIKE.test(masked)) different.set(written, masked);
    runs.push({ written, index });
  }
  const byRun = piecesByRun(different);
  const words: Word[] = [];
  let cursor = 0;
  for (const { written, index } of runs) {
    for (const { raw, start: offset, folded, tags } of byRun.get(written) ?? []) {
      const start = index + offset;
      const end = start + raw.length;
      words.push({ raw, start, end, folded, before: text.slice(cursor, start), tags });
      cursor = raw.endsWith('.') ? end - 1 : end;
    }
  }
  return words;
}
