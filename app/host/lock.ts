import { closeSync, mkdirSync, openSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { paths } from './paths.ts';

/** Two hosts that start together can each hold the shared lock that blocks the other; SQLite then retries this long. */
const CONTENTION_MS = 300;

/** Kept from the garbage collector, which would close it. */
let held: DatabaseSync;

/**
 * Takes the lock for as long as this process lives, unless another one has it. An open SQLite transaction is a file
 * lock that the system drops however its owner dies, on every platform, and that child processes do not inherit.
 */
export function acquireLock(): boolean {
  mkdirSync(paths.home, { recursive: true, mode: 0o700 });
  closeSync(openSync(paths.lock, 'a', 0o600));
  held = new DatabaseSync(paths.lock, { timeout: CONTENTION_MS });
  try {
    held.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return true;
  } catch (error) {
    held.close();
    if (String(error).includes('database is locked')) return false;
    throw error;
  }
}
