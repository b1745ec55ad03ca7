import { closeSync, constants, copyFileSync, existsSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync, backup, type StatementSync } from 'node:sqlite';
import { Refusal } from '../refusal.ts';
import { MIGRATIONS } from './schema.ts';

type Value = string | number | null;
type Parameters = Value[] | [Record<string, Value>];

/** How long background work waits after a write has failed, as on a full disk. */
export const WRITE_RETRY_MS = 30_000;
const DAMAGE = /malformed|not a database|corrupt/i;

export const databaseFile = (home: string): string => join(home, 'elenco.db');
const backupFile = (home: string): string => join(home, 'elenco.backup.db');

export class Database {
  private readonly connection: DatabaseSync;
  private readonly statements = new Map<string, StatementSync>();
  private undoSteps: (() => void)[] | null = null;

  constructor(private readonly home: string) {
    const file = databaseFile(home);
    mkdirSync(home, { recursive: true, mode: 0o700 });
    const version = existsSync(file) ? inspect(home) : 0;
    if (version > MIGRATIONS.length) throw new Refusal({ code: 'database-newer', file, version });
    createPrivately(file);
    this.connection = new DatabaseSync(file);
    this.connection.exec(
      'PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY',
    );
    MIGRATIONS.slice(version).forEach((migration, index) => {
      this.transaction(() => this.connection.exec(`${migration}; PRAGMA user_version = ${version + index + 1}`));
    });
  }

  all<Row>(sql: string, ...parameters: Parameters): Row[] {
    return this.prepared(sql).all(...(parameters as Value[])) as Row[];
  }

  /** Returns the id of the inserted row, if there is one. */
  run(sql: string, ...parameters: Parameters): number {
    return Number(this.prepared(sql).run(...(parameters as Value[])).lastInsertRowid);
  }

  transaction<T>(work: () => T): T {
    this.connection.exec('SAVEPOINT work');
    const outer = this.undoSteps;
    const undoSteps: (() => void)[] = (this.undoSteps = []);
    try {
      const result = work();
      this.connection.exec('RELEASE work');
      outer?.push(...undoSteps);
      return result;
    } catch (error) {
      // A full disk rolls the transaction back by itself.
      if (this.connection.isTransaction) this.connection.exec('ROLLBACK TO work; RELEASE work');
      for (const undo of undoSteps) undo();
      throw error;
    } finally {
      this.undoSteps = outer;
    }
  }

  /** For what mirrors a write in memory, should the transaction around it fail. */
  onRollback(undo: () => void): void {
    this.undoSteps?.push(undo);
  }

  async backUp(): Promise<void> {
    const partial = `${backupFile(this.home)}.partial`;
    rmSync(partial, { force: true });
    createPrivately(partial);
    await backup(this.connection, partial);
    renameSync(partial, backupFile(this.home));
  }

  close(): void {
    // While another program has the database open, closing alone leaves the data in the journal file.
    this.connection.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    this.connection.close();
  }

  private prepared(sql: string): StatementSync {
    return this.statements.getOrInsertComputed(sql, () => this.connection.prepare(sql));
  }
}

/** Puts a backup in the database's place, with no host running. A database already there is set aside. */
export function restoreBackup(home: string, backupToRestore: string): void {
  const incoming = `${databaseFile(home)}.incoming`;
  copyFileSync(backupToRestore, incoming, constants.COPYFILE_FICLONE);
  setAside(home, 'replaced');
  renameSync(incoming, databaseFile(home));
}

// SQLite gives its journal files the mode of the database.
function createPrivately(file: string): void {
  closeSync(openSync(file, 'a', 0o600));
}

/** The schema version, read without changing the file. */
function inspect(home: string): number {
  let probe: DatabaseSync | undefined;
  try {
    probe = new DatabaseSync(databaseFile(home), { readOnly: true });
    const { user_version: version } = probe.prepare('PRAGMA user_version').get() as { user_version: number };
    if (version > MIGRATIONS.length) return version;
    const { quick_check: verdict } = probe.prepare('PRAGMA quick_check(1)').get() as { quick_check: string };
    // An emptied file passes every check, and its next backup would replace the good one.
    if (verdict === 'ok' && (version > 0 || !existsSync(backupFile(home)))) return version;
  } catch (error) {
    if (!DAMAGE.test(String(error))) throw error;
  } finally {
    probe?.close();
  }
  const damaged = setAside(home, 'damaged');
  // The backup moves with it, out of reach of the next database's backups.
  const rescued = existsSync(backupFile(home)) ? `${damaged}.backup` : null;
  if (rescued) renameSync(backupFile(home), rescued);
  throw new Refusal({ code: 'database-damaged', setAside: damaged, backup: rescued });
}

function setAside(home: string, label: string): string {
  const file = databaseFile(home);
  const target = `${file}.${label}-${new Date().toISOString().replace(/[:.]/g, '-')}`;
  for (const suffix of ['', '-wal', '-shm']) {
    if (existsSync(file + suffix)) renameSync(file + suffix, target + suffix);
  }
  return target;
}
