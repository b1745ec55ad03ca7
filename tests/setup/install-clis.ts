import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cached } from '../support/cache.ts';
import { CLI_PACKAGES, installFolder } from '../support/clis/packages.ts';

const npm = (args: string[], env = process.env) => execFileSync('npm', args, { env, encoding: 'utf8' }).trim();

for (const spec of Object.values(CLI_PACKAGES).filter((spec) => !existsSync(installFolder(spec)))) {
  console.log(`Installing ${spec} for the tests`);
  mkdirSync(cached('clis'), { recursive: true });
  const partial = mkdtempSync(cached('clis', 'partial-'));
  const home = join(partial, 'home');
  mkdirSync(home);
  // npm 12 runs no install script that is not named here.
  writeFileSync(join(partial, 'package.json'), JSON.stringify({ allowScripts: { [spec]: true } }));
  // Install scripts unpack the native binaries, and some write into HOME, where the developer's own CLIs live.
  const env = { ...process.env, HOME: home, GROK_HOME: join(home, '.grok') };
  const registry = ['--userconfig', npm(['config', 'get', 'userconfig']), '--cache', join(home, '.npm')];
  npm(['install', '--prefix', partial, ...registry, '--ignore-scripts=false', '--no-audit', '--no-fund', spec], env);
  rmSync(home, { recursive: true });
  renameSync(partial, installFolder(spec));
}
