import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { offline, paths } from '../host/paths.ts';
import { printError } from './print.ts';

const require = createRequire(import.meta.url);

const DOWNLOAD_LIMIT_MS = 3 * 60_000;
/** Where the download is blocked, waiting for it to fail must not become part of every start. */
const RETRY_AFTER_MS = 24 * 60 * 60_000;
const failureMarker = join(paths.home, 'electron-download-failed');

/** Finds the binary as the package does. Loading the package would download a missing one, with no time limit. */
export function installedElectron(): string | null {
  const installer = electronInstaller();
  if (!installer) return null;
  const folder = dirname(installer);
  const nameFile = join(folder, 'path.txt');
  const name = existsSync(nameFile) ? readFileSync(nameFile, 'utf8') : 'electron';
  const binary = join(process.env.ELECTRON_OVERRIDE_DIST_PATH || join(folder, 'dist'), name);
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
  const [installed, installer] = [installedElectron(), electronInstaller()];
  const failedAt = statSync(failureMarker, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (installed || !installer || offline || Date.now() - failedAt < RETRY_AFTER_MS) return installed;

  printError('Downloading Electron, this once (`elenco --browser` does without it)…');
  spawnSync(process.execPath, [installer], { stdio: 'ignore', timeout: DOWNLOAD_LIMIT_MS });
  const downloaded = installedElectron();
  if (downloaded) return downloaded;
  writeFileSync(failureMarker, '', { mode: 0o600 });
  printError('Electron could not be downloaded, so the canvas opens in a browser.');
  return null;
}
