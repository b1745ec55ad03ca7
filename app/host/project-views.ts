import type { Agent, AgentState, Project } from '../../agents/types.ts';
import { isRepository } from '../../agents/work/git.ts';
import type { ProjectView } from '../protocol/views.ts';
import type { Host } from './context.ts';

const needsUser = (state: AgentState): boolean => state === 'waiting' || state === 'fallen';

/** Keeps every client told of the projects and of how many agents need the user in each. */
export class ProjectViews {
  /** By project, then agent: whether it needs the user. Stored agents are left out, however many there are. */
  readonly #onScreen = new Map<string, Map<string, boolean>>();
  readonly #repositories = new Set<string>();

  constructor(private readonly host: Host) {
    const { manager, clients } = host;
    for (const agent of manager.list()) this.#count(agent);
    manager.on('agent', (agent) => this.#count(agent) && this.#publish());
    manager.on('projects', () => this.#publish());
    clients.on('connect', (client) => client.send({ type: 'projects', projects: this.#all() }));
  }

  of(project: Project): ProjectView {
    const agents = [...(this.#onScreen.get(project.id)?.values() ?? [])];
    return {
      ...project,
      onScreen: agents.length,
      needingUser: agents.filter(Boolean).length,
      isRepository: this.#repositories.has(project.id),
    };
  }

  async checkRepository({ id, folder }: Project): Promise<void> {
    const found = await isRepository(folder);
    if (found === this.#repositories.has(id)) return;
    this.#repositories[found ? 'add' : 'delete'](id);
    this.#publish();
  }

  /** Returns whether a count changed. */
  #count({ id, projectId, state }: Agent): boolean {
    const agents = this.#onScreen.getOrInsertComputed(projectId, () => new Map<string, boolean>());
    if (state === 'stored') return agents.delete(id);
    const before = agents.get(id);
    agents.set(id, needsUser(state));
    return before !== needsUser(state);
  }

  #all(): ProjectView[] {
    return this.host.manager.projects.list().map((project) => this.of(project));
  }

  #publish(): void {
    this.host.clients.toAll({ type: 'projects', projects: this.#all() });
  }
}
