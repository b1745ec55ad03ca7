import { resolve } from 'node:path';
import { z } from 'zod';
import type { FallCause } from '../../types.ts';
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

/** Grok files even a rejected key under `server_error`, so its words are read first. */
const CAUSES_BY_WORDS: [RegExp, FallCause][] = [
  [/\b402\b|credits|spending limit/i, 'billing'],
  [/usage limit/i, 'usage-limit'],
  [/\(40[13]\)|status 40[13]\b|incorrect api key/i, 'credentials'],
  [/context (length|window)|maximum prompt length/i, 'context'],
];

const CAUSES_BY_CODE: Record<string, FallCause> = {
  server_error: 'server',
  rate_limit: 'rate-limit',
  authentication_failed: 'credentials',
};

/** Grok tells itself, as a prompt, that a background task has ended. */
export const isOwnPrompt = ({ prompt }: Hook): boolean => prompt.startsWith('<system-reminder>');

export function editedFiles({ toolName, toolInput: { file_path: file }, cwd }: Hook): string[] {
  return typeof file === 'string' && ['write', 'search_replace'].includes(toolName) ? [resolve(cwd, file)] : [];
}

export function failure({ error, errorDetails, lastAssistantMessage }: Hook): Signal {
  const [message = ''] = (errorDetails || lastAssistantMessage).split('\n');
  const cause = CAUSES_BY_WORDS.find(([words]) => words.test(message))?.[1] ?? CAUSES_BY_CODE[error] ?? 'request';
  return { type: 'failed', cause, message };
}
