import { hasProcess, isMidTurn } from '../../agents/lifecycle.ts';
import { foldName } from '../../agents/names/fold.ts';
import { agentsOf } from '../../intents/kinds.ts';
import type { Intent } from '../../intents/types.ts';
import { OUTCOMES } from '../wording/replies.ts';
import type { Phrase } from '../wording/phrase.ts';
import { isOrder, type Order } from './perform.ts';
import type { Stage } from './run.ts';
import { namedIn, type Scene } from './scene.ts';

/** What does no harm, or is too urgent to wait, if the speaker turns out not to have finished. */
const EARLY = new Set<Intent['type']>(['summon', 'focus', 'status', 'search', 'open', 'interrupt']);

/** The orders that may run at a pause. One that must wait holds back those after it, to keep the spoken order. */
export function earlyOrders(heard: string, intents: Intent[]): Order[] {
  if (!intents.every(isOrder)) return [];
  // "Hermes, para…" may go on "…cada arquivo, roda o lint", and an interruption cannot be taken back.
  const mayOpenMessage = (intent: Intent): boolean =>
    intent.type === 'interrupt' && intent.agents.some((name) => foldName(heard).startsWith(foldName(name)));
  const firstLate = intents.findIndex((intent) => !EARLY.has(intent.type) || mayOpenMessage(intent));
  return firstLate < 0 ? intents : intents.slice(0, firstLate);
}

/**
 * Squares what the pauses did with the sentence as it ended. After "chama o Hermes… não, o Atlas", Hermes goes back to
 * where he was. An interruption cannot be taken back, so it is returned, to be told.
 */
export function retractHeadStart(
  { manager, undoLog, headStart, logError }: Stage,
  scene: Scene,
  intents: Intent[],
): Phrase[] {
  const meant = new Set(namedIn(scene, agentsOf(intents)).map(({ id }) => id));
  for (const [id, before] of headStart.summoned) {
    const agent = meant.has(id) ? undefined : manager.list().find((other) => other.id === id);
    if (!agent || agent.queue.length > 0 || !hasProcess(agent) || isMidTurn(agent)) continue;
    if (before === 'stored') undoLog.unrecorded(() => manager.dismiss(id)).catch(logError);
    if (before === 'sleeping') manager.sleep(id).catch(logError);
  }
  const told = agentsOf(intents.filter(({ type }) => type === 'interrupt'));
  const untold = scene.agents.filter(({ id, name }) => headStart.interrupted.has(id) && !told.includes(name));
  return untold.length > 0 ? [OUTCOMES.interrupted(untold.map(({ name }) => name))] : [];
}
