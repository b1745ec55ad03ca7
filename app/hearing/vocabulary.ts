import { foldName } from '../../agents/names/fold.ts';

/** A recogniser writes a term that it does not know as up to this many words: "post gres QL". */
const MOST_WORDS = 4;
const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/** Writes each of the user's terms as they spelled it, wherever the text has its letters: "next JS" as "Next.js". */
export function respell(text: string, vocabulary: readonly string[]): string {
  if (vocabulary.length === 0) return text;
  // A term with a symbol at its end ("C#") would claim the bare word.
  const terms = new Map(vocabulary.filter((term) => /[\p{L}\p{N}]$/u.test(term)).map((term) => [foldName(term), term]));
  const words = [...text.matchAll(WORD)].map(({ index, 0: word }) => ({ start: index, end: index + word.length }));
  let [result, copied] = ['', 0];
  for (const [first, { start }] of words.entries()) {
    if (start < copied) continue;
    for (const { end } of words.slice(first, first + MOST_WORDS).reverse()) {
      const said = text.slice(start, end);
      const term = /\p{P}\s/u.test(said) ? undefined : terms.get(foldName(said));
      if (term === undefined) continue;
      result += text.slice(copied, start) + term;
      copied = end;
      break;
    }
  }
  return result + text.slice(copied);
}
