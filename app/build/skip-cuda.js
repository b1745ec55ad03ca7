// On Linux x64, onnxruntime-node's install script downloads CUDA libraries that Elenco never loads, and fails the
// whole installation where NuGet is out of reach. A dependent cannot set its opt-out variable, but the script also
// stands down when the files exist, and npm runs every `preinstall` before any `postinstall`.
import { closeSync, existsSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const require = createRequire(import.meta.url);
// It is absent while npm prepares a git URL for a global install.
const runtime = require.resolve
  .paths('onnxruntime-node')
  .map((folder) => join(folder, 'onnxruntime-node'))
  .find(existsSync);

if (runtime && process.platform === 'linux' && process.arch === 'x64') {
  const { manifests } = require(join(runtime, 'script/install-metadata.js'));
  for (const file of Object.keys(manifests['linux/x64:cuda12'])) {
    closeSync(openSync(join(runtime, 'bin/napi-v6/linux/x64', file), 'a'));
  }
}
