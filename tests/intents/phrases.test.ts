import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { exampleSentences } from '../../intents/examples.ts';
import { parse } from '../../intents/parse.ts';
import { LANGUAGES } from '../../intents/types.ts';
import { readCast } from '../support/corpus.ts';

const page = readFileSync(new URL('../../docs/phrases.md', import.meta.url), 'utf8');
const cast = readCast('Hermes:waiting *Atlas:working Apolo:fallen Circe:sleeping Perseu:stored Teseu');

/** Rows are "| `intent`, `intent` | sentence · sentence | sentence |", Portuguese then English. */
const listed = [...page.matchAll(/^\| (`[^|]+`|nothing) +\|([^|]*)\|([^|]*)\|$/gm)].flatMap(([, label, ...cells]) =>
  LANGUAGES.flatMap((language, column) =>
    cells[column]
      .split('·')
      .map((text) => ({ text: text.trim(), language, types: [...label.matchAll(/`(\w+)`/g)].map(([, type]) => type) })),
  ),
);

test('every sentence in docs/phrases.md gives the intents of its row', () => {
  const got = listed.map(({ text, language }) => {
    const types = parse(text, { ...cast, language, projects: ['loja', 'shop'] }).map(({ type }) => type);
    return { text, language, types };
  });
  expect(got).toEqual(listed);
});

test.each(LANGUAGES)('docs/phrases.md shows every intent in %s', (language) => {
  const shown = listed.filter((row) => row.language === language).flatMap(({ types }) => types);
  expect(shown).toEqual(expect.arrayContaining(exampleSentences(language).map(({ type }) => type)));
});
