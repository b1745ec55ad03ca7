import { execFileSync } from 'node:child_process';
import which from 'which';
import { findChromium } from '../support/chromium.ts';

if (!findChromium()) {
  if (process.getuid?.() !== 0 || !which.sync('apt-get', { nothrow: true })) {
    throw new Error('The tests need Chromium or Chrome: put one on PATH, or set ELENCO_CHROMIUM to its executable.');
  }
  console.log("Installing Debian's Chromium for the tests");
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const;
  execFileSync('apt-get', ['update', '-qq'], options);
  execFileSync(
    'apt-get',
    ['install', '-y', '-qq', '--no-install-recommends', 'chromium', 'fonts-dejavu-core'],
    options,
  );
}
