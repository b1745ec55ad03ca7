import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import envPaths from 'env-paths';

const home = resolve(process.env.ELENCO_HOME || envPaths('elenco', { suffix: '' }).data);

/** Everything the host keeps lives in one folder that only the user can enter. */
export const paths = {
  home,
  lock: join(home, 'host.lock'),
  address: join(home, 'host.json'),
  logs: join(home, 'logs'),
  uploads: join(home, 'uploads'),
  /** CLIs installed from the settings. */
  clis: join(home, 'clis'),
  /** Electron's profile. */
  window: join(home, 'window'),
};

const dist = join(dirname(createRequire(import.meta.url).resolve('#dist/app/cli/main.js')), '..', '..');

/** A file of the built app, such as `app/host/main.js` or `ui`. */
export const built = (path: string): string => join(dist, path);

/** Elenco starts no download by itself: no speech model, no Electron. */
export const offline = process.env.ELENCO_OFFLINE === '1';
