export const PROVIDER_IDS = ['claude', 'codex', 'grok', 'opencode'] as const;
export type ProviderId = (typeof PROVIDER_IDS)[number];

export const PROVIDER_LABELS: Record<ProviderId, string> = {
  claude: 'Claude Code',
  codex: 'Codex',
  grok: 'Grok',
  opencode: 'opencode',
};

export const AGENT_STATES = [
  'starting',
  'ready',
  'working',
  'waiting',
  'fallen',
  'exited',
  'sleeping',
  'stored',
] as const;
export type AgentState = (typeof AGENT_STATES)[number];

/** What an agent waits on. A `screen` (login, folder trust, a menu) can be answered only in the terminal. */
export interface Question {
  id: string;
  kind: 'permission' | 'question' | 'screen';
  text: string;
  /** The choices of a `question`. A `permission` takes yes or no. */
  options: string[];
}

/** An option's number starts at 1. "Yes" approves once, never always. */
export type Answer = { choice: 'yes' | 'no' | number } | { text: string };

export type FallCause = 'server' | 'rate-limit' | 'usage-limit' | 'credentials' | 'billing' | 'context' | 'request';

export interface Fall {
  cause: FallCause;
  /** The CLI's own words. */
  message: string;
  /** Falls in a row, this one included. */
  count: number;
  /** `resume` at `at`; check the `provider` at `at`; or wait for the `user`. */
  next: { step: 'resume' | 'provider'; at: number } | { step: 'user' };
}

export interface QueuedPrompt {
  id: number;
  text: string;
  /** `unconfirmed`: it may or may not have reached the CLI, so only the user sends it again. */
  status: 'queued' | 'sending' | 'unconfirmed';
  /** Held until this agent finishes its turn. */
  afterAgentId: string | null;
}

export interface Delivery {
  summary: string;
  files: string[];
  at: number;
}

export interface Worktree {
  folder: string;
  branch: string;
}

export interface Agent {
  id: string;
  projectId: string;
  name: string;
  provider: ProviderId;
  /** `null` is the CLI's own default installation. */
  accountId: string | null;
  account: string | null;
  state: AgentState;
  /** When it entered this state. */
  since: number;
  question: Question | null;
  fall: Fall | null;
  /** The CLI is retrying the API by itself. */
  retrying: boolean;
  /** Why an `exited` agent ended: the last words on its screen. */
  exitReason: string | null;
  hasHistory: boolean;
  lastTask: string | null;
  subject: string | null;
  lastDelivery: Delivery | null;
  queue: QueuedPrompt[];
  /** The agent that brought this one. */
  callerId: string | null;
  worktree: Worktree | null;
  createdAt: number;
}

/** A named configuration folder of one CLI. */
export interface Account {
  id: string;
  provider: ProviderId;
  name: string;
  folder: string;
}

export interface Project {
  id: string;
  name: string;
  folder: string;
  /** "A do projeto": the account in which each CLI's new agents are born. */
  accounts: Partial<Record<ProviderId, string>>;
  /** Each new agent gets its own git worktree. */
  isolate: boolean;
}

export interface ProviderStatus {
  id: ProviderId;
  enabled: boolean;
  /** `null` when it is in none of the `searched` folders. */
  executable: string | null;
  searched: string[];
  npmPackage: string;
}

export interface SearchHit {
  agentId: string;
  field: 'name' | 'task' | 'subject' | 'delivery';
  excerpt: string;
}

export interface Changes {
  files: { path: string; added: number; removed: number }[];
  diff: string;
  truncated: boolean;
}

/** Something the user should be told. The app puts it into words. */
export type AgentNotice = { agent: Agent } & (
  | { kind: 'finished'; reply: string }
  | { kind: 'waiting'; question: Question }
  | { kind: 'fallen'; fall: Fall }
  | { kind: 'exited'; reason: string }
  | {
      kind: 'conversation-missing';
      searched: string | null;
      foundIn: { id: string | null; name: string | null } | null;
    }
  | { kind: 'unconfirmed'; text: string }
  | { kind: 'same-file'; other: string; file: string }
  | { kind: 'limit'; limit: 'depth' | 'colleagues' | 'messages' }
);
