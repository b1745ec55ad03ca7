import { expect, test } from '@jest/globals';
import { CANCEL_WINDOW_MS } from '../../../app/conversation/actions/undo.ts';
import { UNDO_WINDOW_MS } from '../../../app/conversation/undo-log.ts';
import { talk } from './talk.ts';

test('dismissals come back last to first, those made together by a button included', async () => {
  const t = await talk(['Hermes', 'Atlas', 'Circe']);
  await t.say('fecha o Hermes');
  await Promise.all([t.ids.Atlas, t.ids.Circe].map((id) => t.cast.manager.dismiss(id)));
  expect(await t.reply('desfaz')).toBe('Chamei Atlas e Circe de volta.');
  expect(await t.reply('desfaz')).toBe('Chamei Hermes de volta.');
  expect(await t.say('desfaz')).toMatchObject({ outcome: 'refused', reply: 'Não há nada para desfazer.' });
  expect(Object.values(t.states())).toEqual(['ready', 'ready', 'ready']);
});

test('a dismissal outlasts the host and the time limit, and a creation does not', async () => {
  const t = await talk(['Hermes']);
  await t.say('fecha o Hermes');
  await t.say('sobe o Zeus');
  await t.cast.clock.advance(UNDO_WINDOW_MS);
  await t.restart();
  await t.say('desfaz');
  expect(t.states()).toEqual({ Hermes: 'ready', Zeus: 'sleeping' });
});

test.each([
  'renomeia o Hermes para Faxina',
  'põe o Hermes pra dormir',
  'passa o Hermes para a conta trabalho',
  'chama o Atlas e fecha o Hermes',
])('takes back "%s"', async (sentence) => {
  const t = await talk(['Hermes', 'Atlas']);
  t.cast.account('trabalho');
  await t.say('fecha o Atlas');
  const cast = () => t.cast.manager.list().map(({ name, state, account }) => ({ name, state, account }));
  const before = cast();
  await t.say(sentence);
  expect(cast()).not.toEqual(before);
  await t.say('desfaz');
  expect(cast()).toEqual(before);
});

test('a swap at the limit of agents is undone in an order that fits', async () => {
  const t = await talk(['Hermes'], { settings: { maxLiveAgents: 1 } });
  await t.say('fecha o Hermes e sobe o Zeus');
  expect(await t.reply('desfaz')).toBe('Dispensei Zeus. Chamei Hermes de volta.');
});

test('a new agent is dismissed without its task, or after a confirmation if it has begun', async () => {
  const t = await talk();
  await t.say('cria um agente chamado Faxina e manda ele limpar os logs');
  expect((await t.say('desfaz')).outcome).toBe('asked');
  expect(await t.reply('sim')).toBe('Dispensei Faxina.');
  t.cast.control.startsReady = false;
  await t.say('cria um agente chamado Zeus e manda ele apagar tudo');
  await t.say('desfaz');
  expect(t.agent('Zeus')).toMatchObject({ state: 'stored', queue: [] });
});

test.each(['desfaz', 'cancela'])('"%s" takes a task off the queue', async (sentence) => {
  const t = await talk(['Hermes']);
  await t.run('Hermes').prompt();
  await t.say('manda o Hermes testar');
  await t.say('manda o Hermes apagar tudo');
  expect(await t.reply(sentence)).toBe('Tirei a tarefa da fila de Hermes.');
  expect(t.agent('Hermes').queue.map(({ text }) => text)).toEqual(['testar']);
});

test('"cancela" leaves older tasks and dismissals alone', async () => {
  const t = await talk(['Hermes', 'Atlas']);
  await t.run('Hermes').prompt();
  await t.say('manda o Hermes testar');
  await t.cast.clock.advance(CANCEL_WINDOW_MS);
  expect(await t.reply('cancela')).toBe('Não há nada para cancelar.');
  await t.say('fecha o Atlas');
  await t.say('cancela');
  expect([t.agent('Hermes').queue.length, t.states().Atlas]).toEqual([1, 'stored']);
});

test('what cannot be undone is said so, before anything older is touched', async () => {
  const t = await talk(['Hermes', 'Atlas']);
  await t.say('fecha o Atlas');
  await t.say('manda o Hermes testar');
  await t.run('Hermes').ask();
  await t.say('aprova');
  expect(await t.reply('desfaz')).toBe('Não dá para desfazer: Responder a Hermes: Sim.');
  expect(await t.reply('desfaz')).toContain('já saiu da fila');
  expect(t.states().Atlas).toBe('stored');
  expect(await t.reply('desfaz')).toBe('Chamei Atlas de volta.');
});

test('a forgotten agent’s namesake is not called in its place', async () => {
  const t = await talk(['Hermes']);
  await t.say('fecha o Hermes');
  await t.cast.manager.forget([t.ids.Hermes]);
  await t.cast.manager.sleep(await t.cast.create({ name: 'Hermes' }));
  expect([(await t.say('desfaz')).outcome, t.states()]).toEqual(['refused', { Hermes: 'sleeping' }]);
});
