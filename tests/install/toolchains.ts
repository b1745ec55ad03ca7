import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { cached } from '../support/cache.ts';

function npm12() {
  const folder = cached('npm-12');
  if (!existsSync(join(folder, 'bin/npm'))) {
    execFileSync('npm', ['install', '--global', '--prefix', folder, 'npm@12'], { stdio: 'inherit' });
  }
  return join(folder, 'bin');
}

/** Each gives the folders that go first on the PATH, after installing into the tests' cache whatever is missing. */
export const TOOLCHAINS = { own: () => [], npm12: () => [npm12()] };
