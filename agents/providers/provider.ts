import type { Answer, FallCause, ProviderId, Question } from '../types.ts';

/** What a CLI tells us, in words common to all of them. Repeating a signal is harmless. */
export type Signal =
  /** The input is free and no turn runs: at start, after a menu closes, and after an interrupt or a denial. */
  | { type: 'idle' }
  /** The conversation now open, again after `/clear`, `/new` or `/resume`. `null` is a new one with no key yet. */
  | { type: 'conversation'; key: string | null }
  /** The CLI took a prompt, ours or typed. Not for what it sends itself. */
  | { type: 'prompted'; text: string }
  /** A turn runs, also again after a dialog or a retry, or goes on in background subagents. */
  | { type: 'working' }
  | { type: 'tool'; editedFiles: string[] }
  | { type: 'retrying' }
  | { type: 'waiting'; question: Question }
  | { type: 'finished'; reply: string }
  | { type: 'failed'; cause: FallCause; message: string; resetsAt?: number };

export type Environment = Record<string, string>;

/** The CLI's pty, as the host's own emulator sees it. */
export interface Screen {
  write(keys: string): void;
  /** The visible rows, once all output so far is parsed. */
  lines(): Promise<string[]>;
  cursor(): { row: number; column: number };
  /** Calls back with the payload of each OSC sequence of this number (0 is the title). */
  onOsc(code: number, listener: (payload: string) => void): void;
  /**
   * Calls back after output has been parsed: at once after keys or a followed OSC, else ten times a second at most.
   * So read `lines` anew before acting on the screen.
   */
  onChange(listener: () => void): void;
  /** Runs `work` with the user's keystrokes held back, so that they cannot land inside an injected prompt. */
  exclusively<T>(work: () => Promise<T>): Promise<T>;
  readonly pid: number;
}

export interface Installation {
  executable: string;
  cwd: string;
  /** The whole environment of the CLI, with the account's variables set. */
  env: Environment;
}

export interface LaunchRequest extends Installation {
  /** A conversation known to exist, or `null` for a new one. */
  resumeKey: string | null;
  /** A private folder for this launch's files, removed when the process ends. */
  scratchFolder: string;
  /** Takes a JSON POST and hands it to `Session.onHook`. */
  hookUrl: string;
  /** The `elenco` MCP server, over streamable HTTP. */
  mcpUrl: string;
  /** Bearer token for both addresses. `env` holds it as `ELENCO_AGENT_TOKEN`; it must stay out of arguments. */
  token: string;
  emit(signal: Signal): void;
}

/** `not-now`: nothing was typed (a dialog or menu may be up), so it is safe to try again. */
export type SendResult = 'delivered' | 'not-now' | 'unconfirmed';

/** One run of a CLI. */
export interface Session {
  args: string[];
  /** Added to the request's environment. */
  env: Environment;
  /** Called once, right after the spawn and before any output. */
  attach(screen: Screen): void;
  /** The result is the HTTP reply. `dropped` fires when the CLI hangs up first. */
  onHook(payload: unknown, dropped: AbortSignal): Promise<unknown>;
  /** Called one at a time, while the agent is idle or fallen. Resolves when the CLI confirms the prompt. */
  send(text: string): Promise<SendResult>;
  /** False when the question is gone or the CLI did not take the answer. */
  answer(question: Question, answer: Answer): Promise<boolean>;
  interrupt(): Promise<void>;
  /** Releases timers, watchers and connections. The manager ends the process tree. */
  close(): void;
}

export interface Provider {
  id: ProviderId;
  command: string;
  npmPackage: string;
  /** The variable that points the CLI at an account's folder. */
  accountVariable: string;
  /** Markers left by a parent instance of this CLI, which no agent may inherit. */
  parentMarkers: RegExp;
  /** An address that answers below 500 when the API that this environment uses is up; `null` if unknown. */
  healthUrl(env: Environment): string | null;
  hasConversation(key: string, installation: Installation): Promise<boolean>;
  launch(request: LaunchRequest): Promise<Session>;
  /** Clears what ended runs left in the way of others. It runs unawaited, at each launch and after each end. */
  tidy?(env: Environment): Promise<void>;
}
