// Builds a copy installed from source with scripts skipped. The build tools go to a folder that is then removed.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..', '..');
const { files } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
// Standard output belongs to the command that is about to run.
const stdio = ['ignore', 'ignore', 'inherit'];
// Not in our own folder: under a node_modules, the bundlers ignore tsconfig.json and leave the page's decorators broken.
const workshop = mkdtempSync(join(tmpdir(), 'elenco-build-'));
let staging;

console.error('Elenco was installed without being built. Building it now, this once…');
try {
  // Beside dist/, so that the finished build appears in one rename.
  staging = mkdtempSync(join(root, '.dist-'));
  for (const name of ['package.json', ...files].filter((name) => existsSync(join(root, name)))) {
    cpSync(join(root, name), join(workshop, name), { recursive: true });
  }
  const flags = '--global=false --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  execSync(`npm install ${flags}`, { cwd: workshop, stdio });
  execSync('node app/build/build.js', { cwd: workshop, stdio });
  cpSync(join(workshop, 'dist'), join(staging, 'dist'), { recursive: true });
  // Another first run may have finished meanwhile.
  if (!existsSync(join(root, 'dist'))) renameSync(join(staging, 'dist'), join(root, 'dist'));
} catch (error) {
  console.error(`The build failed: ${error.message}\nIt needs the network, and the right to write in ${root}.`);
  process.exitCode = 1;
} finally {
  for (const folder of [workshop, staging].filter(Boolean)) rmSync(folder, { recursive: true, force: true });
}
if (process.exitCode) process.exit();
