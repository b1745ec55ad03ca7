// Plain JavaScript: this runs on a fresh clone, before any tool is installed.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  // When npm prepares a git URL, its own `--global` and script settings reach this command through the environment.
  execSync('npm ci --include=dev --global=false --ignore-scripts', { stdio: 'inherit' });
}
