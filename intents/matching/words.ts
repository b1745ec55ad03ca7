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
        tags.set(word, [...(tags.get(word) ?? []), language + wordClass]);
      }
    }
  }
  nlp.plugin({ words: Object.fromEntries(tags) });
}

/** Keeps every offset while hiding what compromise would read as English: it expands contractions and ranges. */
function mask(text: string): string {
  return text
    .replace(/(?<=\p{L})['’](?=\p{L})|\p{M}/gu, (mark) => 'x'.repeat(mark.length))
    .replace(/[,;:!?…—–-]|\.(?=\.)|(?<=\.)\.|[\s\p{Cc}]/gu, ' ');
}

export function splitWords(text: string): Word[] {
  const masked = mask(text);
  const document = nlp.tokenize(masked);
  const words: Word[] = [];
  let cursor = 0;
  for (const term of document.termList()) {
    const start = masked.indexOf(term.text, cursor);
    if (start < 0 || !/[\p{L}\p{N}]/u.test(term.text)) continue;
    const end = start + term.text.length;
    const raw = text.slice(start, end);
    const folded = foldWord(raw).replace(/^@|\.$/g, '');
    Object.assign(term, { normal: folded, machine: folded });
    words.push({ raw, start, end, folded, before: text.slice(cursor, start), tags: (term.tags ??= new Set()) });
    cursor = raw.endsWith('.') ? end - 1 : end;
  }
  document.compute('lexicon');
  return words;
}
