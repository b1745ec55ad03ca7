import { spawnSync } from 'node:child_process';
import { utimesSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { writeFile } from '../../support/clis/write-file.ts';

/**
 * Leaves a lock as opencode does, by default in the name of a process that has ended, and returns its heartbeat file.
 * That is dated an hour ahead, so that the lock never expires by itself.
 */
export function abandonLock(home: string, name: string, owner: object | null = {}) {
  const lock = join(home, '.local/state/opencode/locks', `${name}.lock`);
  const heartbeat = join(lock, 'heartbeat');
  const inAnHour = new Date(Date.now() + 3600_000);
  writeFile(heartbeat, '');
  utimesSync(heartbeat, inAnHour, inAnHour);
  if (owner) writeFile(join(lock, 'meta.json'), { pid: spawnSync('true').pid, hostname: hostname(), ...owner });
  return heartbeat;
}
