// `npm run test:install [-- WORD...]` installs the last commit in each way a user can, with the Node and npm on PATH,
// and runs the main job on each copy. It needs the npm registry, and takes a minute or more for each way.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const root = mkdtempSync(join(tmpdir(), 'elenco-install-'));
const clone = join(root, 'clone');

// Stands where the install scripts of Electron and onnxruntime-node would download from, and refuses them.
let cudaDownloads = 0;
const refuser = createServer((_, response) => response.writeHead(404).end()).listen(0, '127.0.0.1');
refuser.on('connect', (_, socket) => (cudaDownloads++, socket.destroy()));
await once(refuser, 'listening');
const refuserUrl = `http://127.0.0.1:${(refuser.address() as AddressInfo).port}/`;
const env = {
  // Without what `npm run` adds, which includes this checkout's own `ignore-scripts` and build tools.
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'))),
  PATH: process.env.PATH!.replace(/[^:]*node_modules\/\.bin:/g, ''),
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
const wanted = process.argv.slice(2);

try {
  await run('.', 'git', 'clone', '--quiet', '.', clone);
  for (const [source, specOf] of Object.entries(sources)) {
    for (const scripts of ['scripts', 'no-scripts']) {
      if (!wanted.every((word) => [source, scripts].includes(word))) continue;
      const prefix = join(root, 'minha instalação');
      await npm(
        root,
        'install',
        '--global',
        '--prefix',
        prefix,
        `--ignore-scripts=${scripts !== 'scripts'}`,
        await specOf(),
      );
      assert.equal(cudaDownloads, 0, 'onnxruntime-node tried to download CUDA');
      const elenco = join(prefix, 'bin', 'elenco');
      await run(root, elenco, '--version');
      await run(
        '.',
        'sh',
        'tests/setup/offline.sh',
        process.execPath,
        '--import',
        'tsx',
        'tests/install/main-job.ts',
        elenco,
      );
      rmSync(prefix, { recursive: true });
      console.log(`Node ${process.versions.node}, ${source}, ${scripts}: the main job passed`);
    }
  }
} finally {
  refuser.close();
  rmSync(root, { recursive: true, force: true });
}
