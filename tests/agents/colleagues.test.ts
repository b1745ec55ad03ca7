import { expect, jest, test } from '@jest/globals';
import type { ColleagueRequest } from '../../agents/colleagues/colleagues.ts';
import { simulation } from './support/each-simulation.ts';
import { MINUTE, SECOND, settle, type Simulation } from './support/simulation.ts';

async function bring(cast: Simulation, callerId: string, requests: ColleagueRequest[]) {
  const brought = await cast.manager.colleagues.bring(callerId, requests);
  await settle();
  return brought.map(({ agentId }) => agentId);
}

async function withTwoColleagues() {
  const cast = await simulation();
  const caller = await cast.create({ name: 'Hermes', task: 'divide o trabalho' });
  const [atlas, circe] = await bring(cast, caller, [
    { name: 'Atlas', provider: 'codex', task: 'faz a API' },
    { name: 'Circe', task: 'faz a tela' },
  ]);
  await cast.run(caller).finish();
  const wakes = () =>
    cast
      .runsOf(caller)
      .flatMap(({ received }) => received)
      .slice(1);
  return { cast, caller, atlas, circe, wakes };
}

test('the caller is woken once, when all have answered, with their replies together', async () => {
  const { cast, caller, atlas, circe, wakes } = await withTwoColleagues();
  expect(cast.manager.get(atlas)).toMatchObject({
    provider: 'codex',
    callerId: caller,
    lastTask: 'faz a API',
    subject: 'faz a API',
  });
  expect(cast.run(atlas).received).toEqual([expect.stringContaining('From Hermes: faz a API')]);
  await cast.run(atlas).finish('API pronta');
  expect(wakes()).toEqual([]);
  await cast.run(circe).finish('Tela pronta');
  await cast.run(caller).finish();
  await cast.send(atlas, 'outra coisa');
  await cast.run(atlas).finish();
  expect(wakes()).toEqual([expect.stringMatching(/Atlas answered:\nAPI pronta\n\nCirce answered:\nTela pronta/)]);
  expect(cast.manager.get(caller).lastTask).toBe('divide o trabalho');
});

test('a fall that will resume is waited for; one for good and a dismissal are reported', async () => {
  const { cast, atlas, circe, wakes } = await withTwoColleagues();
  await cast.manager.dismiss(circe);
  await cast.run(atlas).fail();
  await cast.clock.advance(3 * SECOND);
  expect(wakes()).toEqual([]);
  await cast.run(atlas).fail('billing');
  expect(wakes()).toEqual([expect.stringMatching(/Atlas was cut off by the API[^]*Circe was dismissed/)]);
});

test('the wait survives a restart: the cut colleague goes on and the sleeping caller is woken once', async () => {
  const { cast, atlas, circe, wakes } = await withTwoColleagues();
  await cast.run(atlas).finish('API pronta');
  await cast.restart();
  expect(cast.state(atlas)).toBe('sleeping');
  expect(cast.run(circe).received).toEqual([expect.stringContaining('restart of Elenco')]);
  await cast.run(circe).finish('Tela pronta');
  await cast.restart();
  expect(wakes()).toEqual([expect.stringMatching(/API pronta[^]*Tela pronta/)]);
});

test('a colleague that the user interrupted stays stopped after a restart', async () => {
  const { cast, circe } = await withTwoColleagues();
  await cast.manager.interrupt(circe);
  await cast.restart();
  expect(cast.state(circe)).toBe('sleeping');
});

test('a caller that the user dismissed is not brought back by its colleagues', async () => {
  const { cast, caller, atlas, circe } = await withTwoColleagues();
  await cast.manager.dismiss(caller);
  await expect(cast.manager.colleagues.message(atlas, 'Hermes', 'oi')).rejects.toThrow('The user dismissed Hermes');
  await cast.run(atlas).finish();
  await cast.run(circe).finish();
  expect(cast.manager.get(caller)).toMatchObject({ state: 'stored', queue: [{ status: 'queued' }] });
});

test('a colleague that waits for its own colleagues has not answered yet', async () => {
  const { cast, atlas, circe, wakes } = await withTwoColleagues();
  await cast.run(circe).finish();
  const [helper] = await bring(cast, atlas, [{ task: 'ajuda' }]);
  await cast.run(atlas).finish('Esperando');
  await cast.run(helper).finish();
  expect(wakes()).toEqual([]);
  await cast.run(atlas).finish('Agora sim');
  expect(wakes()).toEqual([expect.stringContaining('Agora sim')]);
});

test('a known name, however spelled, is brought back and never duplicated; numbered names are distinct', async () => {
  const cast = await simulation();
  const [caller, stored] = [await cast.create({ name: 'Atlas' }), await cast.create({ name: 'Hermes', task: 'antes' })];
  await cast.manager.dismiss(stored);
  expect(await bring(cast, caller, [{ name: 'ermes', task: 'depois' }])).toEqual([stored]);
  expect(cast.run(stored).order.resumeKey).toBe('key-1');
  await bring(cast, caller, [{ name: 'Revisor 1' }]);
  await bring(cast, caller, [{ name: 'Revisor 2' }]);
  expect(cast.manager.list().map(({ name }) => name)).toEqual(['Atlas', 'Hermes', 'Revisor 1', 'Revisor 2']);
});

test('an agent reaches only its caller and its colleagues, and nobody in another project', async () => {
  const { cast, caller, atlas } = await withTwoColleagues();
  const { colleagues } = cast.manager;
  await cast.manager.create(cast.manager.projects.open(cast.root).id, { name: 'Perséfone' });
  await expect(colleagues.message(atlas, 'Circe', 'oi')).rejects.toThrow('only the agent that brought you');
  await expect(colleagues.bring(atlas, [{ name: 'Circe', task: 'oi' }])).rejects.toThrow('does not work for you');
  await expect(colleagues.bring(atlas, [{ name: 'Hermes', task: 'oi' }])).rejects.toThrow('above you');
  expect(() => colleagues.dismiss(atlas, 'Hermes')).toThrow('only the agents you brought');
  expect(() => colleagues.find(atlas, 'Perséfone')).toThrow('Nobody in this project');
  await colleagues.message(atlas, 'Hermes', 'uma dúvida');
  await settle();
  expect(cast.run(caller).received[1]).toContain('From Atlas: uma dúvida');
  colleagues.dismiss(caller, 'Atlas');
  expect(cast.state(atlas)).toBe('stored');
});

test('a request that cannot be met whole brings nobody', async () => {
  const cast = await simulation({ installed: ['claude'] });
  const caller = await cast.create();
  await expect(bring(cast, caller, [{}, { provider: 'grok' }])).rejects.toMatchObject({
    reason: { code: 'provider-missing' },
  });
  await expect(bring(cast, caller, [{ name: 'Faxina' }, { name: 'faxina' }])).rejects.toThrow('Name each once');
  expect(cast.manager.list()).toHaveLength(1);
});

test('limits on depth, colleagues and messages refuse with advice and tell the user', async () => {
  const { cast, caller, atlas } = await withTwoColleagues();
  const [deepest] = await bring(cast, atlas, [{}]);
  await expect(bring(cast, deepest, [{}])).rejects.toThrow('Do this work yourself');
  const parallel = await Promise.allSettled([bring(cast, caller, [{}, {}, {}]), bring(cast, caller, [{}, {}, {}])]);
  expect(parallel.map(({ status }) => status)).toEqual(['fulfilled', 'rejected']);
  const ping = () => cast.manager.colleagues.message(deepest, 'Atlas', 'ping');
  for (let count = 0; count < 12; count++) await ping();
  await expect(ping()).rejects.toThrow('12 messages per minute');
  await expect(ping()).rejects.toThrow('12 messages per minute');
  expect(cast.noticesOf('limit')).toMatchObject([{ limit: 'depth' }, { limit: 'colleagues' }, { limit: 'messages' }]);
  await cast.clock.advance(MINUTE);
  await expect(ping()).resolves.toBe('note');
});

test('a task queued behind a fall for good is reported, and the caller is not left waiting', async () => {
  const { cast, caller, atlas, wakes } = await withTwoColleagues();
  await cast.manager.colleagues.message(caller, 'Atlas', 'e a documentação');
  await cast.run(atlas).fail('billing');
  expect(wakes()).toEqual([expect.stringContaining('Atlas was cut off by the API')]);
});

test('a task reported as not done does not run when its colleague is called back', async () => {
  const { cast, caller, atlas } = await withTwoColleagues();
  await cast.manager.colleagues.message(caller, 'Atlas', 'apaga o módulo antigo');
  await cast.recall(atlas);
  expect(cast.run(atlas).received).toEqual([]);
});

test('replies wait for a fallen caller to be resumed', async () => {
  const { cast, caller, atlas, circe, wakes } = await withTwoColleagues();
  await cast.run(caller).prompt();
  await cast.run(caller).fail('usage-limit', cast.clock.now() + 60 * MINUTE);
  for (const colleague of [atlas, circe]) await cast.run(colleague).finish();
  expect(wakes()).toEqual([]);
  await cast.clock.advance(61 * MINUTE);
  await cast.run(caller).finish();
  expect(wakes()).toEqual([expect.stringContaining('cut off'), expect.stringContaining('Atlas answered')]);
});

test('after a restart, the cut task goes on before the one queued behind it', async () => {
  const { cast, atlas } = await withTwoColleagues();
  await cast.send(atlas, 'outra coisa');
  await cast.restart();
  await cast.run(atlas).finish();
  expect(cast.run(atlas).received).toEqual([expect.stringContaining('restart of Elenco'), 'outra coisa']);
});

test('an agent forgotten while it was being brought stays forgotten', async () => {
  const cast = await simulation();
  const [caller, atlas] = [await cast.create(), await cast.create({ name: 'Atlas' })];
  await cast.manager.dismiss(atlas);
  cast.manager.once('agent', () => void cast.manager.forget([atlas]));
  await expect(bring(cast, caller, [{ name: 'Circe' }, { name: 'Atlas' }])).rejects.toThrow('agent-unknown');
  await cast.restart();
  expect(cast.manager.list().map(({ name }) => name)).not.toContain('Atlas');
});

test('a task held until an agent finishes waits while that agent waits for its colleagues', async () => {
  const { cast, caller, atlas, circe } = await withTwoColleagues();
  const reviewer = await cast.create();
  await cast.send(reviewer, 'revisa', caller);
  await cast.send(caller, 'como vai?');
  await cast.run(caller).finish();
  for (const colleague of [atlas, circe]) await cast.run(colleague).finish();
  expect(cast.run(reviewer).received).toEqual([]);
  await cast.run(caller).finish();
  expect(cast.run(reviewer).received).toEqual(['revisa']);
});

test('a task that the CLI reports only after confirming it is not taken for a typed one', async () => {
  const cast = await simulation();
  const caller = await cast.create({ name: 'Hermes' });
  const [atlas] = await bring(cast, caller, [{ name: 'Atlas' }]);
  const send = jest.spyOn(cast.run(atlas).session, 'send').mockResolvedValue('delivered');
  await bring(cast, caller, [{ name: 'Atlas', task: 'faz a API' }]);
  await cast.run(atlas).prompt(send.mock.calls[0][0]);
  expect(cast.manager.get(atlas)).toMatchObject({ lastTask: 'faz a API', subject: 'faz a API' });
});
