import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

// `npm run bench` runs every `*.bench.ts`, one at a time; `npm run bench -- voice load` runs the ones so named.
const wanted = process.argv.slice(2);
const files = readdirSync(import.meta.dirname).filter(
  (file) => file.endsWith('.bench.ts') && (wanted.length === 0 || wanted.some((name) => file.startsWith(name))),
);
if (files.length === 0) throw new Error(`No benchmark is named ${wanted.join(' or ')}`);

for (const file of files) {
  console.log(`\n## ${file}`);
  const command = ['tests/setup/offline.sh', process.execPath, '--import', 'tsx', join(import.meta.dirname, file)];
  if (spawnSync('sh', command, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
