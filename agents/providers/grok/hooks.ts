import { resolve } from 'node:path';
import { z } from 'zod';
import { causeOfHttpFailure } from '../http-failure.ts';
import type { Signal } from '../provider.ts';

export const HOOK_EVENTS = [
  'SessionStart',
  'UserPromptSubmit',
  'PreToolUse',
  'PostToolUse',
  'PostToolUseFailure',
  'Stop',
  'StopFailure',
  'StopCancelled',
];

export const hookSchema = z.object({
  hook_event_name: z.string(),
  sessionId: z.string(),
  cwd: z.string().default(''),
  /** Names the turn. */
  promptId: z.string().optional(),
  /** Set when the event comes from a subagent. */
  subagentType: z.string().optional(),
  prompt: z.string().default(''),
  toolName: z.string().default(''),
  toolUseId: z.string().default(''),
  toolInput: z.record(z.string(), z.unknown()).catch({}),
  reason: z.string().catch(''),
  lastAssistantMessage: z.string().catch(''),
  backgroundTasks: z.array(z.object({ type: z.string() })).catch([]),
  error: z.string().catch(''),
  errorDetails: z.string().catch(''),
});

export type Hook = z.infer<typeof hookSchema>;

const STATUS = /(?:\(|status )([45]\d\d)\b/;
const STATUS_BY_CODE: Record<string, number> = { server_error: 500, rate_limit: 429, authentication_failed: 401 };
const CONTEXT_FULL = /context (length|window)|maximum prompt length/i;

/** Grok tells itself, as a prompt, that a background task has ended. */
export const isOwnPrompt = ({ prompt }: Hook): boolean => prompt.startsWith('<system-reminder>');

export function editedFiles({ toolName, toolInput: { file_path: file }, cwd }: Hook): string[] {
  return typeof file === 'string' && ['write', 'search_replace'].includes(toolName) ? [resolve(cwd, file)] : [];
}

/** Grok files even a rejected key under `server_error`, so the status in its words is read first. */
export function failure({ error, errorDetails, lastAssistantMessage }: Hook): Signal {
  const [message = ''] = (errorDetails || lastAssistantMessage).split('\n');
  const status = STATUS.exec(message)?.[1] ?? STATUS_BY_CODE[error] ?? 400;
  const cause = CONTEXT_FULL.test(message) ? 'context' : causeOfHttpFailure(Number(status), message);
  return { type: 'failed', cause, message };
}
