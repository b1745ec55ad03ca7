import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import type { ProviderId } from '../../../agents/types.ts';
import { cached } from '../cache.ts';
import { startModelApi } from './model-api.ts';
import { CLI_PACKAGES, installFolder } from './packages.ts';
import { TEST_CLIS } from './test-clis.ts';
import { writeFile } from './write-file.ts';

// Linked one by one, because the folders they live in may also hold the developer's own CLIs.
const SYSTEM_TOOLS = 'sh bash env git ps ls cat touch sleep mkdir rm grep sed head tail uname dirname'.split(' ');

/** A user's machine in miniature: the real CLIs, signed in to a mock API, with a HOME and a project of their own. */
export async function startRig(providers: ProviderId[] = TEST_CLIS.map(({ id }) => id)) {
  const clis = TEST_CLIS.filter(({ id }) => providers.includes(id));
  const api = await startModelApi();
  // Not in the system's temporary folder, where Codex refuses to set up its helper programs.
  mkdirSync(cached('rigs'), { recursive: true });
  const root = realpathSync(mkdtempSync(cached('rigs', 'rig-')));
  const folder = (name: string) => {
    mkdirSync(join(root, name), { recursive: true });
    return join(root, name);
  };
  const [home, project, bin] = ['home', 'project', 'bin'].map(folder);

  symlinkSync(process.execPath, join(bin, 'node'));
  for (const tool of SYSTEM_TOOLS) symlinkSync(which.sync(tool), join(bin, tool));
  // Elenco asks the login shell for its PATH, and the system's profile would add the real folders back.
  writeFile(join(home, '.bash_profile'), `PATH='${bin}'`);
  const env: Record<string, string> = {
    HOME: home,
    PATH: bin,
    SHELL: join(bin, 'bash'),
    TMPDIR: folder('tmp'),
    LANG: 'C.UTF-8',
    DO_NOT_TRACK: '1',
  };
  for (const cli of clis) {
    symlinkSync(join(installFolder(CLI_PACKAGES[cli.id]), 'node_modules/.bin', cli.id), join(bin, cli.id));
    cli.seed({ home, account: null, project, apiUrl: api.url });
    Object.assign(env, cli.env(api.url));
  }

  return {
    api,
    home,
    /** A folder that every CLI trusts. */
    project,
    /** A whole environment, built from nothing. */
    env,
    /** Makes another folder, which no CLI trusts. */
    folder,
    /** Makes the folder of another signed-in account. */
    account(provider: ProviderId, name: string) {
      const account = folder(`account-${provider}-${name}`);
      clis.find(({ id }) => id === provider)!.seed({ home, account, project, apiUrl: api.url });
      return account;
    },
    /** Call it once the agents have ended. */
    async stop() {
      await api.stop();
      rmSync(root, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

export type Rig = Awaited<ReturnType<typeof startRig>>;
