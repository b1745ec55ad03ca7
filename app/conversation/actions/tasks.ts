import { hasProcess, isMidTurn } from '../../../agents/lifecycle.ts';
import { isDue } from '../../../agents/store/prompt-queue.ts';
import type { Agent, Answer } from '../../../agents/types.ts';
import { OUTCOMES, REPLIES, wordAnswer, type GroupReply } from '../../wording/replies.ts';
import type { Run } from '../run.ts';

/** What becomes of a task given to an agent in this state. */
function fateOfTask(agent: Agent): GroupReply {
  if (!hasProcess(agent) || agent.state === 'starting') return OUTCOMES.queuedUntilStart;
  if (agent.state === 'waiting') return OUTCOMES.queuedBehindQuestion;
  return agent.state === 'working' || agent.queue.some(isDue) ? OUTCOMES.queuedBehindWork : OUTCOMES.sending;
}

export async function send(run: Run, agent: Agent, text: string): Promise<void> {
  const promptId = await run.manager.send(agent.id, text);
  noteTask(run, agent, promptId, fateOfTask(agent));
}

/** Holds the task until `after` finishes, unless it has nothing to finish. */
export async function sendAfter(run: Run, names: string[], text: string, afterName: string): Promise<void> {
  const after = run.agent(afterName);
  const held: GroupReply = (receivers) => REPLIES.held(receivers, after.name);
  await run.each(names, async (agent) => {
    const promptId = await run.manager.send(agent.id, text, after.id);
    const isHeld = run.manager.get(agent.id).queue.some(({ id, afterAgentId }) => id === promptId && afterAgentId);
    if (!isHeld) run.report.say(REPLIES.nothingToFinish(after.name));
    noteTask(run, agent, promptId, isHeld ? held : fateOfTask(agent));
  });
}

function noteTask(run: Run, { id, name }: Agent, promptId: number, outcome: GroupReply): void {
  run.reversals.push({ type: 'withdraw', agentId: id, promptId });
  run.report.sayOf(name, outcome);
}

/** Returns whether anyone was interrupted. Finding nobody at work does not halt "para o Hermes e manda ele testar". */
export async function interrupt(run: Run, names: string[]): Promise<boolean> {
  const { interrupted } = run.stage.headStart;
  const idle: string[] = [];
  const withQueue: string[] = [];
  let stopped = false;
  await run.each(names, async (agent) => {
    if (agent.queue.some(isDue)) withQueue.push(agent.name);
    if (!interrupted.has(agent.id)) {
      if (!isMidTurn(agent)) return void idle.push(agent.name);
      if (!(await run.reacts(agent, run.manager.interrupt(agent.id)))) return;
      interrupted.add(agent.id);
    }
    stopped = true;
    run.report.sayOf(agent.name, OUTCOMES.interrupted);
  });
  if (!stopped && idle.length > 0) run.report.say(OUTCOMES.notWorking(idle));
  if (withQueue.length > 0) run.report.say(OUTCOMES.queueGoesOn(withQueue));
  return stopped;
}

/** Answers the question that was showing when the user began, and no later one. */
export async function answer(run: Run, agent: Agent, given: Answer): Promise<void> {
  const question = run.premises.questions.get(agent.id);
  const taken = await run.reacts(agent, run.manager.answer(agent.id, question?.id ?? '', given));
  if (taken && question) run.report.say(wordAnswer(agent.name, question, given));
}

export function resume(run: Run, { id, name }: Agent, when?: 'provider'): void {
  run.manager.resume(id, when);
  run.report.sayOf(name, when ? OUTCOMES.awaitingProvider : OUTCOMES.resuming);
}

export function leave(run: Run, { id, name }: Agent): void {
  run.manager.leave(id);
  run.report.sayOf(name, OUTCOMES.left);
}
