import { createServer } from 'node:http';
import { expect, jest, test } from '@jest/globals';
import { listen } from '../support/listen.ts';
import { until } from '../support/until.ts';
import { simulation } from './support/each-simulation.ts';
import { MINUTE, SECOND, settle, type Simulation } from './support/simulation.ts';

async function fallen(cast: Simulation) {
  const agentId = await cast.create({ task: 'migra o banco' });
  await cast.run(agentId).fail();
  return agentId;
}

async function expectResumeAfter(cast: Simulation, agentId: string, ms: number) {
  await cast.clock.advance(ms - 1);
  expect(cast.state(agentId)).toBe('fallen');
  await cast.clock.advance(1);
  expect(cast.state(agentId)).toBe('working');
}

test('an agent that the API cuts is fallen, not ready, and the notice comes though it resumes by itself', async () => {
  const cast = await simulation();
  const agentId = await fallen(cast);
  await cast.run(agentId).signal({ type: 'idle' });
  await cast.run(agentId).ask('menu', 'screen');
  await cast.run(agentId).signal({ type: 'idle' });
  expect(cast.noticesOf('fallen')).toHaveLength(1);
  await expectResumeAfter(cast, agentId, 3 * SECOND);
  expect(cast.run(agentId).received[1]).toMatch(/cut off by an API failure.*half done/);
  expect(cast.manager.get(agentId).lastTask).toBe('migra o banco');
});

test('tries wait 3 s, 30 s, 1 min, 2 min and 5 min and grow no more; a finished turn starts over', async () => {
  const cast = await simulation();
  const agentId = await fallen(cast);
  const steps = [];
  for (const wait of [3 * SECOND, 30 * SECOND, MINUTE, 2 * MINUTE, 5 * MINUTE, 5 * MINUTE]) {
    steps.push(cast.manager.get(agentId).fall?.next.step);
    await expectResumeAfter(cast, agentId, wait);
    await cast.run(agentId).fail();
  }
  expect(steps).toEqual(['resume', 'resume', 'resume', 'provider', 'provider', 'provider']);
  await cast.send(agentId, 'segue');
  await cast.run(agentId).finish();
  await cast.send(agentId, 'outra');
  await cast.run(agentId).fail();
  await expectResumeAfter(cast, agentId, 3 * SECOND);
});

test('waiting for the provider resumes nobody until it answers, then one agent, then the rest', async () => {
  let [status, checks] = [503, 0];
  const server = createServer((_, response) => response.writeHead(status).end(() => checks++));
  const claude = await listen(server);
  const cast = await simulation({ settings: { healthUrls: { claude } } });
  const ids = [await fallen(cast), await fallen(cast), await fallen(cast)];
  for (const id of ids) cast.manager.resume(id, 'provider');
  await cast.clock.advance(2 * MINUTE);
  await until('three checks', () => checks === 3);
  status = 401;
  await cast.clock.advance(5 * MINUTE);
  const scout = await until('a scout', () =>
    cast.clock.advance(0).then(() => checks === 6 && ids.find((id) => cast.state(id) === 'working')),
  );
  expect(ids.map(cast.state).sort()).toEqual(['fallen', 'fallen', 'working']);
  await cast.run(scout).finish();
  await cast.clock.advance(0);
  expect(ids.map(cast.state).sort()).toEqual(['ready', 'working', 'working']);
  expect(ids.map((id) => cast.run(id).received.length)).toEqual([2, 2, 2]);
  server.close();
});

test('another agent finishing a turn is evidence, but only on the same provider', async () => {
  const cast = await simulation();
  const agentId = await fallen(cast);
  cast.manager.resume(agentId, 'provider');
  for (const [provider, state] of [
    ['codex', 'fallen'],
    ['claude', 'working'],
  ] as const) {
    await cast.run(await cast.create({ provider, task: 'outra' })).finish();
    await cast.clock.advance(0);
    expect(cast.state(agentId)).toBe(state);
  }
});

test.each(['credentials', 'billing', 'context', 'request'] as const)(
  'a fall for %s is never retried',
  async (cause) => {
    const cast = await simulation();
    const agentId = await cast.create({ task: 'primeira' });
    await cast.send(agentId, 'segunda');
    await cast.run(agentId).fail(cause);
    await cast.clock.advance(60 * MINUTE);
    expect(cast.run(agentId).received).toEqual(['primeira']);
  },
);

test('a usage limit waits for its reset', async () => {
  const cast = await simulation();
  const agentId = await cast.create({ task: 'primeira' });
  await cast.run(agentId).fail('usage-limit', cast.clock.now() + 120 * MINUTE);
  await expectResumeAfter(cast, agentId, 120.5 * MINUTE);
});

test.each([
  ['the switch is turned off', (cast: Simulation) => cast.configure({ autoResume: false })],
  ['the user cancels', (cast: Simulation, id: string) => cast.manager.leave(id)],
])('when %s nothing is sent, and resuming by hand still works, once', async (_, stop) => {
  const cast = await simulation();
  const agentId = await fallen(cast);
  stop(cast, agentId);
  await cast.clock.advance(60 * MINUTE);
  expect(cast.state(agentId)).toBe('fallen');
  cast.manager.resume(agentId);
  cast.manager.resume(agentId);
  await settle();
  await cast.run(agentId).finish();
  expect(cast.run(agentId).received).toHaveLength(2);
});

test('the cut turn resumes before queued prompts, and not at all if the user took over', async () => {
  const cast = await simulation();
  const agentId = await cast.create({ task: 'primeira' });
  const run = cast.run(agentId);
  await cast.send(agentId, 'segunda');
  await run.fail();
  await cast.clock.advance(3 * SECOND);
  await run.finish();
  await run.fail();
  await run.prompt('deixa comigo');
  await run.finish();
  await cast.clock.advance(60 * MINUTE);
  expect(run.received).toEqual(['primeira', expect.stringContaining('cut off'), 'segunda']);
});

test('a CLI stuck in its own retries is shown as such, and past five minutes has fallen', async () => {
  const cast = await simulation({ settings: { autoResume: false } });
  const agentId = await cast.create({ task: 'primeira' });
  for (let minute = 0; minute < 5; minute++) {
    await cast.run(agentId).signal({ type: 'working' });
    await cast.run(agentId).signal({ type: 'retrying' });
    expect(cast.manager.get(agentId)).toMatchObject({ state: 'working', retrying: true });
    await cast.clock.advance(MINUTE);
  }
  expect(cast.state(agentId)).toBe('fallen');
  expect(cast.run(agentId).interrupted).toBe(true);
});

test('a queued prompt does not slip in while a stuck CLI is being stopped', async () => {
  const cast = await simulation({ settings: { autoResume: false } });
  const agentId = await cast.create({ task: 'primeira' });
  await cast.send(agentId, 'segunda');
  await cast.run(agentId).signal({ type: 'retrying' });
  await cast.clock.advance(5 * MINUTE);
  expect(cast.run(agentId).received).toEqual(['primeira']);
});

test('cancelling a resume that could not be typed yet lets no older prompt go in its place', async () => {
  const cast = await simulation();
  const agentId = await cast.create({ task: 'primeira' });
  const run = cast.run(agentId);
  await cast.send(agentId, 'segunda');
  await run.fail();
  run.sendResult = 'not-now';
  await cast.clock.advance(3 * SECOND);
  cast.manager.leave(agentId);
  run.sendResult = 'delivered';
  await cast.clock.advance(MINUTE);
  expect(run.received).toEqual(['primeira']);
});

test('a resume that lost the keyboard to the user is not sent after their turn', async () => {
  const cast = await simulation();
  const agentId = await fallen(cast);
  const run = cast.run(agentId);
  jest.spyOn(run.session, 'send').mockImplementationOnce(() => run.prompt('deixa comigo').then(() => 'not-now'));
  await cast.clock.advance(4 * SECOND);
  await run.finish();
  await cast.clock.advance(MINUTE);
  expect(run.received).toEqual(['migra o banco']);
});

test('a held task does not take the place of the cut turn', async () => {
  const cast = await simulation();
  const [atlas, hermes] = [await cast.create({ task: 'um' }), await fallen(cast)];
  await cast.send(hermes, 'revisa', atlas);
  await cast.run(atlas).finish();
  await cast.clock.advance(3 * SECOND);
  await cast.run(hermes).finish();
  expect(cast.run(hermes).received).toEqual(['migra o banco', expect.stringContaining('cut off'), 'revisa']);
});

async function twoAwaitingProvider(cast: Simulation) {
  const ids = [await fallen(cast), await fallen(cast)];
  for (const id of ids) cast.manager.resume(id, 'provider');
  return ids;
}

test.each(['unconfirmed', 'not-now'] as const)(
  'a resume that comes to nothing (%s) is left to the user, and holds nobody else back',
  async (result) => {
    const cast = await simulation();
    const [scout, other] = await twoAwaitingProvider(cast);
    cast.run(scout).sendResult = result;
    await cast.clock.advance(2 * MINUTE);
    if (result === 'not-now') cast.manager.cancelPrompt(scout, cast.manager.get(scout).queue[0].id);
    await cast.clock.advance(5 * MINUTE);
    expect([cast.manager.get(scout).fall?.next, cast.state(other)]).toEqual([{ step: 'user' }, 'working']);
  },
);

test('the rest follow when the agent that went first stops to ask the user', async () => {
  const cast = await simulation();
  const [scout, other] = await twoAwaitingProvider(cast);
  await cast.clock.advance(2 * MINUTE);
  await cast.run(scout).ask();
  await cast.clock.advance(0);
  expect(cast.state(other)).toBe('working');
});

test('a stuck CLI that cannot be interrupted falls all the same', async () => {
  const cast = await simulation({ settings: { autoResume: false } });
  const agentId = await cast.create({ task: 'primeira' });
  jest.spyOn(cast.run(agentId).session, 'interrupt').mockRejectedValue(new Error('no answer'));
  await cast.run(agentId).signal({ type: 'retrying' });
  await cast.clock.advance(5 * MINUTE);
  expect([cast.problems.splice(0).length, cast.state(agentId)]).toEqual([1, 'fallen']);
});
