import type { Account, Agent, ProviderStatus } from '../../agents/types.ts';
import type { Layout } from './commands.ts';
import type { Settings } from './settings.ts';
import type { Exchange, GlobalKeyState, Notice, Pending, ProjectView, ViewChange } from './views.ts';
import type { VoiceEvent } from './voice.ts';

/**
 * A window connects to `/ws` with the subprotocols `elenco` and its secret. It gets the secret by POSTing
 * `{ticket}` to `/session`, which answers `{secret, folder}`; the ticket comes in the one-time link, as `#ticket=`.
 */
export const SOCKET_PATH = '/ws';
export const SOCKET_PROTOCOL = 'elenco';
export const SESSION_PATH = '/session';

/** A text frame from the host. Settings, providers, accounts, projects and voice arrive on connecting and on change. */
export type HostEvent =
  | { type: 'settings'; settings: Settings }
  | { type: 'providers'; providers: (ProviderStatus & { installing: boolean })[] }
  | { type: 'accounts'; accounts: Account[] }
  | { type: 'projects'; projects: ProjectView[] }
  | { type: 'global-key'; state: GlobalKeyState }
  /** The answer to `project.open`; the events below it concern that project alone. */
  | { type: 'canvas'; projectId: string; agents: Agent[]; layout: Layout; history: Exchange[]; pending: Pending | null }
  | { type: 'agent'; agent: Agent }
  | { type: 'forgotten'; agentIds: string[] }
  | { type: 'layout'; layout: Layout }
  | { type: 'exchange'; exchange: Exchange }
  | { type: 'pending'; pending: Pending | null }
  | { type: 'view'; change: ViewChange }
  /** Replaces the terminal's contents: on watching, on a new process, and after a window falls too far behind. */
  | { type: 'screen'; agentId: string; data: string; columns: number; rows: number }
  | { type: 'output'; agentId: string; data: string }
  /** From any project. */
  | { type: 'notice'; notice: Notice }
  | VoiceEvent;
