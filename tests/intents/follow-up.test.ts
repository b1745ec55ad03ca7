import { expect, test } from '@jest/globals';
import { readConfirmation, readPick } from '../../intents/follow-up.ts';
import { understand } from '../../intents/parse.ts';
import { readCast } from '../support/corpus.ts';

const context = { ...readCast('Perseu Teseu Hermes «Ana Paula» «Ana Clara»'), language: 'pt' as const };
const asked = ['Perseu', 'Teseu'];

test.each([
  ['o Teseu', ['Teseu']],
  ['é o tezeu, por favor', ['Teseu']],
  ['o segundo', ['Teseu']],
  ['o primeiro', ['Perseu']],
  ['o último', ['Teseu']],
  ['the second one', ['Teseu']],
  ['os dois', asked],
  ['não, o Hermes', ['Hermes']],
  ['cancela', 'cancel'],
  ['deixa pra lá', 'cancel'],
  ['nenhum dos dois', 'cancel'],
  ['o terceiro', undefined],
  ['o Terseu', undefined],
  ['para o Hermes', undefined],
  ['fecha o Teseu', undefined],
])('the reply %j to "Perseu ou Teseu?" gives %j', (reply, picked) => {
  expect(readPick(reply, asked, context)).toEqual(picked);
});

test('an approval after another name waits for a yes, which picks only among one', () => {
  const scene = { ...readCast('Atlas Circe:waiting'), language: 'pt' as const };
  const sentence = 'foca no Atlas e aprova';
  expect(understand(sentence, scene).intents).toEqual([{ type: 'clarify', candidates: ['Circe'] }]);
  expect(readPick('sim', ['Circe'], scene)).toEqual(['Circe']);
  expect(readPick('sim', asked, context)).toBeUndefined();
  expect(understand(sentence, scene, [['Circe']]).intents[1]).toEqual({
    type: 'answer',
    agents: ['Circe'],
    choice: 'yes',
  });
});

test('each pick settles one doubt, and nothing runs until the last', () => {
  const sentence = 'fecha o Terseu e manda a Ana testar';
  expect(understand(sentence, context).intents).toEqual([{ type: 'clarify', candidates: asked }]);
  expect(understand(sentence, context, [['Teseu']]).intents).toEqual([
    { type: 'clarify', candidates: ['Ana Paula', 'Ana Clara'] },
  ]);
  expect(understand(sentence, context, [['Teseu'], ['Ana Clara']]).intents).toEqual([
    { type: 'dismiss', agents: ['Teseu'] },
    { type: 'send', agents: ['Ana Clara'], text: 'testar' },
  ]);
});

test('a pick that has left the roster is asked about again', () => {
  expect(understand('fecha o Terseu', context, [['Orfeu']]).intents).toEqual([{ type: 'clarify', candidates: asked }]);
});

test('doubts give the place of each name that was not spelled as on the roster', () => {
  expect(understand('para o ermes, o Teseu e o Terseu', context).doubts).toEqual([
    { start: 7, end: 12, heard: 'ermes', candidates: ['Hermes'] },
    { start: 26, end: 32, heard: 'Terseu', candidates: asked },
  ]);
});

test('an order that its agent is in no state for is reported, not run', () => {
  expect(understand('aprova o Hermes', context)).toMatchObject({
    intents: [],
    unfit: [{ name: 'Hermes', needs: 'waiting' }],
  });
});

test.each([
  ['sim', 'yes'],
  ['Sim, pode fechar.', 'yes'],
  ['confirmo', 'yes'],
  ['yes please', 'yes'],
  ['não', 'no'],
  ['não, deixa', 'no'],
  ['melhor não', 'no'],
  ['never mind', 'no'],
  ['sim, não', 'no'],
  ['não sei', undefined],
  ['sim, fecha o Hermes', undefined],
  ['', undefined],
])('the reply %j to a confirmation is %s', (reply, answer) => {
  expect(readConfirmation(reply, 'pt')).toBe(answer);
});
