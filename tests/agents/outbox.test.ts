import { expect, test } from '@jest/globals';
import { expectRefusal, simulation } from './support/each-simulation.ts';
import { MINUTE, SECOND, settle } from './support/simulation.ts';

test('prompts wait out turns and dialogs, in order, visible and cancellable', async () => {
  const cast = await simulation();
  const agentId = await cast.create({ task: 'um' });
  const run = cast.run(agentId);
  await run.ask();
  const [, cancelled] = [
    await cast.send(agentId, 'dois'),
    await cast.send(agentId, 'engano'),
    await cast.send(agentId, 'três'),
  ];
  expect(cast.manager.get(agentId).queue.map(({ text }) => text)).toEqual(['dois', 'engano', 'três']);
  cast.manager.cancelPrompt(agentId, cancelled);
  expect(run.received).toEqual(['um']);
  await run.finish();
  expect(run.received).toEqual(['um', 'dois']);
  await run.finish();
  expect(run.received).toEqual(['um', 'dois', 'três']);
});

test('a prompt that the CLI cannot take yet is tried again', async () => {
  const cast = await simulation();
  const agentId = await cast.create();
  cast.run(agentId).sendResult = 'not-now';
  await cast.send(agentId, 'um');
  await cast.clock.advance(10 * SECOND);
  cast.run(agentId).sendResult = 'delivered';
  await cast.clock.advance(SECOND);
  expect(cast.run(agentId).received).toEqual(['um']);
});

test('a restart delivers what was queued, and sends again what was in flight only when asked', async () => {
  const cast = await simulation();
  const agentId = await cast.create();
  cast.run(agentId).sendResult = 'hang';
  const inFlight = await cast.send(agentId, 'um');
  await cast.send(agentId, 'dois');
  await expectRefusal(() => cast.manager.cancelPrompt(agentId, inFlight), { code: 'prompt-in-flight' });
  await cast.restart();
  await cast.run(agentId).finish();
  expect(cast.run(agentId).received).toEqual(['dois']);
  expect(cast.manager.get(agentId).queue).toMatchObject([{ text: 'um', status: 'unconfirmed' }]);
  await cast.manager.retryPrompt(agentId, inFlight);
  await settle();
  expect(cast.run(agentId).received).toEqual(['dois', 'um']);
});

test('an unconfirmed prompt raises a notice, and leaves the queue if its receipt comes late', async () => {
  const cast = await simulation();
  const agentId = await cast.create();
  cast.run(agentId).sendResult = 'unconfirmed';
  await cast.send(agentId, 'roda os testes');
  await cast.clock.advance(MINUTE);
  expect(cast.noticesOf('unconfirmed')).toHaveLength(1);
  await cast.run(agentId).prompt('roda os testes');
  expect(cast.manager.get(agentId).queue).toEqual([]);
});

test('a prompt held for another agent goes when that one has finished all its work', async () => {
  const cast = await simulation();
  const [atlas, hermes] = [await cast.create({ task: 'um' }), await cast.create()];
  await cast.send(atlas, 'dois');
  await cast.manager.dismiss(hermes);
  await cast.send(hermes, 'revisa', atlas);
  await cast.run(atlas).finish();
  expect(cast.state(hermes)).toBe('stored');
  await cast.run(atlas).finish();
  expect(cast.run(hermes).received).toEqual(['revisa']);
});

test('an empty prompt, an oversized one and a full queue are refused', async () => {
  const cast = await simulation();
  const agentId = await cast.create({ task: 'um' });
  await expectRefusal(() => cast.send(agentId, ' \n'), { code: 'prompt-empty' });
  await expectRefusal(() => cast.send(agentId, 'x'.repeat(100_001)), { code: 'prompt-too-long' });
  for (let count = 0; count < 100; count++) await cast.manager.send(agentId, 'mais');
  await expectRefusal(() => cast.send(agentId, 'mais'), { code: 'queue-full' });
});

test('an answer belongs to one question, and a number never answers a permission', async () => {
  const cast = await simulation();
  const agentId = await cast.create({ task: 'um' });
  const run = cast.run(agentId);
  const answer = (id: string, choice: 'yes' | 'no' | number) => cast.manager.answer(agentId, id, { choice });
  await expectRefusal(() => answer('first', 'yes'), { code: 'not-waiting' });
  await run.ask('second');
  await expectRefusal(() => answer('first', 'yes'), { code: 'question-changed' });
  await expectRefusal(() => answer('second', 2), { code: 'answer-unfit' });
  await run.ask('trust', 'screen');
  await expectRefusal(() => answer('trust', 'yes'), { code: 'answer-in-terminal' });
  await run.ask('third', 'question', ['Não, deixa', 'Sim, apaga']);
  await expectRefusal(() => answer('third', 3), { code: 'answer-unfit' });
  await answer('third', 'yes');
  expect(run.answers).toEqual([{ choice: 2 }]);
});

test('a typed prompt that merely holds the words of an unconfirmed one does not take it off the queue', async () => {
  const cast = await simulation();
  const agentId = await cast.create();
  cast.run(agentId).sendResult = 'unconfirmed';
  await cast.send(agentId, 'commit');
  await cast.run(agentId).prompt('mostra o último commit');
  expect(cast.manager.get(agentId).queue).toMatchObject([{ text: 'commit', status: 'unconfirmed' }]);
});

test('a prompt is not held for an agent that has only an unconfirmed one left', async () => {
  const cast = await simulation();
  const [atlas, hermes] = [await cast.create(), await cast.create()];
  cast.run(atlas).sendResult = 'unconfirmed';
  await cast.send(atlas, 'um');
  await cast.send(hermes, 'revisa', atlas);
  expect(cast.run(hermes).received).toEqual(['revisa']);
});

test('a dismissal wins over a waking that was still under way', async () => {
  const cast = await simulation();
  const agentId = await cast.create();
  await cast.manager.sleep(agentId);
  await Promise.all([cast.manager.summon(agentId), cast.manager.dismiss(agentId)]);
  expect(cast.state(agentId)).toBe('stored');
});
