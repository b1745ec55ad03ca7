import { z } from 'zod';
import type { FallCause } from '../../types.ts';
import type { Signal } from '../provider.ts';
import { resetTime } from './reset-time.ts';

export const HTTP_HOOKS = ['UserPromptSubmit', 'PostToolUse', 'PostToolUseFailure', 'Stop', 'StopFailure'];

export const hookSchema = z.object({
  hook_event_name: z.string(),
  session_id: z.string(),
  /** Set when the event comes from a subagent. */
  agent_id: z.string().optional(),
  prompt: z.string().default(''),
  tool_name: z.string().default(''),
  tool_input: z.record(z.string(), z.unknown()).catch({}),
  last_assistant_message: z.string().catch(''),
  background_tasks: z.array(z.object({ type: z.string() })).catch([]),
  error: z.string().catch(''),
});

export type Hook = z.infer<typeof hookSchema>;

const EDITING_TOOLS = ['Edit', 'MultiEdit', 'Write', 'NotebookEdit'];

const CAUSES: Record<string, FallCause> = {
  server_error: 'server',
  overloaded: 'server',
  rate_limit: 'rate-limit',
  authentication_failed: 'credentials',
  oauth_org_not_allowed: 'credentials',
  billing_error: 'billing',
};

/** Claude Code tells itself, as a prompt, that a background task has ended. */
export const isOwnPrompt = ({ prompt }: Hook): boolean => prompt.startsWith('<task-notification>');

export function editedFiles({ hook_event_name, tool_name, tool_input }: Hook): string[] {
  const file = tool_input.file_path ?? tool_input.notebook_path;
  return hook_event_name === 'PostToolUse' && EDITING_TOOLS.includes(tool_name) && typeof file === 'string'
    ? [file]
    : [];
}

export function failure({ error, last_assistant_message: message }: Hook): Signal {
  const cause = CAUSES[error] ?? (/too long|context (window|limit)/i.test(message) ? 'context' : 'request');
  // A plan's limit comes under the same code as a passing 429, and only its words tell them apart.
  const isPlanLimit = cause === 'rate-limit' && /hit your .*limit|usage limit|\bresets\b/i.test(message);
  if (isPlanLimit) return { type: 'failed', cause: 'usage-limit', message, resetsAt: resetTime(message, new Date()) };
  return { type: 'failed', cause, message };
}
