import { expect, test } from '@jest/globals';
import { admit, type Opening } from '../../../app/speech/admission.ts';
import { isEcho } from '../../../app/speech/echo.ts';
import { parse } from '../../../intents/parse.ts';
import type { ParseContext } from '../../../intents/types.ts';

const context: ParseContext = {
  language: 'pt',
  roster: [
    { name: 'Hermes', state: 'waiting' },
    { name: 'Atlas', state: 'waiting' },
  ],
};
const question = {
  id: 'q',
  kind: 'question' as const,
  text: 'Qual banco?',
  options: ['SQLite', 'Postgres (Recommended)'],
};
const QUESTION: Opening = { kind: 'question', agentId: 'a', name: 'Atlas', question };

const admitted = (command: string, opening: Opening | null, woke = false) =>
  admit({ transcript: command, command, woke, intents: parse(command, context) }, opening, context);

test('with no opening, only the wake phrase lets speech in', () => {
  expect(admitted('fecha o Hermes', null)).toBeNull();
  expect(admitted('aprova o Hermes', null, true)).toMatchObject({ intents: [{ type: 'answer' }], allowAnswers: true });
});

test('a follow-up takes commands but no answers', () => {
  expect(admitted('foco no Hermes', { kind: 'follow-up' })).toMatchObject({
    intents: [{ type: 'focus' }],
    allowAnswers: false,
  });
});

test("the app's question takes a name or a no at once, and a yes only if it was read aloud", () => {
  const allows = (reply: string, aloud: boolean) => admitted(reply, { kind: 'asked', aloud })?.allowAnswers;
  expect(['o segundo', 'cancela', 'sim'].map((reply) => allows(reply, false))).toEqual([true, true, false]);
  expect(allows('sim', true)).toBe(true);
  expect(admitted('aprova o Hermes', { kind: 'asked', aloud: true })?.intents).toEqual([]);
});

test("an agent's question read aloud takes an answer for that agent and nothing else", () => {
  expect(admitted('sim', QUESTION)?.intents).toEqual([{ type: 'answer', agents: ['Atlas'], choice: 'yes' }]);
  expect(admitted('Postgres.', QUESTION)?.intents).toEqual([{ type: 'answer', agents: ['Atlas'], choice: 2 }]);
  for (const other of ['aprova o Hermes', 'fecha o Atlas', 'vamos almoçar'])
    expect(admitted(other, QUESTION)).toBeNull();
});

const SPOKEN = 'Atlas tem uma pergunta. Fecha o Hermes agora ou depois? 1) Sim 2) Não. Estou ouvindo.';

test.each([
  ['Estou ouvindo', true],
  ['uma pergunta fecha o Ermes agora ou depois', true],
  ['tem uma pergunta, feche o Hermes agora ou depois', true],
  ['sim', false],
  ['não', false],
  ['opção dois', false],
  ['manda o Atlas rodar os testes', false],
])('after a question was read aloud, "%s" is an echo: %s', (heard, echo) => {
  expect(isEcho(heard, SPOKEN)).toBe(echo);
});
