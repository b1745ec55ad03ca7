import { readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { applyEdits, modify, parse } from 'jsonc-parser';
import { z } from 'zod';
import { accountFolder } from '../conversation-files.ts';
import type { Provider } from '../provider.ts';
import { expireAbandonedLocks } from './locks.ts';
import { OpencodeServer } from './server.ts';
import { OpencodeSession } from './session.ts';

/** Each release channel has a database of its own. */
const DATABASE_NAME = /^opencode(-.+)?\.db$/;
/** A reader waits only while another process closes or recovers the database. */
const BUSY_LIMIT_MS = 1000;

const configSchema = z.object({
  mcp: z.object({}).optional(),
  permission: z.union([z.string(), z.object({})]).optional(),
});

/** opencode lays this over the user's files. What the user already has in the variable is kept, comments included. */
export function configContent(usersOwn: string | undefined, mcpUrl: string): string {
  const headers = { Authorization: 'Bearer {env:ELENCO_AGENT_TOKEN}' };
  const set = (content: string, path: string[], value: unknown): string =>
    applyEdits(content, modify(content, path, value, {}));
  let content = usersOwn?.trim() || '{}';
  const config = configSchema.safeParse(parse(content)).data;
  if (!config) throw new Error('OPENCODE_CONFIG_CONTENT does not hold an opencode configuration.');
  if (typeof config.permission === 'string') content = set(content, ['permission'], { '*': config.permission });
  content = set(content, ['mcp', 'elenco'], { type: 'remote', url: mcpUrl, headers, oauth: false });
  return set(content, ['permission', 'elenco_*'], 'allow');
}

function holdsSession(file: string, key: string): boolean {
  let database: DatabaseSync | undefined;
  try {
    database = new DatabaseSync(file, { readOnly: true, timeout: BUSY_LIMIT_MS });
    return database.prepare('select 1 from session where id = ?').get(key) !== undefined;
  } catch {
    return false;
  } finally {
    database?.close();
  }
}

export const opencode: Provider = {
  id: 'opencode',
  command: 'opencode',
  npmPackage: 'opencode-ai',
  accountVariable: 'XDG_DATA_HOME',
  parentMarkers: /^OPENCODE(_PID|_SERVER_(PASSWORD|USERNAME))?$/,

  // It speaks to whichever of many providers each prompt names.
  healthUrl: () => null,

  async hasConversation(key, { env }) {
    const folder = join(accountFolder(env, 'XDG_DATA_HOME', '.local/share'), 'opencode');
    const found = (await readdir(folder).catch(() => [])).filter((name) => DATABASE_NAME.test(name));
    return (env.OPENCODE_DB ? [env.OPENCODE_DB] : found).some((name) => holdsSession(resolve(folder, name), key));
  },

  async launch(request) {
    const server = await OpencodeServer.reserve();
    const args = [...server.args, ...(request.resumeKey ? ['--session', request.resumeKey] : [])];
    const OPENCODE_CONFIG_CONTENT = configContent(request.env.OPENCODE_CONFIG_CONTENT, request.mcpUrl);
    return new OpencodeSession(args, { ...server.env, OPENCODE_CONFIG_CONTENT }, server, request);
  },

  tidy: expireAbandonedLocks,
};
