import { readFileSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'smol-toml';
import { z } from 'zod';
import { accountFolder } from '../conversation-files.ts';
import type { Environment, Provider } from '../provider.ts';
import { Relay } from './relay.ts';
import { CodexSession } from './session.ts';

const SECRET_VARIABLE = 'ELENCO_CODEX_RELAY_TOKEN';

const configSchema = z.object({
  model_provider: z.string().default('openai'),
  openai_base_url: z.string().default('https://api.openai.com/v1'),
  model_providers: z.record(z.string(), z.object({ base_url: z.string().optional() })).default({}),
});

const codexHome = (env: Environment): string => accountFolder(env, 'CODEX_HOME', '.codex');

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

  healthUrl(env) {
    let settings: unknown = {};
    try {
      settings = parse(readFileSync(join(codexHome(env), 'config.toml'), 'utf8'));
    } catch {
      // Codex needs no configuration file, and does not start with a broken one.
    }
    const config = configSchema.safeParse(settings).data;
    if (!config) return null;
    const { model_provider: chosen, model_providers: providers } = config;
    return chosen === 'openai' ? config.openai_base_url : (providers[chosen]?.base_url ?? null);
  },

  async hasConversation(key, { env }) {
    const isIn = (folder: string): Promise<boolean> => holdsTranscript(join(codexHome(env), folder), key);
    return (await isIn('sessions')) || isIn('archived_sessions');
  },

  async launch(request) {
    const relay = new Relay(request, overrides(request.mcpUrl));
    const args = [
      ...(request.resumeKey ? ['resume', request.resumeKey] : []),
      ...['--remote', await relay.address(), '--remote-auth-token-env', SECRET_VARIABLE],
      // Without a folder named, a remote interface skips the trust screen.
      ...['--cd', request.cwd],
    ];
    return new CodexSession(args, { [SECRET_VARIABLE]: relay.secret }, relay, (signal) => request.emit(signal));
  },
};
