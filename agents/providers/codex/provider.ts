import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Provider } from '../provider.ts';
import { apiUrl, codexHome, inheritsTrust } from './config.ts';
import { Relay } from './relay.ts';
import { CodexSession } from './session.ts';

const SECRET_VARIABLE = 'ELENCO_CODEX_RELAY_TOKEN';

/** Transcripts are filed by year, month and day, and a recall is mostly of a recent one. */
async function holdsTranscript(folder: string, key: string): Promise<boolean> {
  const names = await readdir(folder).catch(() => []);
  if (names.some((name) => name.includes(`-${key}.jsonl`))) return true;
  const newestFirst = names.filter((name) => /^\d+$/.test(name)).sort((a, b) => Number(b) - Number(a));
  for (const name of newestFirst) if (await holdsTranscript(join(folder, name), key)) return true;
  return false;
}

/** Laid over the user's configuration, whose own MCP servers and permissions stay as they are. */
function overrides(mcpUrl: string): string[] {
  const approval = 'default_tools_approval_mode="approve"';
  return [
    `mcp_servers.elenco={url=${JSON.stringify(mcpUrl)},bearer_token_env_var="ELENCO_AGENT_TOKEN",${approval}}`,
    'shell_environment_policy.set.ELENCO_AGENT_TOKEN=""',
  ].flatMap((setting) => ['-c', setting]);
}

export const codex: Provider = {
  id: 'codex',
  command: 'codex',
  npmPackage: '@openai/codex',
  accountVariable: 'CODEX_HOME',
  parentMarkers: /^CODEX_(THREAD_ID|SESSION_ID|CI|SANDBOX(_NETWORK_DISABLED)?|INTERNAL_ORIGINATOR_OVERRIDE)$/,

  healthUrl: apiUrl,

  async hasConversation(key, { env }) {
    const isIn = (folder: string): Promise<boolean> => holdsTranscript(join(codexHome(env), folder), key);
    return (await isIn('sessions')) || isIn('archived_sessions');
  },

  async launch(request) {
    const relay = new Relay(request, overrides(request.mcpUrl));
    const args = [
      ...(request.resumeKey ? ['resume', request.resumeKey] : []),
      ...['--remote', await relay.address(), '--remote-auth-token-env', SECRET_VARIABLE],
      // A remote interface asks about trust only when a folder is named, and then about that very folder.
      ...((await inheritsTrust(request)) ? [] : ['--cd', request.cwd]),
    ];
    return new CodexSession(args, { [SECRET_VARIABLE]: relay.secret }, relay, request.cwd, (signal) =>
      request.emit(signal),
    );
  },
};
