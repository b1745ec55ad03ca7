import type { AgentManager } from '../../agents/manager.ts';
import type { Clients } from '../server/clients.ts';
import type { Log } from './log.ts';
import type { paths } from './paths.ts';
import type { SettingsStore } from './settings-store.ts';

/** What each part of the host is given. */
export interface Host {
  manager: AgentManager;
  clients: Clients;
  settings: SettingsStore;
  log: Log;
  paths: typeof paths;
  /** No download may start unless the user asks for it. */
  offline: boolean;
  /** Runs when the host leaves, before the database closes. */
  onStop(cleanUp: () => unknown): void;
}
