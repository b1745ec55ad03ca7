import type { AgentManager } from '../../agents/manager.ts';
import type { Agent } from '../../agents/types.ts';
import type { Language, ParseContext } from '../../intents/types.ts';

/** What a CLI's own installation is called in a sentence: "na conta padrão". */
export const DEFAULT_ACCOUNT_NAMES: Record<Language, string> = { pt: 'padrão', en: 'default' };

/**
 * The canvas as it was when a sentence was read. Intents hold names, and a name may pass to another agent before they
 * run, so every name is looked up here and never in the live roster.
 */
export interface Scene {
  agents: Agent[];
  context: ParseContext;
}

export function captureScene(
  manager: AgentManager,
  projectId: string,
  selectedId: string | null,
  language: Language,
): Scene {
  const agents = manager.list(projectId);
  const selected = agents.find(({ id, state }) => id === selectedId && state !== 'stored');
  const accounts = manager.accounts.list().map(({ name }) => name);
  return {
    agents,
    context: {
      language,
      roster: agents.map(({ name, state }) => ({ name, state })),
      ...(selected && { selected: selected.name }),
      accounts: [...new Set([...accounts, DEFAULT_ACCOUNT_NAMES[language]])],
      projects: [...new Set(manager.projects.list().map(({ name }) => name))],
    },
  };
}

/** The agents that a sentence names. */
export function namedIn({ agents }: Scene, names: readonly string[]): Agent[] {
  const wanted = new Set(names);
  return agents.filter(({ name }) => wanted.has(name));
}
