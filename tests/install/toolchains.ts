import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import { cached } from '../support/cache.ts';

const LTS = '26';

function nodeLts() {
  const folder = cached(`node-${LTS}`);
  if (!existsSync(join(folder, 'bin/node'))) {
    if (!which.sync('micromamba', { nothrow: true }))
      throw new Error(`Installing Node ${LTS} needs micromamba on PATH.`);
    const create = ['create', '--yes', '--quiet', '--prefix', folder, '--override-channels', '-c', 'conda-forge'];
    execFileSync('micromamba', [...create, `nodejs=${LTS}`], { stdio: 'inherit' });
  }
  return join(folder, 'bin');
}

function npm12() {
  const folder = cached('npm-12');
  if (!existsSync(join(folder, 'bin/npm'))) {
    const env = { ...process.env, PATH: `${nodeLts()}:${process.env.PATH}` };
    execFileSync('npm', ['install', '--global', '--prefix', folder, 'npm@12'], { env, stdio: 'inherit' });
  }
  return join(folder, 'bin');
}

/** Each gives the folders that go first on the PATH, after installing into the tests' cache whatever is missing. */
export const TOOLCHAINS = {
  own: () => [],
  lts: () => [nodeLts()],
  // It does not run on Node 20.
  npm12: () => [npm12(), nodeLts()],
};
