import type { ChatCompletionRequest } from '@copilotkit/aimock';
import type { ProviderId } from '../../../agents/types.ts';

/** Something the model asks its CLI to do, in terms common to all of them. */
export type Action =
  | { shell: string }
  | { write: string; content: string }
  | { mcp: string; input: object }
  | { ask: string; options: string[] };

export interface ToolCall {
  tool: string;
  input: object;
}

export interface Seed {
  home: string;
  /** `null` is the CLI's default installation, under `home`. */
  account: string | null;
  /** The one folder the user has trusted. */
  project: string;
  apiUrl: string;
}

/** How one real CLI is pointed at the mock API, and what its tools are called. */
export interface TestCli {
  id: ProviderId;
  /** Writes the configuration of a user who is past the first-run screens and wants to be asked before commands. */
  seed(seed: Seed): void;
  env(apiUrl: string): Record<string, string>;
  /** True for the requests of this CLI's turns, and not for its side requests, such as titles. */
  recognizes(request: ChatCompletionRequest): boolean;
  toolCall(action: Action, request: ChatCompletionRequest): ToolCall;
}
