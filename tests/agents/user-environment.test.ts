import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { userEnvironment } from '../../agents/process/user-environment.ts';

const folder = mkdtempSync(join(tmpdir(), 'elenco-shell-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** The environment of a start from the Dock, for a user whose login shell runs this profile. */
function fromTheDock(profile: string) {
  const SHELL = join(mkdtempSync(join(folder, 'shell-')), 'shell');
  writeFileSync(SHELL, `#!/bin/bash\n${profile}\neval "$2"`, { mode: 0o755 });
  return userEnvironment({ SHELL, PATH: '/usr/bin' }, []);
}

test("a start with a bare PATH gets the login shell's folders, in its order, and its variables", async () => {
  const env = await fromTheDock('echo Welcome; export PATH=/opt/tools:/usr/bin LANG=pt_BR.UTF-8');
  expect(env).toMatchObject({ PATH: '/opt/tools:/usr/bin', LANG: 'pt_BR.UTF-8' });
});

test.each([
  ['fails', 'exit 1'],
  ['waits for an answer', 'read -t 8; PATH=/too/late:$PATH'],
])('a login shell that %s is done without', async (_, profile) => {
  expect((await fromTheDock(profile)).PATH).toBe('/usr/bin');
});

test("hooks and tools bypass the user's proxy", async () => {
  const env = await userEnvironment({ HTTPS_PROXY: 'http://127.0.0.1:1', no_proxy: '.example' }, []);
  expect([env.NO_PROXY, env.no_proxy]).toEqual(['.example,127.0.0.1', '.example,127.0.0.1']);
});

test('the PATH loses only what npm put on it', async () => {
  const PATH =
    '/app/elenco/node_modules/.bin:/app/node_modules/.bin:/npm/node-gyp-bin:/tools/node_modules/.bin:/usr/bin';
  const env = await userEnvironment({ PATH, npm_package_json: '/app/elenco/package.json' }, ['/extra']);
  expect(env.PATH).toBe('/tools/node_modules/.bin:/usr/bin:/extra');
  expect(env.npm_package_json).toBeUndefined();
});
