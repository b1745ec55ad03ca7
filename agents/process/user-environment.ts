import { delimiter, dirname, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { shellEnv } from 'shell-env';
import type { Environment } from '../providers/provider.ts';

const LOGIN_SHELL_LIMIT_MS = 5000;
// They describe how Elenco was started, or a terminal that agents do not run in.
const NOT_INHERITED =
  /^(npm_.*|INIT_CWD|ELECTRON_RUN_AS_NODE|ELENCO_AGENT_TOKEN|TERM_PROGRAM.*|TMUX.*|STY|COLUMNS|LINES|KITTY_.*|ITERM_.*|VSCODE_.*)$/;

/** What an agent would get in the user's own terminal. A launch from the Dock or a menu has almost none of it. */
export async function userEnvironment(own: NodeJS.ProcessEnv, lastOnPath: string[]): Promise<Environment> {
  const login = own.SHELL ? await loginShellEnvironment(own.SHELL) : {};
  const merged = Object.entries({ ...login, ...own }).filter(
    (entry): entry is [string, string] =>
      entry[1] !== undefined && !NOT_INHERITED.test(entry[0]) && entry[0] !== 'Path',
  );
  const loginFolders = pathFolders(login);
  const ownFolders = pathFolders(own).filter((folder) => !loginFolders.includes(folder));
  const folders = [...new Set([...ownFolders, ...loginFolders, ...lastOnPath])].filter(
    (folder) => !addedByNpm(folder, own),
  );
  const env: Environment = { ...Object.fromEntries(merged), PATH: folders.join(delimiter), COLORTERM: 'truecolor' };
  // With no locale, Backspace removes half of an accented letter.
  if (!env.LC_ALL && !env.LC_CTYPE && !env.LANG) env.LC_CTYPE = process.platform === 'darwin' ? 'UTF-8' : 'C.UTF-8';
  // Hooks and tools carry the agent's token to loopback, and must not go by way of the user's proxy.
  if (Object.keys(env).some((name) => /^(https?|all)_proxy$/i.test(name))) {
    env.NO_PROXY = env.no_proxy = [env.NO_PROXY ?? env.no_proxy ?? [], '127.0.0.1'].flat().join(',');
  }
  return env;
}

export function pathFolders(env: NodeJS.ProcessEnv): string[] {
  return (env.PATH ?? '').split(delimiter).filter(Boolean);
}

function loginShellEnvironment(shell: string): Promise<Environment> {
  return Promise.race([shellEnv(shell).catch(() => ({})), sleep(LOGIN_SHELL_LIMIT_MS, {}, { ref: false })]);
}

/** `npm start` puts the `node_modules/.bin` of our folder, and of each one above it, first on the PATH. */
function addedByNpm(folder: string, own: NodeJS.ProcessEnv): boolean {
  if (!own.npm_package_json) return false;
  const [owner, rest] = folder.split(`node_modules${sep}.bin`);
  return (
    folder.endsWith('node-gyp-bin') || (rest === '' && (dirname(own.npm_package_json) + sep).startsWith(owner ?? ''))
  );
}
