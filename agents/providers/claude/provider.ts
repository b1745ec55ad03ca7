import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { commandHook } from '../command-hook.ts';
import { accountFolder, isInAnySubfolder } from '../conversation-files.ts';
import type { LaunchRequest, Provider } from '../provider.ts';
import { HTTP_HOOKS } from './hooks.ts';
import { ClaudeSession } from './session.ts';

/** Claude Code fills the variable in, so the token is in no file. */
const AUTHORIZATION = { Authorization: 'Bearer ${ELENCO_AGENT_TOKEN}' };
/** A permission can be answered from outside only while its hook is open, and a dialog may wait overnight. */
const PERMISSION_TIMEOUT_S = 7 * 24 * 3600;
const OTHER_CLOUDS = /^CLAUDE_CODE_USE_(BEDROCK|VERTEX|FOUNDRY)$/;

/** Merged with the user's own settings, which keep deciding the permission mode. */
function settings(hookUrl: string, command: string): object {
  const post = { type: 'http', url: hookUrl, headers: AUTHORIZATION, allowedEnvVars: ['ELENCO_AGENT_TOKEN'] };
  return {
    permissions: { allow: ['mcp__elenco'] },
    hooks: {
      ...Object.fromEntries(HTTP_HOOKS.map((event) => [event, [{ hooks: [post] }]])),
      PermissionRequest: [{ hooks: [{ ...post, timeout: PERMISSION_TIMEOUT_S }] }],
      // This event skips HTTP hooks. It is needed only when the conversation changes under a running process.
      SessionStart: [{ matcher: 'clear|resume|fork', hooks: [{ type: 'command', command, async: true }] }],
    },
  };
}

async function jsonFile({ scratchFolder }: LaunchRequest, name: string, content: object): Promise<string> {
  const file = join(scratchFolder, name);
  await writeFile(file, JSON.stringify(content));
  return file;
}

export const claude: Provider = {
  id: 'claude',
  command: 'claude',
  npmPackage: '@anthropic-ai/claude-code',
  accountVariable: 'CLAUDE_CONFIG_DIR',
  parentMarkers: /^(CLAUDECODE|CLAUDE_(PID|EFFORT)|CLAUDE_CODE_(CHILD_SESSION|ENTRYPOINT|SESSION_.*|MESSAGING_.*))$/,

  healthUrl(env) {
    if (Object.keys(env).some((name) => OTHER_CLOUDS.test(name))) return null;
    return env.ANTHROPIC_BASE_URL ?? 'https://api.anthropic.com';
  },

  hasConversation: (key, { env }) =>
    isInAnySubfolder(join(accountFolder(env, 'CLAUDE_CONFIG_DIR', '.claude'), 'projects'), `${key}.jsonl`),

  async launch(request) {
    const hook = commandHook(request.hookUrl);
    const key = request.resumeKey ?? randomUUID();
    const elenco = { type: 'http', url: request.mcpUrl, headers: AUTHORIZATION, alwaysLoad: true };
    const args = [
      ...['--settings', await jsonFile(request, 'settings.json', settings(request.hookUrl, hook.command))],
      ...['--mcp-config', await jsonFile(request, 'mcp.json', { mcpServers: { elenco } })],
      ...[request.resumeKey ? '--resume' : '--session-id', key],
    ];
    return new ClaudeSession(args, hook.env, key, request);
  },
};
