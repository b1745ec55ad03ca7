import { join } from 'node:path';
import spawn, { SubprocessError } from 'nano-spawn';
import type { Environment } from '../../agents/providers/provider.ts';
import type { Phrase } from '../wording/phrase.ts';
import { paths } from './paths.ts';

/** Where npm puts the commands of a global install under our prefix. */
export const INSTALLED_CLIS_FOLDER = process.platform === 'win32' ? paths.clis : join(paths.clis, 'bin');

/** The largest CLI is a download of a few hundred megabytes. */
const INSTALL_LIMIT_MS = 15 * 60_000;
const DETAIL_LINES = 4;

/** Installs into Elenco's own folder, which needs no administrator and changes nothing of the user's. */
export async function installCli(npmPackage: string, env: Environment, signal: AbortSignal): Promise<void> {
  // These packages unpack their binary in an install script, which npm 12 runs only when told to.
  const scripts = { npm_config_ignore_scripts: 'false', npm_config_allow_scripts: npmPackage };
  await spawn('npm', ['install', '--global', '--prefix', paths.clis, '--no-audit', '--no-fund', npmPackage], {
    cwd: paths.home,
    env: { ...env, ...scripts },
    stdin: 'ignore',
    timeout: INSTALL_LIMIT_MS,
    signal,
    windowsHide: true,
  });
}

export function wordInstallFailure(npmPackage: string, error: unknown): Phrase {
  if (((error as Error).cause as NodeJS.ErrnoException | undefined)?.code === 'ENOENT') {
    return {
      pt: `Não encontrei o npm, que vem com o Node.js. Instale-o e rode: npm install -g ${npmPackage}`,
      en: `I could not find npm, which comes with Node.js. Install it and run: npm install -g ${npmPackage}`,
    };
  }
  const said =
    error instanceof SubprocessError && error.stderr.split('\n').filter((line) => line.startsWith('npm err'));
  const detail = (said && said.slice(0, DETAIL_LINES).join('\n')) || String((error as Error).cause ?? error);
  return {
    pt: `Não consegui instalar ${npmPackage}. Tente em um terminal: npm install -g ${npmPackage}\n${detail}`,
    en: `I could not install ${npmPackage}. Try in a terminal: npm install -g ${npmPackage}\n${detail}`,
  };
}
