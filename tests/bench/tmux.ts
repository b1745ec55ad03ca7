import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { spawn } from 'node-pty';
import which from 'which';
import type { TestHost } from '../support/host.ts';

export const PANEL = { columns: 100, rows: 30 };

/** A tmux server of our own, on a socket in the test's folder, with a panel's size and scrollback. */
export async function startTmux({ root, env }: TestHost, firstCommand: string, panesAcross = 1) {
  const program = which.sync('tmux');
  const config = join(root, 'tmux.conf');
  writeFileSync(
    config,
    'set -g status off\nset -g history-limit 2000\nset -s escape-time 0\nset -g default-shell /bin/sh\n',
  );
  const base = ['-u', '-S', join(root, `tmux-${performance.now()}`), '-f', config];
  const run = async (...args: string[]) => (await promisify(execFile)(program, [...base, ...args], { env })).stdout;
  const [cols, rows] = [PANEL.columns * panesAcross, PANEL.rows * panesAcross];
  await run('new-session', '-d', '-x', `${cols}`, '-y', `${rows}`, firstCommand);
  return {
    run,
    /** The same as `run`, for a shell inside a pane. */
    command: [program, ...base].join(' '),
    pid: Number(await run('display-message', '-p', '#{pid}')),
    /** A client in a pty: what a window's socket is to Elenco. */
    attach: () => spawn(program, [...base, 'attach'], { name: 'xterm-256color', cols, rows, env }),
    stop: () => run('kill-server'),
  };
}
