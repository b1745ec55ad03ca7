import { spawnSync } from 'node:child_process';
import { existsSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { offline, paths } from '../host/paths.ts';
import { printError } from './print.ts';

const require = createRequire(import.meta.url);

const DOWNLOAD_LIMIT_MS = 3 * 60_000;
/** Where the download is blocked, waiting for it to fail must not become part of every start. */
const RETRY_AFTER_MS = 24 * 60 * 60_000;
const failureMarker = join(paths.home, 'electron-download-failed');

/** Loading the package gives its binary's path, but first downloads a missing one, with no time limit. */
export function installedElectron(): string | null {
  const installer = electronInstaller();
  if (!installer) return null;
  const isDownloaded = ['path.txt', 'dist/version'].every((file) => existsSync(join(dirname(installer), file)));
  if (!isDownloaded && !process.env.ELECTRON_OVERRIDE_DIST_PATH) return null;
  const binary = require('electron') as string;
  return existsSync(binary) ? binary : null;
}

/** The package's own download script; `null` when the optional package is absent. */
export function electronInstaller(): string | null {
  try {
    return require.resolve('electron/install.js');
  } catch {
    return null;
  }
}

export function obtainElectron(): string | null {
  const installer = electronInstaller();
  const failedAt = statSync(failureMarker, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (installedElectron() || !installer || offline || Date.now() - failedAt < RETRY_AFTER_MS)
    return installedElectron();

  printError('Downloading Electron, this once (`elenco --browser` does without it)…');
  spawnSync(process.execPath, [installer], { stdio: 'ignore', timeout: DOWNLOAD_LIMIT_MS });
  if (installedElectron()) return installedElectron();
  writeFileSync(failureMarker, '', { mode: 0o600 });
  printError('Electron could not be downloaded, so the canvas opens in a browser.');
  return null;
}
