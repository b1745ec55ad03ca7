import { execFileSync } from 'node:child_process';
import which from 'which';

/** Installs system packages where it can, as on a CI machine; elsewhere it fails with `advice`. */
export function installDebianPackages(packages: string[], advice: string) {
  if (process.getuid?.() !== 0 || !which.sync('apt-get', { nothrow: true })) throw new Error(advice);
  console.log(`Installing Debian's ${packages.join(', ')} for the tests`);
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const;
  execFileSync('apt-get', ['update', '-qq'], options);
  execFileSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], options);
}
