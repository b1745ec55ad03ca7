import type { Conversation } from '../../conversation/conversation.ts';
import { layoutSchema, type Layout } from '../../protocol/commands.ts';
import { projectOf, type Family, type Handlers } from '../../server/client.ts';
import type { Host } from '../context.ts';
import { listFolder } from '../folders.ts';
import { ProjectViews } from '../project-views.ts';

const EMPTY_LAYOUT: Layout = { camera: null, boxes: {} };

const layoutKey = (projectId: string): string => `layout/${projectId}`;

export function projectHandlers(
  host: Host,
  conversation: Conversation,
): Handlers<Family<'project' | 'folder' | 'window'>> {
  const { manager, clients } = host;
  const views = new ProjectViews(host);

  const watchSelected = (): void =>
    manager.watch(clients.windows().flatMap(({ visible, selectedAgentId }) => (visible && selectedAgentId) || []));
  clients.on('change', watchSelected).on('disconnect', watchSelected);

  return {
    'project.open': async ({ folder }, client) => {
      const project = manager.projects.open(folder);
      const projectId = project.id;
      // For the `elenco` command, "ele" is the panel selected in the project's window.
      const selectedAgentId = client.isWindow ? null : (clients.lastFocused(projectId)?.selectedAgentId ?? null);
      clients.update(client, { projectId, selectedAgentId });
      if (client.isWindow) {
        const layout = layoutSchema.catch(EMPTY_LAYOUT).parse(manager.preferences.get(layoutKey(projectId)));
        client.send({
          type: 'canvas',
          projectId,
          agents: manager.list(projectId),
          layout,
          history: conversation.history(projectId),
          pending: conversation.pending(projectId),
        });
        await views.checkRepository(project);
      }
      return views.of(project);
    },
    'project.update': async (changes, client) => void (await manager.updateProject(projectOf(client), changes)),
    'project.layout': (layout, client) => {
      const projectId = projectOf(client);
      manager.preferences.set(layoutKey(projectId), layout);
      for (const window of clients.windows(projectId)) if (window !== client) window.send({ type: 'layout', layout });
    },
    'folder.list': ({ folder }) => listFolder(folder),
    'window.state': (state, client) => clients.update(client, state),
  };
}
