import { existingFolder } from '../../../agents/folders.ts';
import type { AgentState } from '../../../agents/types.ts';
import { projectOf, type Family, type Handlers } from '../../server/client.ts';
import { wordNotice, wordProblem } from '../../wording/notices.ts';
import type { Host } from '../context.ts';

/** A full disk fails every write of every agent; the user needs to hear it once in a while, not each time. */
const PROBLEM_REPEAT_MS = 60_000;

function relayEvents({ manager, clients, settings, log }: Host): void {
  const logged = new Map<string, AgentState>();
  manager.on('agent', (agent) => {
    if (logged.get(agent.id) !== agent.state) log.info(`agent ${agent.id} (${agent.provider}) is ${agent.state}`);
    logged.set(agent.id, agent.state);
    clients.toProject(agent.projectId, { type: 'agent', agent });
  });
  manager.on('forgotten', (projectId, agentIds) => {
    for (const agentId of agentIds) logged.delete(agentId);
    clients.toProject(projectId, { type: 'forgotten', agentIds });
  });
  manager.on('notice', (notice) =>
    clients.toAll({ type: 'notice', notice: wordNotice(notice, settings.current.language) }),
  );

  let lastProblem = { body: '', at: 0 };
  manager.on('problem', (error) => {
    const notice = wordProblem(error, settings.current.language);
    if (notice.body === lastProblem.body && performance.now() - lastProblem.at < PROBLEM_REPEAT_MS) return;
    lastProblem = { body: notice.body, at: performance.now() };
    log.error('in the background', error);
    clients.toAll({ type: 'notice', notice });
  });
}

export function agentHandlers(host: Host): Handlers<Family<'agent' | 'prompt' | 'roster'>> {
  const { manager } = host;
  relayEvents(host);
  return {
    'agent.suggestName': (_, client) => manager.suggestName(projectOf(client)),
    'agent.create': (request, client) => manager.create(projectOf(client), request),
    'agent.summon': ({ agentId }) => manager.summon(agentId),
    'agent.dismiss': async ({ agentIds }) => {
      // An unknown id refuses the request before anyone is dismissed.
      await Promise.all(agentIds.map((agentId) => manager.get(agentId)).map(({ id }) => manager.dismiss(id)));
    },
    'agent.forget': ({ agentIds }) => manager.forget(agentIds),
    'agent.sleep': ({ agentId }) => manager.sleep(agentId),
    'agent.interrupt': ({ agentId }) => manager.interrupt(agentId),
    'agent.resume': ({ agentId }) => manager.resume(agentId),
    'agent.leave': ({ agentId }) => manager.leave(agentId),
    'agent.send': async ({ agentId, text }) => void (await manager.send(agentId, text)),
    'agent.answer': ({ agentId, questionId, answer }) => manager.answer(agentId, questionId, answer),
    'agent.rename': ({ agentId, name }) => manager.rename(agentId, name),
    'agent.switchAccount': ({ agentId, accountId }) => manager.switchAccount(agentId, accountId),
    'agent.deliveries': ({ agentId }) => manager.deliveries(agentId),
    'agent.changes': ({ agentId }) => manager.changes(agentId),
    'prompt.cancel': ({ agentId, promptId }) => manager.cancelPrompt(agentId, promptId),
    'prompt.retry': ({ agentId, promptId }) => manager.retryPrompt(agentId, promptId),
    'roster.search': ({ query }, client) => manager.search(projectOf(client), query),
    'roster.list': ({ folder }, client) => {
      if (folder === undefined) return manager.list(projectOf(client));
      const real = existingFolder(folder);
      const project = manager.projects.list().find((known) => known.folder === real);
      return project ? manager.list(project.id) : [];
    },
  };
}
