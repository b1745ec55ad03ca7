import { expect, test } from '@jest/globals';
import { hearerFor } from '../../../app/hearing/hear.ts';
import { respeller } from '../../../app/hearing/respelling.ts';
import { understand } from '../../../intents/parse.ts';
import { readCast } from '../../support/corpus.ts';

const context = { language: 'pt' as const, ...readCast('Hermes Perseu Teseu Apolo Atlas:waiting') };

const interpret = ({ speechMs, ...recognition }, cast, options = {}) =>
  hearerFor(cast, options).interpret(recognition, speechMs);

/** What the app makes of these readings, given with their log probabilities. */
function heardFrom(scores: Record<string, number>, wakePhrase?: string) {
  const readings = Object.entries(scores).map(([text, score]) => ({ text, score }));
  return interpret({ text: readings[0].text, readings }, context, { wakePhrase });
}

test('a command that fits the audio nearly as well as the best reading wins', async () => {
  const heard = await heardFrom({ 'Toca no Apolo.': -0.5, 'Foca no Apolo.': -3 });
  expect(heard).toEqual({
    transcript: 'Foca no Apolo.',
    command: 'Foca no Apolo.',
    intents: [{ type: 'focus', agents: ['Apolo'] }],
  });
});

test.each([
  ['a command far behind what was clearly said', { 'Fecha a porta.': -0.1, 'Fecha o Apolo.': -14 }],
  ['a dismissal that barely leads', { 'Fechou o Apolo ontem.': -0.5, 'Fecha o Apolo.': -5.5 }],
  ['an order whose negation was heard best', { 'Não fecha o Apolo.': -0.6, 'Fecha o Apolo.': -0.9 }],
  ['a dismissal whose negation fits nearly as well', { 'Então fecha o Apolo.': -0.5, 'Não fecha o Apolo.': -1.8 }],
  ['a yes that could as well be a no', { 'Sim.': -1, 'Não.': -2 }],
  ['a faint yes in a noise', { '': -2, 'Sim.': -6.5 }],
  ['a dismissal that is left when words are dropped', { 'Fecha o Apolo quando acabar.': -1, 'Fecha o Apolo.': -5 }],
  ['a usual sentence that sounds like nothing said', { 'Requeijão.': -5, 'Quem está me esperando?': -9 }],
  ['an everyday word that is nearly a pronoun', { 'Chama a tela de volta.': -1, 'Chama ela de volta.': -9 }],
  ['a second dismissal that may not have been said', { 'Fecha o Hermes e o Apolo.': -1, 'Fecha o Hermes.': -1 }],
  ['an option that could as well be another', { 'Opção dois.': -1, 'Opção três.': -1.1 }],
  ['a pick that could as well be another', { 'O Perseu.': -1, 'O Teseu.': -1.1 }],
  ['an order that borrows the score of its negation', { 'Não, fecha o Hermes.': -3, 'Não fecha o Hermes.': -0.1 }],
  ['a blur written as a repeated yes', { 'Sim, sim.': -1.5 }],
  ['an order for everyone that barely fits the audio', { 'Pode comer tudo.': -5, 'Pode interromper tudo.': -9 }],
  ['an option that no agent offers', { 'Número 11.': -0.3 }],
  ['everyone, when the exception may have been lost', { 'Fecha todo mundo mesmo.': -2 }],
])('%s does nothing, and confirms nothing', async (_, scores) => {
  const { intents, command, doubt } = await heardFrom(scores);
  expect(intents).toEqual([]);
  expect(doubt === 'refused' || !/^(Sim|O Perseu)/.test(command)).toBe(true);
});

test("a new agent's name is the one heard best, whichever spelling of the other words is expected", async () => {
  const { intents } = await heardFrom({
    'Cria um cloud chamado revisor.': -0.5,
    'Cria um Claude chamado revisor.': -2,
    'Cria um Claude chamado revisou.': -6,
  });
  expect(intents).toEqual([{ type: 'create', count: 1, provider: 'claude', names: ['Revisor'] }]);
});

test('a misspelled name is asked about when a spelling between two agents fits as well', async () => {
  const { intents } = await heardFrom({ 'Foca no teceu.': -1, 'Foca no terceu.': -1.5 });
  expect(intents).toEqual([{ type: 'clarify', candidates: ['Perseu', 'Teseu'] }]);
});

test('two agents that fit the audio alike become a question, whose answer picks either', async () => {
  const { intents, command } = await heardFrom({ 'Fecha o Perseu.': -0.7, 'Fecha o Teseu.': -1.4 });
  expect(intents).toEqual([{ type: 'clarify', candidates: ['Perseu', 'Teseu'] }]);
  expect(understand(command, context, [['Teseu']]).intents).toEqual([{ type: 'dismiss', agents: ['Teseu'] }]);
});

test.each([
  [{ 'Fecha o Hermes.': -0.1, 'Fechou o Hermes.': -7 }, undefined],
  [{ 'Fecha o e-mail.': -0.3, 'Fecha o Hermes.': -2 }, 'unsure'],
  [{ 'Te deram erro, fecha Hermes.': -0.3 }, 'unsure'],
  [{ 'Fecha o Hermes, fecha o Apolo.': -0.3 }, 'unsure'],
  [{ 'Por favor, fecha o Hermes e o Apolo, obrigado.': -0.3 }, undefined],
  [{ 'Fecha o Apolo, não, fecha o Hermes.': -0.3 }, undefined],
  [{ 'Manda o Apolo testar e fecha o Hermes.': -0.3 }, undefined],
])('a dismissal is unsure only when it was mended or stands amid talk: %j', async (scores, doubt) => {
  const heard = await heardFrom(scores);
  expect(heard.intents.at(-1).type).toBe('dismiss');
  expect(heard.doubt).toBe(doubt);
});

test.each([
  [{ 'Hermes, desfaz o commit.': -0.5, 'Hermes, faz o commit.': -2 }],
  [{ 'Hermes, roda sem testes.': -0.5, 'Hermes, roda os testes.': -2 }],
])('a task is not bent towards a usual one: %j', async (scores) => {
  expect((await heardFrom(scores)).transcript).toBe(Object.keys(scores)[0]);
});

test('a pronoun in garbled speech is not taken for the selected agent', async () => {
  const heardAt = (score: number) => {
    const text = 'Tell her feast used to deploy.';
    return interpret({ text, readings: [{ text, score }] }, { ...context, language: 'en', selected: 'Apolo' });
  };
  expect((await heardAt(-1)).intents).toMatchObject([{ agents: ['Apolo'] }]);
  expect(await heardAt(-6)).toMatchObject({ intents: [], doubt: 'refused' });
});

test('a yes counts only if it accounts for the speech', async () => {
  const yes = { text: 'Sim.', readings: [{ text: 'Sim.', score: -1 }] };
  expect((await interpret({ ...yes, speechMs: 500 }, context)).intents).toMatchObject([{ choice: 'yes' }]);
  expect(await interpret({ ...yes, speechMs: 2200 }, context)).toMatchObject({ intents: [], doubt: 'refused' });
});

test.each([
  ['Quando o Hermes rodar os testes.', 'manda o Hermes rodar os testes.'],
  ['Acorda o Pé Seco.', 'Acorda o Perseu.'],
])('"%s" is mended only if the audio agrees', async (text, mended) => {
  const heardWith = (fit: number) => {
    const score = async (guesses: readonly string[]) => guesses.map((guess) => (guess === mended ? fit : -40));
    return interpret({ text, readings: [{ text, score: -1 }], score }, context);
  };
  expect((await heardWith(-3)).transcript).toBe(mended);
  expect((await heardWith(-25)).transcript).toBe(text);
});

test('a guess that the audio hardly bears out is no order, however usual its words', async () => {
  const text = 'Told Hermes to run the tests.';
  const heardWith = (fit: number) => {
    const score = async (guesses: readonly string[]) =>
      guesses.map((guess) => (/^tell Hermes/.test(guess) ? fit : -40));
    return interpret({ text, readings: [{ text, score: -1 }], score }, { ...context, language: 'en' });
  };
  expect((await heardWith(-4)).intents).toMatchObject([{ type: 'send', agents: ['Hermes'] }]);
  expect(await heardWith(-8.5)).toMatchObject({ intents: [], doubt: 'refused' });
});

test('jargon is written as developers write it, whatever the accent', async () => {
  const { intents } = await heardFrom({ 'Manda o Hermes comitar o bilde do dóquer nas redes do comitê.': -1 });
  expect(intents).toMatchObject([{ text: 'commitar o build do Docker nas redes do comitê.' }]);
});

test.each([
  ['Atlas não.', [{ type: 'answer', agents: ['Atlas'], choice: 'no' }]],
  ['Atlas rodou os testes.', []],
  ["Don't stop Hermes.", []],
  ['Nunca para o Hermes.', []],
  ['O Apolo já terminou.', [{ type: 'status', agents: ['Apolo'] }]],
])('a lost mark is put back for a bare control or a status only: "%s"', async (text, intents) => {
  expect((await heardFrom({ [text]: -0.2 })).intents).toEqual(intents);
});

test("jargon and the user's terms win over words that only sound like them", async () => {
  const readings = [
    { text: 'Manda o Hermes ver o diff do Zephyr.', score: -4 },
    { text: 'Manda o Hermes ver o diff do sefir.', score: -2 },
    { text: 'Manda o Hermes ver o div do sefir.', score: -1 },
  ];
  const heard = await interpret({ text: readings[0].text, readings }, context, { vocabulary: ['Zephyr'] });
  expect(heard.transcript).toBe(readings[0].text);
});

test('a clear winner between two agents is not asked about', async () => {
  const { intents } = await heardFrom({ 'Fecha o Perseu.': -0.1, 'Fecha o Teseu.': -5 });
  expect(intents).toEqual([{ type: 'dismiss', agents: ['Perseu'] }]);
});

test('a name that is not on the roster is not pressed into one that is', async () => {
  const { intents } = await heardFrom({ 'Fecha o Hermes.': -1.5, 'Fecha o Hades.': -1 });
  expect(intents).toEqual([{ type: 'clarify', candidates: [] }]);
});

test.each([
  ['Elenco, foco no Hermes.', true, 'foco no Hermes.'],
  ['Ei, Elenco.', true, ''],
  ['Foco no Hermes.', false, 'Foco no Hermes.'],
  ['O elenco do filme é ótimo.', false, 'O elenco do filme é ótimo.'],
])('with a wake phrase, "%s" wakes: %s', async (text, woke, command) => {
  expect(await heardFrom({ [text]: -0.2 }, 'Elenco')).toMatchObject({ woke, command });
});

test('calling an agent whose name resembles the wake phrase does not wake', async () => {
  const roster = [{ name: 'Helena', state: 'ready' as const }];
  const heard = await interpret(
    { text: 'Helena, abre um agente.' },
    { language: 'pt', roster },
    { wakePhrase: 'Elenco' },
  );
  expect(heard.woke).toBe(false);
});

test.each([
  ['atualiza o next JS e o post gres.', 'atualiza o Next.js e o Postgres.'],
  ['abre o post, gres é outra coisa', 'abre o post, gres é outra coisa'],
  ['o postgresql fica', 'o postgresql fica'],
  ['usa c sharp ou C', 'usa c sharp ou C'],
  ['lê o .env e o env da versão 15', 'lê o .env e o .env da versão 15'],
  ['valida o terraforme e o chain de log', 'valida o Terraform e o changelog'],
  ['o Terraform e script novo, toquem o esquema', 'o Terraform e script novo, toquem o esquema'],
  ['a gente vê src/bilde.ts com o Doker', 'a gente vê src/bilde.ts com o Doker'],
])('the user\'s terms are spelled their way in "%s"', (text, expected) => {
  expect(
    respeller({ language: 'pt', ...readCast('Doker') }, ['Next.js', 'Postgres', 'C#', '', '.env', '1.5', 'agente'])(
      text,
    ),
  ).toBe(expected);
});
