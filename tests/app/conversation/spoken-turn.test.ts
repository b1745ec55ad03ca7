import { expect, test } from '@jest/globals';
import { earlyOrders } from '../../../app/conversation/head-start.ts';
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
  await turn.pause('manda o Hermes parar');
  expect((await turn.finish('manda o Hermes parar de mexer no CSS')).reply).toBe(
    'Interrompi Hermes. Enviando para Hermes.',
  );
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
  [undefined, 'done'],
  ['unsure', 'asked'],
  ['refused', 'unknown'],
] as const)('a spoken dismissal whose doubt is %s ends as %s', async (doubt, outcome) => {
  const t = await talk(['Hermes', 'Atlas']);
  expect((await t.speak().finish('Fecha o Hermes.', { doubt })).outcome).toBe(outcome);
  expect(t.states().Hermes).toBe(outcome === 'done' ? 'stored' : 'ready');
});

test('a refused "sim" confirms nothing, and the question stays open', async () => {
  const t = await talk(['Hermes']);
  await t.speak().finish('Fecha o Hermes.', { doubt: 'unsure' });
  expect((await t.speak().finish('Sim.', { doubt: 'refused' })).reply).toMatch(/Pode repetir/);
  expect(t.states().Hermes).toBe('ready');
  await t.speak().finish('Sim.');
  expect(t.states().Hermes).toBe('stored');
});

test('an interruption that may be the start of a message waits for the end of the turn', () => {
  const intents = [{ type: 'interrupt' as const, agents: ['Hermes'] }];
  expect(earlyOrders('Para o Hermes.', intents)).toEqual(intents);
  expect(earlyOrders('Hermes, para.', intents)).toEqual([]);
});
