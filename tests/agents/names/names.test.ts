import { describe, expect, test } from '@jest/globals';
import { foldName } from '../../../agents/names/fold.ts';
import { SUGGESTED_NAMES } from '../../../agents/names/pool.ts';
import { resolveName } from '../../../agents/names/resolve.ts';
import { soundDistance, soundKey, soundOf } from '../../../agents/names/sound.ts';
import { suggestName } from '../../../agents/names/suggest.ts';
import { parse } from '../../../intents/parse.ts';

const distance = (a: string, b: string) => soundDistance(soundOf(a), soundOf(b));

test.each([
  ['Hermes', 'ermis'],
  ['Circe', 'sirse'],
  ['Teseu', 'Tezeu'],
  ['Perseu', 'per cel'],
  ['Loki', 'lóqui'],
  ['Freya', 'Freia'],
  ['Apolo', 'Apollo'],
  ['Faxina', 'fachina'],
  ['Orfeu', 'Orpheu'],
  ['Atlas 2', 'Atlas dois'],
])('%s sounds the same as %s', (name, heard) => {
  expect(soundKey(heard)).toBe(soundKey(name));
});

describe('resolving a name', () => {
  const names = ['Perseu', 'Teseu', 'Ares', 'Hera', 'Era', 'Dom Quixote', 'Revisor 1', 'Tester1', 'agent-a', '雅典娜'];

  test.each([
    ['TESEU', 'Teseu'],
    ['era', 'Era'],
    ['Perceu', 'Perseu'],
    ['Theseus', 'Teseu'],
    ['quixote', 'Dom Quixote'],
    ['revisor um', 'Revisor 1'],
    ['雅典娜', '雅典娜'],
  ])('%s is %s', (heard, name) => {
    expect(resolveName(heard, names)).toMatchObject({ kind: 'one', name });
  });

  test('a name that fits two agents gives both', () => {
    expect(resolveName('Terseu', names)).toMatchObject({ kind: 'several', candidates: ['Perseu', 'Teseu'] });
  });

  test.each(['Hades', 'Docker', 'Revisor 2', 'Tester2', 'agent-b', '', '...', 'a'.repeat(5000)])(
    'unknown name %# fits nobody',
    (heard) => {
      expect(resolveName(heard, names)).toEqual({ kind: 'none' });
    },
  );
});

describe('the suggested names', () => {
  test('are 100 or more, each nearly two whole sounds from all the others', () => {
    expect(SUGGESTED_NAMES.length).toBeGreaterThanOrEqual(100);
    const pairs = SUGGESTED_NAMES.flatMap((a, index) => SUGGESTED_NAMES.slice(index + 1).map((b) => [a, b]));
    expect(pairs.filter(([a, b]) => distance(a, b) < 18)).toEqual([]);
  });

  test('can each be created, and told apart on a full roster, without capitals or accents', () => {
    const roster = SUGGESTED_NAMES.map((name) => ({ name, state: 'ready' as const }));
    for (const name of SUGGESTED_NAMES) {
      const heard = foldName(name);
      expect(parse(`sobe o ${heard}`, { roster: [], language: 'pt' })).toEqual([
        { type: 'create', count: 1, names: [name] },
      ]);
      expect(parse(`fecha o ${heard}`, { roster, language: 'pt' })).toEqual([{ type: 'dismiss', agents: [name] }]);
    }
  });

  test('avoid what sounds like the roster, and its other spellings', () => {
    const taken = ['Ermis', 'Atlas', 'Perseus', 'Cirse'];
    const name = suggestName(taken);
    expect(Math.min(...taken.map((other) => distance(name, other)))).toBeGreaterThanOrEqual(30);
  });

  test('never run out', () => {
    const taken: string[] = [];
    while (taken.length < 2 * SUGGESTED_NAMES.length + 5) taken.push(suggestName(taken));
    expect(new Set(taken.map(foldName)).size).toBe(taken.length);
    expect(taken.at(-1)).toMatch(/^\S+ 3$/);
  });
});
