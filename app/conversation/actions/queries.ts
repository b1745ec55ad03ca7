import type { Agent, AgentState } from '../../../agents/types.ts';
import { OUTCOMES } from '../../wording/replies.ts';
import { wordNobody, wordOverview, wordRecap, wordSearch, wordStatus } from '../../wording/status.ts';
import type { Run } from '../run.ts';

export async function status(run: Run, names: string[] = [], filter?: AgentState): Promise<void> {
  const { projectId, clock } = run.stage;
  if (names.length > 0) {
    const named: Agent[] = [];
    await run.each(names, (agent) => named.push(agent));
    if (named.length > 0) run.report.say(wordStatus(named, clock.now()));
    return;
  }
  const agents = run.manager.list(projectId);
  if (!filter) return run.report.say(wordOverview(agents));
  const matching = agents.filter(({ state }) => state === filter);
  run.report.say(matching.length > 0 ? wordStatus(matching, clock.now()) : wordNobody(filter));
}

export function recap(run: Run, agent: Agent): void {
  const reply = run.manager.lastReply(agent.id);
  if (reply?.trim()) run.report.say(wordRecap(agent, reply));
  else run.report.sayOf(agent.name, OUTCOMES.noReplyYet);
}

export function search(run: Run, query: string): void {
  const hits = run.manager.search(run.stage.projectId, query);
  const named = hits.map(({ agentId, excerpt }) => ({ name: run.manager.get(agentId).name, excerpt }));
  if (hits.length > 0) run.stage.show({ action: 'open', panel: 'roster', query });
  run.report.say(wordSearch(query, named));
}
