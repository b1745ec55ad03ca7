import type { AgentManager } from '../../agents/manager.ts';
import type { Intent, ParseContext } from '../../intents/types.ts';
import { DIALOGUE } from '../wording/dialogue.ts';
import { joined, type Phrase } from '../wording/phrase.ts';
import type { Order } from './perform.ts';
import type { Premises } from './run.ts';
import { namedIn } from './scene.ts';

const CREATED_WITHOUT_ASKING = 5;
/** No sentence names this agent, so only a sentence about everyone can reach it. */
const BYSTANDER = 'Qzkvwjx Xjwvkzq';

/** The same words, read against another roster. */
export type Rereading = (context: ParseContext) => Intent[];

const dismissedBy = (intents: Intent[]): string[] =>
  intents.flatMap((intent) => (intent.type === 'dismiss' ? intent.agents : []));

// Intents list "todos" by name, so they look the same as names said one by one.
function dismissesEveryone(reread: Rereading, context: ParseContext): boolean {
  const roster = [...context.roster, { name: BYSTANDER, state: 'ready' as const }];
  return dismissedBy(reread({ ...context, roster })).includes(BYSTANDER);
}

/** What to ask before these orders run, if anything. Throws the refusal that would follow a "yes" anyway. */
export function confirmationFor(
  manager: AgentManager,
  orders: Order[],
  { scene, lastChange }: Premises,
  reread: Rereading,
): Phrase | null {
  const undone = orders.some(({ type }) => type === 'undo') ? (lastChange?.reversals ?? []) : [];
  const named = namedIn(scene, dismissedBy(orders));
  const leavingIds = new Set([
    ...named.map(({ id }) => id),
    ...undone.flatMap((reversal) => (reversal.type === 'dismiss' ? reversal.agentId : [])),
  ]);
  const leaving =
    leavingIds.size > 0 ? manager.list().filter(({ id, state }) => leavingIds.has(id) && state !== 'stored') : [];
  const working = leaving.filter(({ state }) => state === 'working').map(({ name }) => name);
  const questions = working.length > 0 ? [DIALOGUE.stillWorking(working)] : [];
  if (leaving.length > 0 && dismissesEveryone(reread, scene.context)) {
    questions.push(DIALOGUE.dismissAll(leaving.map(({ name }) => name)));
  } else if (working.length > 0) {
    questions.push(DIALOGUE.dismissAnyway);
  }

  const created = orders.reduce((sum, order) => sum + (order.type === 'create' ? order.count : 0), 0);
  if (created > CREATED_WITHOUT_ASKING) {
    manager.assertRoomFor(created - leaving.length);
    questions.push(DIALOGUE.createMany(created));
  }
  return questions.length > 0 ? joined(questions) : null;
}
