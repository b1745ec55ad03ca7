import { afterEach, expect, jest, test } from '@jest/globals';
import { Database } from '../../agents/store/database.ts';
import { simulation } from './support/each-simulation.ts';
import { MINUTE, settle, type Simulation } from './support/simulation.ts';

afterEach(() => void jest.restoreAllMocks());

/** Makes these writes fail. Returns how to free the disk, which yields the problems reported meanwhile. */
function fillDisk(cast: Simulation, failing = /./) {
  const { run } = Database.prototype;
  const full = jest.spyOn(Database.prototype, 'run').mockImplementation(function (this: Database, sql, ...values) {
    if (failing.test(sql)) throw new Error('database or disk is full');
    return run.call(this, sql, ...values);
  });
  return () => {
    full.mockRestore();
    return cast.problems.splice(0);
  };
}

test('a queued prompt goes by itself once there is room again', async () => {
  const cast = await simulation();
  const agentId = await cast.create({ task: 'um' });
  await cast.send(agentId, 'dois');
  const free = fillDisk(cast);
  await cast.run(agentId).finish();
  expect(free()).not.toEqual([]);
  await cast.clock.advance(MINUTE);
  expect(cast.run(agentId).received).toEqual(['um', 'dois']);
});

test('a prompt whose result cannot be stored does not stay in flight', async () => {
  const cast = await simulation();
  const agentId = await cast.create();
  let free = (): unknown[] => [];
  jest.spyOn(cast.run(agentId).session, 'send').mockImplementationOnce(async () => {
    free = fillDisk(cast);
    return 'not-now';
  });
  await cast.send(agentId, 'um');
  expect(free()).not.toEqual([]);
  await cast.clock.advance(MINUTE);
  expect(cast.run(agentId).received).toEqual(['um']);
});

test('a fallen agent is resumed once there is room again', async () => {
  const cast = await simulation();
  const agentId = await cast.create({ task: 'um' });
  await cast.run(agentId).fail();
  const free = fillDisk(cast);
  await cast.clock.advance(MINUTE);
  expect(free()).not.toEqual([]);
  await cast.clock.advance(MINUTE);
  expect(cast.state(agentId)).toBe('working');
});

test('a cancellation that cannot be stored is refused, and the prompt stays', async () => {
  const cast = await simulation();
  const agentId = await cast.create({ task: 'um' });
  const promptId = await cast.send(agentId, 'dois');
  const free = fillDisk(cast);
  expect(() => cast.manager.cancelPrompt(agentId, promptId)).toThrow('full');
  free();
  await cast.run(agentId).finish();
  expect(cast.run(agentId).received).toEqual(['um', 'dois']);
});

test('a task whose errand cannot be stored is not sent', async () => {
  const cast = await simulation();
  const caller = await cast.create();
  const [{ agentId }] = await cast.manager.colleagues.bring(caller, [{ name: 'Atlas' }]);
  const free = fillDisk(cast, /errands/);
  await expect(cast.manager.colleagues.message(caller, 'Atlas', 'faz a API')).rejects.toThrow('full');
  free();
  await settle();
  expect([cast.run(agentId).received, cast.manager.get(agentId).queue]).toEqual([[], []]);
});

test('a colleague’s answer reaches its caller once there is room again', async () => {
  const cast = await simulation();
  const caller = await cast.create();
  const [{ agentId }] = await cast.manager.colleagues.bring(caller, [{ task: 'faz a API' }]);
  await settle();
  const free = fillDisk(cast);
  await cast.run(agentId).finish('API pronta');
  expect(free()).not.toEqual([]);
  await cast.clock.advance(MINUTE);
  await cast.run(caller).finish();
  await cast.clock.advance(MINUTE);
  expect(cast.run(caller).received).toEqual([expect.stringContaining('API pronta')]);
});
