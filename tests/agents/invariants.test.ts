import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { foldName } from '../../agents/names/fold.ts';
import { Refusal } from '../../agents/refusal.ts';
import { MINUTE, SECOND, settle, simulate, type Simulation } from './support/simulation.ts';

const NAMES = ['Hermes', 'hermes', 'Íris', 'IRIS', 'Atlas', undefined];

/** What the test knows apart from the manager. */
interface Model {
  accepted: Map<string, string[]>;
  sent: number;
  watched: string | null;
}

type Action = (cast: Simulation, agentId: string, model: Model, pick: number) => unknown;

const ACTIONS: Record<string, Action> = {
  create: (cast, _id, _model, pick) => cast.manager.create(cast.project.id, { name: NAMES[pick % NAMES.length] }),
  rename: (cast, id, _model, pick) => cast.manager.rename(id, NAMES[pick % NAMES.length] ?? 'Circe'),
  summon: (cast, id) => cast.manager.summon(id),
  dismiss: (cast, id) => cast.manager.dismiss(id),
  sleep: (cast, id) => cast.manager.sleep(id),
  forget: (cast, id) => cast.manager.forget([id]),
  resume: (cast, id) => cast.manager.resume(id),
  interrupt: (cast, id) => cast.manager.interrupt(id),
  async send(cast, id, model) {
    const text = `prompt <${model.sent++}>`;
    await cast.manager.send(id, text);
    model.accepted.set(id, [...(model.accepted.get(id) ?? []), text]);
  },
  watch(cast, id, model) {
    model.watched = id;
    cast.manager.watch([id]);
  },
  finish: (cast, id) => cast.run(id)?.finish(),
  fail: (cast, id) => cast.run(id)?.fail(),
  ask: (cast, id) => cast.run(id)?.ask(),
  idle: (cast, id) => cast.run(id)?.signal({ type: 'idle' }),
  exit: (cast, id) => cast.run(id)?.order.onExit('crashed'),
  misbehave(cast, id, _model, pick) {
    if (cast.run(id)) cast.run(id).sendResult = (['unconfirmed', 'hang', 'delivered'] as const)[pick % 3];
  },
};

async function wait(cast: Simulation, model: Model, ms: number) {
  const exempt = cast.manager
    .list()
    .filter(
      ({ id, state }) => state === 'working' || state === 'waiting' || (id === model.watched && state === 'ready'),
    );
  await cast.clock.advance(ms);
  for (const { id } of exempt) expect(cast.state(id)).not.toBe('sleeping');
}

function checkInvariants(cast: Simulation, model: Model) {
  const agents = cast.manager.list();
  expect(new Set(agents.map(({ name }) => foldName(name))).size).toBe(agents.length);
  for (const { id, state, queue } of agents) {
    const runs = cast.runsOf(id);
    expect(runs.filter(({ ended }) => !ended)).toHaveLength(['stored', 'sleeping', 'exited'].includes(state) ? 0 : 1);
    const accepted = model.accepted.get(id) ?? [];
    const received = runs.flatMap((run) => run.received).filter((text) => text.startsWith('prompt'));
    const queued = queue.map(({ text }) => text);
    expect(received).toEqual(accepted.filter((text) => !queued.includes(text)));
  }
  expect(cast.problems).toEqual([]);
}

const step = fc.record({
  action: fc.constantFrom(...Object.keys(ACTIONS), 'create', 'send', 'send', 'finish', 'seconds', 'hours', 'restart'),
  target: fc.nat(3),
  pick: fc.nat(5),
  /** Whether the next step starts before this one has settled. */
  overlaps: fc.boolean(),
});

test('no two agents share a name, none has two processes, no accepted prompt vanishes, no exempt agent sleeps', async () => {
  const property = fc.property(fc.array(step, { minLength: 30, maxLength: 80 }), async (steps) => {
    const cast = await simulate({ settings: { hibernate: true } });
    const model: Model = { accepted: new Map(), sent: 0, watched: null };
    const unexpected: unknown[] = [];
    try {
      for (const { action, target, pick, overlaps } of steps) {
        const agents = cast.manager.list();
        const agentId = agents[target % agents.length]?.id ?? 'nobody';
        if (!(action in ACTIONS)) await settle();
        if (action === 'restart') {
          await cast.restart();
          model.watched = null;
        } else if (action in ACTIONS) {
          (async () => ACTIONS[action](cast, agentId, model, pick))().catch(
            (error) => error instanceof Refusal || unexpected.push(error),
          );
        } else {
          await wait(cast, model, action === 'hours' ? 90 * MINUTE : 40 * SECOND);
        }
        if (overlaps) continue;
        await settle();
        checkInvariants(cast, model);
      }
      await settle();
      expect(unexpected).toEqual([]);
    } finally {
      await cast.stop();
    }
  });
  await fc.assert(property, { seed: 20270102, numRuns: Number(process.env.ELENCO_PROPERTY_RUNS ?? 80) });
});
