// Builds a copy installed from source with scripts skipped. The build tools go to a folder that is then removed.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..', '..');
const { files } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
// Standard output belongs to the command that is about to run.
const stdio = ['ignore', 'ignore', 'inherit'];
let workshop;

console.error('Elenco was installed without being built. Building it now, this once…');
try {
  // Beside dist/, so that the finished build appears in one rename.
  workshop = mkdtempSync(join(root, '.build-'));
  for (const name of ['package.json', ...files].filter((name) => existsSync(join(root, name)))) {
    cpSync(join(root, name), join(workshop, name), { recursive: true });
  }
  const flags = '--global=false --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
  execSync(`npm install ${flags}`, { cwd: workshop, stdio });
  execSync('node app/build/build.js', { cwd: workshop, stdio });
  // Another first run may have finished meanwhile.
  if (!existsSync(join(root, 'dist'))) renameSync(join(workshop, 'dist'), join(root, 'dist'));
} catch (error) {
  console.error(`The build failed: ${error.message}\nIt needs the network, and the right to write in ${root}.`);
  process.exitCode = 1;
} finally {
  if (workshop) rmSync(workshop, { recursive: true, force: true });
}
if (process.exitCode) process.exit();
