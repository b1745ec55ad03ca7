import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import which from 'which';
import { TestHost } from '../../support/host.ts';
import { listen } from '../../support/listen.ts';

const host = new TestHost();
const manifest = {
  name: '@anthropic-ai/claude-code',
  version: '1.0.0',
  bin: { claude: 'cli' },
  // Like the real package, it is of no use until its install script has run.
  scripts: { postinstall: `printf '#!/bin/sh\\necho unpacked' > cli` },
};

let published = true;
const registry = createServer((request, response) => {
  const dist = { tarball: `http://${request.headers.host}/cli.tgz` };
  const listing = {
    name: manifest.name,
    'dist-tags': { latest: '1.0.0' },
    versions: { '1.0.0': { ...manifest, dist } },
  };
  if (request.url === '/cli.tgz') response.end(readFileSync(join(host.root, 'cli.tgz')));
  else if (published) response.end(JSON.stringify(listing));
  else response.writeHead(404).end('{}');
});

beforeAll(async () => {
  const source = host.makeFolder('package');
  writeFileSync(join(source, 'package.json'), JSON.stringify(manifest));
  writeFileSync(join(source, 'cli'), '#!/bin/sh\nexit 1');
  execFileSync('tar', ['-czf', 'cli.tgz', 'package'], { cwd: host.root });
  const npmrc = `registry=${await listen(registry)}\nignore-scripts=true\nupdate-notifier=false`;
  writeFileSync(join(host.env.HOME, '.npmrc'), npmrc);
  await host.start();
});

afterAll(async () => {
  await host.dispose();
  registry.close();
});

test('without npm, the install says what is missing and what to run', async () => {
  const install = (await host.window()).call('provider.install', { provider: 'claude' });
  await expect(install).rejects.toThrow(/Não encontrei o npm.*npm install -g @anthropic-ai\/claude-code/);
});

test("one click installs a missing CLI with real npm, in Elenco's own folder", async () => {
  symlinkSync(which.sync('npm'), join(host.bin, 'npm'));
  const window = await host.window();
  const claude = () => window.latest('providers')!.providers.find(({ id }) => id === 'claude')!;
  const twoClicks = [1, 2].map(() => window.call('provider.install', { provider: 'claude' }));
  await window.event('providers', ({ providers }) => providers.some(({ installing }) => installing));
  await Promise.all(twoClicks);
  expect(claude()).toMatchObject({ installing: false, executable: join(host.home, 'clis/bin/claude') });
  expect(execFileSync(claude().executable!, { encoding: 'utf8' })).toBe('unpacked\n');
});

test("a failed install passes npm's reason on", async () => {
  published = false;
  rmSync(join(host.env.HOME, '.npm'), { recursive: true });
  await expect((await host.window()).call('provider.install', { provider: 'claude' })).rejects.toThrow('E404');
});
