import { expect, test } from '@jest/globals';
import { agentSettingsSchema } from '../../agents/settings.ts';
import { simulation } from './support/each-simulation.ts';
import { MINUTE, type Simulation } from './support/simulation.ts';

const hibernating = () => simulation({ settings: { hibernate: true } });

test('hibernation is off by default', async () => {
  const cast = await simulation();
  const agentId = await cast.create();
  await cast.clock.advance(9 * 60 * MINUTE);
  expect(cast.state(agentId)).toBe('ready');
});

test('the time to sleep goes from 5 minutes to 8 hours', () => {
  const accepted = [4, 5, 480, 481].map(
    (minutes) => agentSettingsSchema.safeParse({ hibernateAfterMinutes: minutes }).success,
  );
  expect(accepted).toEqual([false, true, true, false]);
});

test('an idle agent sleeps after an hour, its process ends and its last screen stays', async () => {
  const cast = await hibernating();
  const agentId = await cast.create();
  await cast.clock.advance(59 * MINUTE);
  expect(cast.state(agentId)).toBe('ready');
  await cast.clock.advance(MINUTE);
  expect(cast.state(agentId)).toBe('sleeping');
  expect(cast.run(agentId).ended).toBe(true);
  expect(cast.manager.terminals.snapshot(agentId).data).toBe('screen of key-0');
});

test.each([
  ['a tool', (cast: Simulation, id: string) => cast.run(id).signal({ type: 'tool', editedFiles: [] })],
  ['a prompt', (cast: Simulation, id: string) => cast.send(id, 'segue').then(() => cast.run(id).finish())],
  ['opening the panel', (cast: Simulation, id: string) => [[id], []].forEach((ids) => cast.manager.watch(ids))],
])('%s resets the clock', async (_, activity) => {
  const cast = await hibernating();
  const agentId = await cast.create();
  await cast.clock.advance(50 * MINUTE);
  await activity(cast, agentId);
  await cast.clock.advance(59 * MINUTE);
  expect(cast.state(agentId)).toBe('ready');
  await cast.clock.advance(MINUTE);
  expect(cast.state(agentId)).toBe('sleeping');
});

test('the working, the waiting and the selected never sleep', async () => {
  const cast = await hibernating();
  const ids = [await cast.create({ task: 'trabalha' }), await cast.create({ task: 'pergunta' }), await cast.create()];
  await cast.run(ids[1]).ask();
  cast.manager.watch([ids[2]]);
  await cast.clock.advance(9 * 60 * MINUTE);
  expect(ids.map(cast.state)).toEqual(['working', 'waiting', 'ready']);
});

test('a prompt wakes a sleeper, in its conversation, and is delivered', async () => {
  const cast = await hibernating();
  const agentId = await cast.create({ task: 'primeira' });
  await cast.run(agentId).finish();
  await cast.clock.advance(60 * MINUTE);
  await cast.send(agentId, 'segunda');
  expect(cast.run(agentId)).toMatchObject({ order: { resumeKey: 'key-0' }, received: ['segunda'] });
});

test('turning hibernation on or off applies to agents already running', async () => {
  const cast = await hibernating();
  const agentId = await cast.create();
  cast.configure({ hibernate: false });
  await cast.clock.advance(61 * MINUTE);
  expect(cast.state(agentId)).toBe('ready');
  cast.configure({ hibernate: true });
  await cast.clock.advance(0);
  expect(cast.state(agentId)).toBe('sleeping');
});
