import { foldName } from '../../agents/names/fold.ts';
import { soundKey } from '../../agents/names/sound.ts';
import { GRAMMARS } from '../../intents/grammar/index.ts';
import type { ParseContext } from '../../intents/types.ts';
import { JARGON } from './jargon.ts';
import { wordsOf } from './words.ts';

/** A recogniser writes a term that it does not know as up to this many words: "post gres QL". */
const MOST_WORDS = 4;

/** A recogniser marks a loanword's stress or not, as it likes. Other accents make another word, such as "comitê". */
const unstressed = (word: string): string => word.normalize('NFD').toLowerCase().replaceAll('\u0301', '');

const AS_BRAZILIANS_SAY = JARGON.flatMap(([term = '', ...spellings]) =>
  spellings.map((spelling) => [unstressed(spelling), term] as const),
);

/** Brazilians close a loanword with a vowel: "terraforme". */
const loanSound = (said: string): string => soundKey(said.replace(/[ei](?=s?$)/, ''));
/** No Portuguese word sounds like a term this long. Shorter ones do: "toquem" and "token". */
const UNMISTAKABLE_SOUNDS = 7;

const BY_SOUND = new Map(
  JARGON.flatMap((spellings) => spellings.map((spelling) => [loanSound(spelling), spellings[0]] as const)).filter(
    ([sound]) => sound.length >= UNMISTAKABLE_SOUNDS,
  ),
);

/**
 * Returns the function that writes jargon ("o bilde") and the user's terms ("next JS") as they are spelled ("o build",
 * "Next.js"). Agents' names, parts of paths and the small words of the language stay as they are.
 */
export function respeller({ language, roster }: ParseContext, vocabulary: readonly string[]): (text: string) => string {
  // A term that ends in a symbol ("C#") would claim the bare word, and one with no letters ("1.5") another number.
  const own = vocabulary.filter((term) => /\p{L}/u.test(term) && /[\p{L}\p{N}]$/u.test(term));
  const ownTerms = new Map(own.map((term) => [foldName(term), term]));
  const jargon = new Map(language === 'pt' ? AS_BRAZILIANS_SAY : []);
  const bySound = new Map(language === 'pt' ? BY_SOUND : []);
  for (const { name } of roster) {
    jargon.delete(unstressed(name));
    bySound.delete(loanSound(name));
  }
  const small = new Set(GRAMMARS[language].lexicon.Function.trim().split(/\s+/));

  function termFor(text: string, start: number, end: number): string | undefined {
    const said = text.slice(start, end);
    const inPath = /[./@_]$/.test(text.slice(0, start)) || /^[./_]\S/.test(text.slice(end));
    const words = said.toLowerCase().split(' ');
    if (inPath || /\p{P}\s/u.test(said) || words.every((word) => small.has(word))) return undefined;
    const term = ownTerms.get(foldName(said)) ?? jargon.get(unstressed(said));
    // "Terraform e" sounds like "terraforme", and must keep its "e".
    const hasSmallEdge = small.has(words[0] ?? '') || small.has(words.at(-1) ?? '');
    return term ?? (hasSmallEdge ? undefined : bySound.get(loanSound(said)));
  }

  return (text) => {
    const words = wordsOf(text);
    let [result, copied] = ['', 0];
    for (const [first, { start }] of words.entries()) {
      if (start < copied) continue;
      for (const { end } of words.slice(first, first + MOST_WORDS).reverse()) {
        const term = termFor(text, start, end);
        if (term === undefined) continue;
        result += text.slice(copied, start) + term;
        copied = end;
        break;
      }
    }
    return result + text.slice(copied);
  };
}
