import type { Agent } from '../../../agents/types.ts';
import type { ViewChange } from '../../protocol/views.ts';
import type { Phrase } from '../../wording/phrase.ts';
import { OUTCOMES, REPLIES } from '../../wording/replies.ts';
import { NOBODY_ON_SCREEN, wordOverview, wordStatus } from '../../wording/status.ts';
import type { Run } from '../run.ts';
import { summon } from './presence.ts';

/** A missing window is reported, and does not halt orders that need none. */
function showOrSay(run: Run, change: ViewChange, done: Phrase): void {
  const shown = run.stage.show(change);
  run.report.say(shown ? done : REPLIES.noWindow);
  if (!shown) run.report.refused = true;
}

export async function summonAndReveal(run: Run, names: string[]): Promise<void> {
  const agentIds: string[] = [];
  await run.each(names, async (agent) => {
    await summon(run, agent);
    agentIds.push(agent.id);
  });
  if (agentIds.length > 0) run.stage.show({ action: 'reveal', agentIds });
}

/** A stored agent has no panel to focus on, so it is called back first. */
export async function focus(run: Run, names: string[]): Promise<void> {
  const agents: Agent[] = [];
  await run.each(names, async (agent) => {
    if (agent.state === 'stored' || run.stage.headStart.summoned.has(agent.id)) await summon(run, agent);
    agents.push(agent);
  });
  if (agents.length === 0) return;
  const agentIds = agents.map(({ id }) => id);
  showOrSay(run, { action: 'focus', agentIds }, OUTCOMES.focused(agents.map(({ name }) => name)));
}

export function unfocus(run: Run): void {
  showOrSay(run, { action: 'unfocus' }, REPLIES.unfocused);
}

export function open(run: Run, panel: 'roster' | 'settings'): void {
  if (panel === 'settings') return showOrSay(run, { action: 'open', panel }, REPLIES.opened.settings);
  const shown = run.stage.show({ action: 'open', panel });
  run.report.say(shown ? REPLIES.opened.roster : wordOverview(run.manager.list(run.stage.projectId)));
}

/** Goes round those who need the user, longest wait first; with none, round everyone on screen. */
export function next(run: Run): void {
  const { projectId, selectedId, clock, show } = run.stage;
  const onScreen = run.manager.list(projectId).filter(({ state }) => state !== 'stored');
  const needing = onScreen.filter(({ state }) => state === 'waiting' || state === 'fallen');
  const round = needing.length > 0 ? needing.sort((a, b) => a.since - b.since) : onScreen;
  const agent = round[(round.findIndex(({ id }) => id === selectedId) + 1) % round.length];
  if (!agent) return run.report.say(NOBODY_ON_SCREEN);
  show({ action: 'reveal', agentIds: [agent.id] });
  run.report.say(wordStatus([agent], clock.now()));
}

export function openProject(run: Run, name: string): void {
  const named = run.manager.projects.list().filter((project) => project.name === name);
  const others = named.filter(({ id }) => id !== run.stage.projectId);
  const [project, namesake] = others;
  if (named.length === 0) return run.refuse(REPLIES.unknownProject(name));
  if (!project) return run.report.say(REPLIES.alreadyInProject(name));
  if (namesake) return run.refuse(REPLIES.projectsAlike(others.map(({ folder }) => folder)));
  showOrSay(run, { action: 'project', folder: project.folder }, REPLIES.openingProject(name));
  // What follows was meant for that project, and was read against this one's roster.
  run.halted = true;
}
