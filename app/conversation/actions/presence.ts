import type { Agent, AgentState } from '../../../agents/types.ts';
import { OUTCOMES, type GroupReply } from '../../wording/replies.ts';
import type { Run } from '../run.ts';

const RETURNS: Partial<Record<AgentState, GroupReply>> = {
  stored: OUTCOMES.recalled,
  sleeping: OUTCOMES.woken,
  exited: OUTCOMES.restarted,
};

export async function summon(run: Run, { id, name, state }: Agent): Promise<void> {
  const { summoned } = run.stage.headStart;
  const before = summoned.get(id) ?? state;
  await run.manager.summon(id);
  if (before in RETURNS) summoned.set(id, before);
  if (before === 'stored') run.reversals.push({ type: 'dismiss', agentId: id });
  if (before === 'sleeping') run.reversals.push({ type: 'sleep', agentId: id });
  run.report.sayOf(name, RETURNS[before] ?? OUTCOMES.alreadyHere);
}

export async function dismiss(run: Run, { id, name, state }: Agent): Promise<void> {
  if (state === 'stored') return run.report.sayOf(name, OUTCOMES.alreadyStored);
  await leaveRunning(
    run,
    id,
    'stored',
    run.stage.undoLog.unrecorded(() => run.manager.dismiss(id)),
  );
  run.reversals.push({ type: 'summon', agentId: id });
  run.report.sayOf(name, OUTCOMES.dismissed);
}

export async function sleep(run: Run, { id, name, state }: Agent): Promise<void> {
  if (state === 'sleeping') return run.report.sayOf(name, OUTCOMES.alreadyAsleep);
  if (state === 'stored') return run.report.sayOf(name, OUTCOMES.alreadyStored);
  await leaveRunning(run, id, 'sleeping', run.manager.sleep(id));
  run.reversals.push({ type: 'summon', agentId: id });
  run.report.sayOf(name, OUTCOMES.asleep);
}

/** The state changes at once and the process takes a while to end: only a refusal is waited for. */
async function leaveRunning(run: Run, agentId: string, wanted: AgentState, ending: Promise<void>): Promise<void> {
  if (run.manager.get(agentId).state === wanted) run.endings.push(ending);
  else await ending;
}
