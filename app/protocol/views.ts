import type { AgentNotice, Project } from '../../agents/types.ts';
import type { Intent } from '../../intents/types.ts';

export interface ProjectView extends Project {
  /** Agents that wait for the user or have fallen. */
  needingUser: number;
  onScreen: number;
  isRepository: boolean;
}

/**
 * The talk key while another app has focus. `wayland` never shows keys to other programs; `unavailable` is
 * no display, a key that the hook does not know, or macOS without the Accessibility permission.
 */
export type GlobalKeyState = 'off' | 'working' | 'wayland' | 'unavailable';

export interface HostStatus {
  pid: number;
  windows: number;
  globalKey: GlobalKeyState;
}

export interface FolderListing {
  folder: string;
  parent: string | null;
  children: { name: string; folder: string }[];
}

/** One sentence: what was heard, what was understood and what was done, in the user's language. */
export interface Exchange {
  id: string;
  at: number;
  source: 'voice' | 'typed' | 'click';
  heard: string;
  intents: Intent[];
  understood: string;
  outcome: 'done' | 'asked' | 'refused' | 'unknown';
  reply: string;
  /** Sentences to try, after an unknown one or a request for help. */
  examples: string[];
}

/** A clarification or confirmation that the app itself is asking. */
export interface Pending {
  id: string;
  text: string;
  options: string[];
  expiresAt: number;
}

export interface Notice {
  id: string;
  kind: AgentNotice['kind'] | 'problem';
  projectId: string | null;
  agentId: string | null;
  title: string;
  body: string;
  /** With `conversation-missing`: switching to this account brings the conversation. */
  switchTo?: { accountId: string | null };
}

/** What a sentence asks the canvas to show. `reveal` selects and scrolls to; `focus` fills the window. */
export type ViewChange =
  | { action: 'reveal' | 'focus'; agentIds: string[] }
  | { action: 'unfocus' }
  | { action: 'open'; panel: 'roster' | 'settings'; query?: string }
  | { action: 'project'; folder: string };
