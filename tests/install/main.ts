// `npm run test:install [-- WORD...]` installs the last commit in each way a user can, and runs the main job on each
// copy. It needs the npm registry, and takes a minute or more for each way.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { listen } from '../support/listen.ts';
import { TOOLCHAINS } from './toolchains.ts';

const root = mkdtempSync(join(tmpdir(), 'elenco-install-'));
const clone = join(root, 'clone');

// Stands where Electron and onnxruntime-node's install script would download from, and refuses them.
let cudaDownloads = 0;
const refuser = createServer((_, response) => response.writeHead(404).end());
refuser.on('connect', (_, socket) => (cudaDownloads++, socket.destroy()));
const refuserUrl = `${await listen(refuser)}/`;
const PATH = process.env.PATH!.replace(/[^:]*node_modules\/\.bin:/g, '');
const env = {
  // Without what `npm run` adds, which includes this checkout's own `ignore-scripts` and build tools.
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'))),
  PATH,
  ELECTRON_MIRROR: refuserUrl,
  GLOBAL_AGENT_HTTPS_PROXY: refuserUrl,
};

async function run(cwd: string, program: string, ...args: string[]) {
  const [status] = await once(spawn(program, args, { cwd, env, stdio: ['ignore', 'ignore', 'inherit'] }), 'exit');
  assert.equal(status, 0, `${program} ${args.join(' ')}`);
}

const npm = (cwd: string, ...args: string[]) => run(cwd, 'npm', ...args, '--loglevel=error', '--no-audit', '--no-fund');

async function pack() {
  for (const args of [['ci'], ['run', 'build'], ['pack']]) await npm(clone, ...args);
  return join(
    clone,
    readdirSync(clone).find((name) => name.endsWith('.tgz'))!,
  );
}

let tarball: Promise<string> | undefined;
const sources = { pack: () => (tarball ??= pack()), git: async () => `git+${pathToFileURL(clone)}` };
const prefix = join(root, 'minha instalação');
const places = {
  // Without `--install-links`, npm leaves a global git install as a link to its temporary clone, which it deletes.
  global: { flags: ['--global', '--install-links'], elenco: join(prefix, 'bin/elenco') },
  local: { flags: [], elenco: join(prefix, 'node_modules/.bin/elenco') },
};
const setups = [
  { toolchain: 'own', scripts: 'scripts', flags: ['--ignore-scripts=false'] },
  { toolchain: 'own', scripts: 'no-scripts', flags: ['--ignore-scripts'] },
  // Unasked, it skips install scripts and refuses git URLs.
  { toolchain: 'npm12', scripts: 'no-scripts', flags: ['--allow-git=all'] },
] as const;
const ways = setups
  .flatMap((setup) => (['pack', 'git'] as const).map((source) => ({ ...setup, source })))
  .flatMap((way) => (['global', 'local'] as const).map((place) => ({ ...way, place })))
  .filter((way) => process.argv.slice(2).every((word) => Object.values(way).some((value) => value === word)));
assert.ok(ways.length > 0, 'The words are own or npm12; pack or git; global or local; scripts or no-scripts.');

const versionOf = (program: string) => execFileSync(program, ['--version'], { env, encoding: 'utf8' }).trim();

try {
  await run('.', 'git', 'clone', '--quiet', '.', clone);
  for (const { toolchain, source, place, scripts, flags } of ways) {
    env.PATH = [...TOOLCHAINS[toolchain](), PATH].join(':');
    const startedAt = Date.now();
    const { elenco } = places[place];
    await npm(root, 'install', ...places[place].flags, '--prefix', prefix, ...flags, await sources[source]());
    assert.equal(cudaDownloads, 0, 'onnxruntime-node tried to download CUDA');
    await run(root, elenco, '--version');
    await run('.', 'sh', 'tests/setup/offline.sh', 'node', '--import', 'tsx', 'tests/install/main-job.ts', elenco);
    rmSync(prefix, { recursive: true });
    const way = `Node ${versionOf('node')}, npm ${versionOf('npm')}, ${source}, ${place}, ${scripts}`;
    console.log(`${way}: the main job passed (${Math.round((Date.now() - startedAt) / 1000)} s)`);
  }
} finally {
  refuser.close();
  rmSync(root, { recursive: true, force: true });
}
