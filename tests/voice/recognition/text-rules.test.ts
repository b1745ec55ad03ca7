import { expect, test } from '@jest/globals';
import { wordGuide } from '../../../voice/recognition/guide.ts';
import { SAMPLE_RATE } from '../../../voice/recognition/recogniser.ts';
import { segmentsOf } from '../../../voice/recognition/segments.ts';
import { tokenLetters } from '../../../voice/recognition/spelling.ts';
import { isLooping, isPhantom } from '../../../voice/recognition/whisper/phantoms.ts';

test.each([
  [[' per', 'seu'], 4],
  [[' o', ' perseu', ' ', ' e', ' perseu'], 8],
  [[' per', 'segue'], 0],
  [[' perseu', 's'], 0],
  [[' dis', 'perseu'], 0],
])('an expected word pays only for whole words: %j earns %d', (tokens, bonus) => {
  const expectation = {
    closingBonus: 0,
    bonusOf: (word: string) => (word === 'perseu' ? 4 : 0),
    wordsBeginning: (letters: string) => ['perseu'].filter((word) => word.startsWith(letters)),
    after: () => expectation,
  };
  const start = wordGuide(expectation);
  expect(tokens.reduce((guide, letters) => guide.after(letters), start).finalBonus).toBe(bonus);
});

test('other alphabets, markup and sound labels are never written', () => {
  expect(tokenLetters([' Três', ',', ' хочу', '<unk>', ' [', '♪', '¿'])).toEqual([' tres', ' ', ...Array(5)]);
});

test.each([
  ['Legendas pela comunidade Amara.org', true],
  ['A CIDADE NO BRASIL', true],
  ['Obrigado.', false],
  ['Legendas por idioma devem ir no menu', false],
  ['Manda o Hermes traduzir "obrigado por assistir"', false],
])('Whisper\'s "%s" is a phantom: %s', (text, phantom) => {
  expect(isPhantom(text)).toBe(phantom);
});

test('a decoder that repeats itself is told from a speaker who insists', () => {
  expect(isLooping('fecha o Hermes, o Hermes, o Hermes, o Hermes, o Hermes')).toBe(true);
  expect(isLooping('para, para, para!')).toBe(false);
});

test('long audio is cut in its pauses, and no sample is lost', () => {
  const isPause = (at: number) => (at / SAMPLE_RATE) % 7 > 6.5;
  const samples = Float32Array.from({ length: 100 * SAMPLE_RATE }, (_, at) => (isPause(at) ? 0 : 0.5));
  const segments = segmentsOf(samples);
  expect(segments.reduce((sum, { length }) => sum + length, 0)).toBe(samples.length);
  expect(Math.max(...segments.map(({ length }) => length))).toBeLessThanOrEqual(30 * SAMPLE_RATE);
  expect(segments.slice(1).map((segment) => segment[0])).toEqual([0, 0, 0, 0]);
});
