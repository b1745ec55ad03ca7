import { spawn, type ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { getChromePath } from 'chrome-launcher';
import openInDefaultBrowser from 'open';
import { built } from '../host/paths.ts';
import type { HostClient } from '../server/host-client.ts';
import { obtainElectron } from './electron.ts';

/** A cold browser on a slow disk. After this the link is printed, and the browser may still get there. */
const WINDOW_LIMIT_MS = 20_000;
const POLL_MS = 50;

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

export function installedChromium(): string | null {
  try {
    return getChromePath();
  } catch {
    return null;
  }
}

function launch(program: string | null, args: string[]): ChildProcess | null {
  if (!program) return null;
  // Editors built on Electron leave this set in their terminals, and it would turn our window into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  return spawn(program, args, { detached: true, stdio: 'ignore', env });
}

/** Tries Electron, a Chromium app window and the default browser, until a window reaches the host. */
export async function openWindow(host: HostClient, folder: string, skipElectron: boolean): Promise<boolean> {
  const windows = async (): Promise<number> => (await host.call('host.status', {})).windows;
  const link = (): Promise<string> => host.call('host.link', { folder });
  const launchers = [
    () => launch(skipElectron ? null : obtainElectron(), [built('app/shell/main.js'), `--folder=${folder}`]),
    async () => launch(installedChromium(), [`--app=${await link()}`, '--no-first-run']),
    async () => openInDefaultBrowser(await link()).catch(() => null),
  ];

  const before = await windows();
  for (const launcher of launchers) {
    const program = await launcher();
    if (!program) continue;
    // A launcher that hands over to a running instance ends with 0. A spawn that fails sets a negative code.
    const failed = (): boolean => Boolean(program.exitCode || program.signalCode);
    program.on('error', () => {}).unref();
    for (const deadline = Date.now() + WINDOW_LIMIT_MS; !failed(); await sleep(POLL_MS)) {
      if ((await windows()) > before) return true;
      if (Date.now() > deadline) return false;
    }
  }
  return false;
}
