import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DatabaseSync } from 'node:sqlite';
import { restoreBackup } from '../../agents/store/database.ts';
import { acquireLock } from '../host/lock.ts';
import { paths } from '../host/paths.ts';
import { endIdleHost } from './control.ts';
import { print } from './print.ts';

/** The hourly one, and those set aside together with a damaged database. */
const BACKUP_NAME = /\.backup(\.db)?$/;

const ADVICE = 'End it with `elenco stop` first.';

function listBackups(): void {
  const backups = (existsSync(paths.home) ? readdirSync(paths.home) : [])
    .filter((name) => BACKUP_NAME.test(name))
    .map((name) => join(paths.home, name))
    .map((file) => `${statSync(file).mtime.toISOString()}  elenco restore "${file}"`);
  if (backups.length === 0) throw new Error(`There is no backup in ${paths.home}.`);
  print(backups.sort().reverse().join('\n'));
}

function isIntact(file: string): boolean {
  try {
    // `immutable` leaves no journal files beside it.
    const backup = new DatabaseSync(`${pathToFileURL(file).href}?immutable=1`, { readOnly: true });
    const check: unknown = backup
      .prepare('SELECT quick_check, (SELECT count(*) FROM agents) FROM pragma_quick_check')
      .get();
    backup.close();
    return (check as { quick_check: string }).quick_check === 'ok';
  } catch {
    return false;
  }
}

export async function restore(given?: string): Promise<void> {
  if (given === undefined) return listBackups();
  const backup = resolve(given);
  if (!existsSync(backup)) throw new Error(`There is no file ${backup}.`);
  if (!isIntact(backup)) throw new Error(`${backup} is not a whole Elenco database. Nothing was changed.`);
  await endIdleHost(ADVICE);
  if (!acquireLock()) throw new Error(`A host is already running. ${ADVICE}`);
  restoreBackup(paths.home, backup);
  print(`Restored ${backup}. Any database it replaced was kept in ${paths.home}.`);
}
