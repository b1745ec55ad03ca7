import { expect, test } from '@jest/globals';
import { talk } from './talk.ts';

test('a pause runs what is harmless, and the end neither repeats nor forgets it', async () => {
  const t = await talk(['Hermes', 'Atlas', 'Circe']);
  await t.say('fecha o Hermes');
  await t.run('Atlas').prompt();
  const sentence = 'chama o Hermes, para o Atlas e fecha a Circe';
  const turn = t.speak();
  expect(await turn.pause(sentence)).toBeNull();
  expect(t.states()).toEqual({ Hermes: 'ready', Atlas: 'ready', Circe: 'ready' });
  await t.run('Atlas').prompt('the next task in its queue');
  expect((await turn.finish(sentence)).reply).toBe('Chamei Hermes de volta. Interrompi Atlas. Dispensei Circe.');
  expect([t.states(), t.views().length]).toEqual([{ Hermes: 'ready', Atlas: 'working', Circe: 'stored' }, 1]);
});

test('a question about status is answered at the pause, and enters the history once', async () => {
  const t = await talk(['Hermes']);
  await t.run('Hermes').ask();
  const turn = t.speak();
  expect(await turn.pause('quem tá me esperando?')).toBe('Hermes pede permissão: May I?');
  await turn.finish('quem tá me esperando?');
  expect(t.history()).toMatchObject([{ reply: 'Hermes pede permissão: May I?' }]);
});

test('nothing runs at a pause ahead of an order that must wait', async () => {
  const t = await talk(['Hermes', 'Atlas']);
  await t.speak().pause('fecha o Hermes e foco no Atlas');
  expect([t.states(), t.views()]).toEqual([{ Hermes: 'ready', Atlas: 'ready' }, []]);
});

test('a correction after the pause puts the first agent back', async () => {
  const t = await talk(['Hermes', 'Atlas']);
  await t.say('fecha o Hermes e o Atlas');
  const turn = t.speak();
  await turn.pause('chama o Hermes');
  expect((await turn.finish('chama o Hermes, quer dizer, o Atlas')).reply).toBe('Chamei Atlas de volta.');
  expect(t.states()).toEqual({ Hermes: 'stored', Atlas: 'ready' });
});

test('cancelling after a pause puts back whoever was called, and tells of an interruption', async () => {
  const t = await talk(['Hermes', 'Atlas', 'Circe']);
  await t.say('fecha o Hermes e põe a Circe pra dormir');
  await t.run('Atlas').prompt();
  const turn = t.speak();
  await turn.pause('chama o Hermes e a Circe e para o Atlas');
  expect(t.states()).toEqual({ Hermes: 'ready', Atlas: 'ready', Circe: 'ready' });
  await turn.cancel();
  expect(t.states()).toEqual({ Hermes: 'stored', Atlas: 'ready', Circe: 'sleeping' });
  expect(t.history().at(-1)?.reply).toBe('Interrompi Atlas.');
});

test('an interruption that turned out to be the start of a task is still told', async () => {
  const t = await talk(['Hermes']);
  await t.run('Hermes').prompt();
  const turn = t.speak();
  await turn.pause('Hermes, para');
  expect((await turn.finish('Hermes, para de mexer no CSS')).reply).toBe('Interrompi Hermes. Enviando para Hermes.');
});

test('a name that passed to a new agent mid-sentence does not reach it', async () => {
  const t = await talk(['Hermes']);
  const turn = t.speak();
  await t.cast.manager.dismiss(t.ids.Hermes);
  await t.cast.manager.forget([t.ids.Hermes]);
  await t.cast.create({ name: 'Hermes' });
  expect(await turn.finish('manda o Hermes apagar tudo')).toMatchObject({
    outcome: 'refused',
    reply: 'Hermes não está mais no elenco.',
  });
  expect(t.run('Hermes').received).toEqual([]);
});

test('"ele" is the panel that was selected when the user began', async () => {
  const t = await talk(['Hermes', 'Atlas']);
  t.window.selectedAgentId = t.ids.Hermes;
  const turn = t.speak();
  t.window.selectedAgentId = t.ids.Atlas;
  await turn.finish('fecha ele');
  expect(t.states()).toEqual({ Hermes: 'stored', Atlas: 'ready' });
});

test('overheard talk answers nobody and stays out of the history', async () => {
  const t = await talk(['Hermes']);
  await t.run('Hermes').ask();
  const overheard = { allowAnswers: false, quietIfUnknown: true };
  await t.speak().finish('sim', overheard);
  await t.say('dispensa todo mundo');
  for (const words of ['sim', 'vamos almoçar']) await t.speak().finish(words, overheard);
  expect([t.states(), t.run('Hermes').answers, t.history().length]).toEqual([{ Hermes: 'waiting' }, [], 1]);
  expect(t.pending()).not.toBeNull();
});

test.each([
  ['Então fecha o Hermes, fecha o Atlas.', 'asked'],
  ['Te deram erro, fecha Hermes.', 'asked'],
  ['Close Hermes. No weight, never mind.', 'asked'],
  ['Fecha o Hermes.', 'done'],
  ['Por favor, fecha o Hermes e o Atlas, obrigado.', 'done'],
  ['Pode fechar o Hermes aí?', 'done'],
  ['Fecha o Atlas, não, fecha o Hermes.', 'done'],
  ['Manda o Atlas testar e fecha o Hermes.', 'done'],
])('a spoken dismissal asks first only when it stands amid other talk: %s', async (sentence, outcome) => {
  const t = await talk(['Hermes', 'Atlas']);
  expect((await t.speak().finish(sentence)).outcome).toBe(outcome);
  expect(t.states().Hermes).toBe(outcome === 'asked' ? 'ready' : 'stored');
});
