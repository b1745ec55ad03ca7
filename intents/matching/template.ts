import { foldText } from '../../agents/names/fold.ts';
import type { WordClass } from '../grammar/types.ts';
import { foldWord } from './words.ts';

/**
 * A compiled template.
 *
 *     word          that word, in any case and with or without accents
 *     é  =é         "é" typed with or without its accent; only with it
 *     (a | b c)     one of            [a]       optional        a*      any number of
 *     <phrase>      a named template  {slot}    a slot          #Class  a word of that class
 *     @mark=value   notes something and reads no word
 *     &x  !x        x must, or must not, come next
 *     ,             a pause here      $         nothing but fillers is left
 */
export type Template = { openers?: Openers } & (
  | { kind: 'words'; words: ReadonlySet<string>; written: readonly string[] }
  | { kind: 'sequence' | 'choice'; items: Template[] }
  | { kind: 'repeat' | 'ahead' | 'not'; item: Template }
  | { kind: 'phrase' | 'slot' | 'class'; name: string }
  | { kind: 'mark'; name: string; value: string | undefined }
  | { kind: 'pause' | 'end' }
);

/** What a template's readings can open with. Most positions fail this test, which costs far less than a reading. */
export interface Openers {
  words: Set<string>;
  classes: WordClass[];
  slots: string[];
  /** It can be passed without reading a word. */
  optional: boolean;
}

const NOTHING: Template = { kind: 'sequence', items: [] };

/** Single words are gathered in one set, so a long list of synonyms costs one look-up. */
function choiceOf(options: Template[]): Template {
  const written = options.flatMap((option) => (option.kind === 'words' ? option.written : []));
  const items: Template[] = options.filter((option) => option.kind !== 'words');
  if (written.length > 0) items.unshift(wordsOf(written));
  return items.length === 1 && items[0] ? items[0] : { kind: 'choice', items };
}

function wordsOf(written: readonly string[]): Template {
  const spellings = written.flatMap((word) =>
    word.startsWith('=') ? foldWord(word.slice(1)) : [foldWord(word), foldText(word)],
  );
  return { kind: 'words', words: new Set(spellings), written };
}

export function compileTemplate(source: string): Template {
  const tokens = source.match(/[()[\]|*&!,$]|[^\s()[\]|*&!,$]+/g) ?? [];
  let next = 0;

  function readChoice(closer?: string): Template {
    const options: Template[][] = [[]];
    for (let token = tokens[next++]; token !== closer; token = tokens[next++]) {
      if (token === '|') options.push([]);
      else options.at(-1)?.push(readItem(token));
    }
    return choiceOf(options.map((items) => (items.length === 1 && items[0] ? items[0] : { kind: 'sequence', items })));
  }

  function readItem(token: string | undefined): Template {
    const item = readAtom(token);
    if (tokens[next] !== '*') return item;
    next++;
    return { kind: 'repeat', item };
  }

  function readAtom(token: string | undefined): Template {
    switch (token?.[0]) {
      case undefined:
      case ')':
      case ']':
        throw new Error(`Unbalanced template: ${source}`);
      case '(':
        return readChoice(')');
      case '[':
        return { kind: 'choice', items: [readChoice(']'), NOTHING] };
      case '&':
      case '!':
        return { kind: token === '&' ? 'ahead' : 'not', item: readAtom(tokens[next++]) };
      case ',':
        return { kind: 'pause' };
      case '$':
        return { kind: 'end' };
      case '<':
      case '{':
        return { kind: token[0] === '<' ? 'phrase' : 'slot', name: token.slice(1, -1) };
      case '#':
        return { kind: 'class', name: token.slice(1) };
      case '@': {
        const [name = '', value] = token.slice(1).split('=');
        return { kind: 'mark', name, value };
      }
      default:
        return wordsOf([token ?? '']);
    }
  }

  return readChoice();
}
