import type { Database } from './database.ts';

/** JSON values by key, for what the app keeps beside the roster: settings and layouts. */
export class Preferences {
  constructor(private readonly database: Database) {}

  get(key: string): unknown {
    const [row] = this.database.all<{ json: string }>('SELECT json FROM preferences WHERE key = ?', key);
    return row && JSON.parse(row.json);
  }

  set(key: string, value: unknown): void {
    this.database.run('INSERT OR REPLACE INTO preferences VALUES (?, ?)', key, JSON.stringify(value));
  }
}
