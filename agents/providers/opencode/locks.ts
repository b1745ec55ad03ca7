import { readdir, readFile, stat, utimes } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { isOurProcess } from '../../process/is-our-process.ts';
import { accountFolder } from '../conversation-files.ts';
import type { Environment } from '../provider.ts';

/** A lock gets its owner's name right after it is made: within half a second, in a start on a busy machine. */
const UNSIGNED_LIMIT_MS = 5000;

const ownerSchema = z.object({ pid: z.int().positive(), hostname: z.string() });

/**
 * opencode does not release its locks when it is told to end, and it holds one whenever it talks to a remote MCP
 * server. Every other opencode then waits until that lock is a minute old. So the locks of dead owners are made to
 * look old, which leaves it to opencode to break them safely.
 */
export async function expireAbandonedLocks(env: Environment): Promise<void> {
  const folder = join(accountFolder(env, 'XDG_STATE_HOME', '.local/state'), 'opencode', 'locks');
  const names = await readdir(folder).catch(() => []);
  await Promise.all(names.map((name) => expireIfAbandoned(join(folder, name))));
}

async function expireIfAbandoned(lock: string): Promise<void> {
  const owner = await ownerOf(lock);
  if (owner ? owner.hostname === hostname() && !isOurProcess(owner.pid) : await staysUnsigned(lock)) {
    // Its age is that of the first of these that exists.
    await Promise.allSettled(['heartbeat', 'meta.json', '.'].map((file) => utimes(join(lock, file), 0, 0)));
  }
}

function ownerOf(lock: string): Promise<z.infer<typeof ownerSchema> | undefined> {
  return readFile(join(lock, 'meta.json'), 'utf8')
    .then((text) => ownerSchema.parse(JSON.parse(text)))
    .catch(() => undefined);
}

/** Signing a lock, or taking it anew, changes its folder. */
async function staysUnsigned(lock: string): Promise<boolean> {
  const changedAt = async (): Promise<number> => (await stat(lock).catch(() => undefined))?.mtimeMs ?? NaN;
  const before = await changedAt();
  await sleep(UNSIGNED_LIMIT_MS, undefined, { ref: false });
  return before === (await changedAt()) && !(await ownerOf(lock));
}
