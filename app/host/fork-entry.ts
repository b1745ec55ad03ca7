import { fork, type ChildProcess, type ForkOptions } from 'node:child_process';
import { built } from './paths.ts';

// The host has no console, so on Windows each child would open a window for its own.
const QUIET = { stdio: 'ignore', execArgv: [], windowsHide: true } as ForkOptions;

/** Starts one of the app's other processes, such as `app/speech/main.js`, which speaks only by messages. */
export function forkEntry(entry: string, args: string[], options: ForkOptions = {}): ChildProcess {
  return fork(built(entry), args, { ...QUIET, ...options });
}
