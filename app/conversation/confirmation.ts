import type { AgentManager } from '../../agents/manager.ts';
import { DIALOGUE } from '../wording/dialogue.ts';
import { joined, type Phrase } from '../wording/phrase.ts';
import { dismissesEveryone } from './bystander.ts';
import type { Request } from './reading.ts';
import { namedIn } from './scene.ts';

const CREATED_WITHOUT_ASKING = 5;

/** "Manda o Atlas commitar e depois fecha ele": orders do not wait for each other. */
function taskedThenDismissed(orders: Request['intents']): string[] {
  const tasked = new Set<string>();
  return orders.flatMap((order) => {
    if (order.type === 'send') order.agents.forEach((name) => tasked.add(name));
    return order.type === 'dismiss' ? order.agents.filter((name) => tasked.has(name)) : [];
  });
}

/** What to ask before these orders run, if anything. Throws the refusal that would follow a "yes" anyway. */
export function confirmationFor(manager: AgentManager, request: Request): Phrase | null {
  const orders = request.intents;
  const { scene, lastChange, mayBeMisheard } = request.premises;
  const undone = orders.some(({ type }) => type === 'undo') ? (lastChange?.reversals ?? []) : [];
  const named = namedIn(
    scene,
    orders.flatMap((order) => (order.type === 'dismiss' ? order.agents : [])),
  );
  const leavingIds = new Set([
    ...named.map(({ id }) => id),
    ...undone.flatMap((reversal) => (reversal.type === 'dismiss' ? reversal.agentId : [])),
  ]);
  const leaving =
    leavingIds.size > 0 ? manager.list().filter(({ id, state }) => leavingIds.has(id) && state !== 'stored') : [];
  const working = leaving.filter(({ state }) => state === 'working').map(({ name }) => name);
  const tasked = taskedThenDismissed(orders).filter((name) => !working.includes(name));
  const questions = [
    ...(working.length > 0 ? [DIALOGUE.stillWorking(working)] : []),
    ...(tasked.length > 0 ? [DIALOGUE.noTimeForTask(tasked)] : []),
  ];
  if (leaving.length > 0 && (dismissesEveryone(request) || mayBeMisheard)) {
    questions.push(DIALOGUE.dismissAll(leaving.map(({ name }) => name)));
  } else if (questions.length > 0) {
    questions.push(DIALOGUE.dismissAnyway);
  }

  const created = orders.reduce((sum, order) => sum + (order.type === 'create' ? order.count : 0), 0);
  if (created > CREATED_WITHOUT_ASKING) {
    manager.assertRoomFor(created - leaving.length);
    questions.push(DIALOGUE.createMany(created));
  }
  return questions.length > 0 ? joined(questions) : null;
}
