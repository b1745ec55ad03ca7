import { expect, test } from '@jest/globals';
import { commandExpectation, freeTextExpectation, sentenceBonus } from '../../../app/hearing/expectation.ts';
import { JARGON } from '../../../app/hearing/jargon.ts';
import { trigramsOf } from '../../../app/hearing/phrasebook/trigrams.ts';
import { ownWords } from '../../../app/hearing/phrasebook/usage.ts';
import { GRAMMARS } from '../../../intents/grammar/index.ts';
import { lettersOf } from '../../../voice/recognition/spelling.ts';
import { readCast } from '../../support/corpus.ts';

const own = ownWords({ language: 'pt', ...readCast('Hermes Apolo «Ana Paula»') }, ['Zephyr'], 'Elenco');

test('trigrams are those of the sentences written out', () => {
  const sentences = [[3, '<verb> [o] {name}'] as const, [1, 'sim'] as const];
  const trigrams = trigramsOf({ sentences, phrases: { verb: 'fecha | fecha | para' }, words: {} });
  const after = (context: string) => Object.fromEntries(trigrams.get(context));
  expect(after('. .')).toEqual({ fecha: 0.5, para: 0.25, sim: 0.25 });
  expect(after('. para')).toEqual({ o: 0.5, '{name}': 0.5 });
  expect(after('{name}')).toEqual({ '.': 1 });
});

test.each([
  ['pt', 'fecha o Apolo', 'fecha o Teseu'],
  ['pt', 'fecha o Teseu', 'fecha o tesão'],
  ['pt', 'chama a Ana Paula', 'chama a Ana Pauta'],
  ['pt', 'manda o Hermes rodar o lint', 'manda o Hermes rodar o lente'],
  ['pt', 'manda o Hermes testar o Zephyr', 'manda o Hermes testar o sefir'],
  ['pt', 'Elenco, para o Hermes', 'elétron para o Hermes'],
  ['en', 'tell Hermes to review the diff', 'hell Hermes to review the diff'],
  ['en', 'close Apollo', 'close a pillow'],
] as const)('in %s, "%s" is more expected than "%s"', (language, usual, unusual) => {
  const expectation = commandExpectation(language, own);
  expect(sentenceBonus(usual, expectation)).toBeGreaterThan(sentenceBonus(unusual, expectation) + 1);
});

test.each([
  ['pt', 'não fecha o Hermes', 'fecha o Hermes'],
  ['en', "don't close Hermes", 'close Hermes'],
] as const)('in %s, nothing is gained by dropping the negation of "%s"', (language, negated, order) => {
  const expectation = commandExpectation(language, own);
  expect(sentenceBonus(negated, expectation)).toBeGreaterThan(sentenceBonus(order, expectation) - 1);
});

test('free text favours names and terms, and no usual wording', () => {
  const expectation = freeTextExpectation('pt', own);
  expect(sentenceBonus('fecha e roda os testes', expectation)).toBe(0);
  for (const word of ['Hermes', 'Zephyr', 'deploy']) expect(sentenceBonus(word, expectation)).toBeGreaterThan(1);
});

test('no spelling of jargon is an everyday word', () => {
  const words = new Set(lettersOf(`${GRAMMARS.pt.lexicon.Function} ${GRAMMARS.pt.lexicon.Thing}`).split(' '));
  const spellings = JARGON.flatMap(([, ...others]) => others);
  expect(spellings.filter((spelling) => words.has(lettersOf(spelling)))).toEqual([]);
});
