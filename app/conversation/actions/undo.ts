import type { Agent } from '../../../agents/types.ts';
import { OUTCOMES, REPLIES } from '../../wording/replies.ts';
import type { Run } from '../run.ts';
import type { Reversal } from '../undo-log.ts';
import { rename, switchAccount } from './identity.ts';
import { dismiss, sleep, summon } from './presence.ts';

/** People also say "cancela" to abandon a sentence, which must not cost them a task given earlier. */
export const CANCEL_WINDOW_MS = 30_000;

/** Takes back what this sentence has done so far, or else the project's last change. */
export async function undo(run: Run): Promise<void> {
  const { undoLog, projectId, show } = run.stage;
  const own = run.reversals.splice(0);
  const change = own.length > 0 ? undefined : run.premises.lastChange;
  const reversals = change?.reversals ?? own;
  if (reversals.length === 0) return run.refuse(REPLIES.nothingToUndo);
  if (change) undoLog.remove(projectId, change);

  const leaving = new Set(reversals.flatMap((reversal) => (reversal.type === 'dismiss' ? reversal.agentId : [])));
  const agentIds: string[] = [];
  for (const reversal of inUndoOrder(reversals)) {
    await run.attempt(async () => {
      if (reversal.type === 'impossible') return run.refuse(REPLIES.cannotUndo(reversal.order));
      const agent = run.manager.get(reversal.agentId);
      if (reversal.type !== 'withdraw') await reverse(run, agent, reversal);
      else if (withdraw(run, agent, reversal.promptId)) run.report.sayOf(agent.name, OUTCOMES.withdrawn);
      else if (!leaving.has(agent.id)) run.refuse(OUTCOMES.tooLateToWithdraw([agent.name]));
      if (reversal.type === 'summon') agentIds.push(agent.id);
    });
  }
  if (agentIds.length > 0) show({ action: 'reveal', agentIds });
  // An undo is not itself a change: the next one goes further back.
  run.reversals.length = 0;
}

/** With no question of the app's to drop, "cancela" takes back a task just given, if it is still in a queue. */
export async function cancel(run: Run): Promise<void> {
  const { lastChange } = run.premises;
  const isTask = lastChange?.reversals.every(({ type }) => type === 'withdraw');
  const isRecent = lastChange && run.stage.clock.now() - lastChange.at < CANCEL_WINDOW_MS;
  if (run.reversals.length > 0 || (isTask && isRecent)) await undo(run);
  else run.report.say(REPLIES.nothingToCancel);
}

/** Last to first, since one effect may have freed a name or a place for the next. Plain recalls keep their order. */
function inUndoOrder(reversals: Reversal[]): Reversal[] {
  return reversals.every(({ type }) => type === 'summon') ? reversals : reversals.toReversed();
}

function withdraw(run: Run, agent: Agent, promptId: number): boolean {
  const waiting = agent.queue.some(({ id, status }) => id === promptId && status === 'queued');
  if (waiting) run.manager.cancelPrompt(agent.id, promptId);
  return waiting;
}

function reverse(run: Run, agent: Agent, reversal: Exclude<Reversal, { type: 'impossible' | 'withdraw' }>): unknown {
  if (reversal.type === 'rename') return rename(run, agent, reversal.name);
  if (reversal.type === 'account') return switchAccount(run, agent, reversal.accountId);
  return { summon, dismiss, sleep }[reversal.type](run, agent);
}
