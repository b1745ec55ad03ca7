import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { expireAbandonedLocks } from '../../../agents/providers/opencode/locks.ts';
import { abandonLock } from './abandon-lock.ts';

const home = mkdtempSync(join(tmpdir(), 'elenco-locks-'));
afterAll(() => rmSync(home, { recursive: true }));

test("locks that are a dead process's or were never signed expire, and no other", async () => {
  const owners = { dead: {}, unsigned: null, live: { pid: process.pid }, remote: { hostname: 'another machine' } };
  const locks = Object.entries(owners).map(([name, owner]) => [name, abandonLock(home, name, owner)]);
  await expireAbandonedLocks({ HOME: home });
  const expired = locks.filter(([, heartbeat]) => statSync(heartbeat).mtimeMs < Date.now());
  expect(expired.map(([name]) => name)).toEqual(['dead', 'unsigned']);
});
