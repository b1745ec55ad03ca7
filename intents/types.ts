import type { AgentState, ProviderId } from '../agents/types.ts';

export const LANGUAGES = ['pt', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

export interface RosterEntry {
  name: string;
  state: AgentState;
}

export interface ParseContext {
  roster: readonly RosterEntry[];
  language: Language;
  selected?: string;
  /** Names of accounts and projects, for sentences that mention one. */
  accounts?: readonly string[];
  projects?: readonly string[];
}

/** Every name is in the roster's spelling. Optional fields are absent unless the sentence gives them. */
export type Intent =
  | {
      type: 'create';
      count: number;
      provider?: ProviderId;
      names?: string[];
      task?: string;
      account?: string;
      isolated?: true;
    }
  | { type: 'summon' | 'interrupt' | 'sleep' | 'leave' | 'focus'; agents: string[] }
  | { type: 'dismiss'; agents: string[] }
  /** With `after`, the text is held until that agent finishes. */
  | { type: 'send'; agents: string[]; text: string; after?: string }
  | { type: 'resume'; agents: string[]; when?: 'provider' }
  | { type: 'answer'; agents: string[]; choice: 'yes' | 'no' | number }
  /** A free-text answer to a waiting agent's question. */
  | { type: 'reply'; agents: string[]; text: string }
  | { type: 'status'; agents?: string[]; filter?: AgentState }
  /** Asks what an agent last replied. */
  | { type: 'recap'; agents: string[] }
  | { type: 'search'; query: string }
  | { type: 'open'; panel: 'roster' | 'settings' }
  | { type: 'rename'; agents: string[]; name: string }
  | { type: 'account'; agents: string[]; account: string }
  | { type: 'project'; project: string }
  | { type: 'unfocus' | 'undo' | 'cancel' | 'next' | 'help' }
  | { type: 'clarify'; candidates: string[] };

/** A stretch of the sentence taken as a name without being spelled like one on the roster. */
export interface Doubt {
  start: number;
  end: number;
  heard: string;
  /** None for an unknown name, one for a mis-hearing that resolved, more when it fits several agents. */
  candidates: string[];
}

/** An agent that was told to resume, be left or be answered while in another state. It gives no intent. */
export interface Unfit {
  name: string;
  needs: 'fallen' | 'waiting';
}

export interface Understanding {
  intents: Intent[];
  doubts: Doubt[];
  unfit: Unfit[];
  /** The other words may be a mis-heard "não", "se" or "deixa pra lá". */
  dismissesAmidTalk: boolean;
}
