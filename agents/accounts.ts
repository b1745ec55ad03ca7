import { randomUUID } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { absoluteFolder, existingFolder } from './folders.ts';
import { foldName } from './names/fold.ts';
import type { Projects } from './projects.ts';
import { Refusal } from './refusal.ts';
import type { Roster } from './roster.ts';
import type { Database } from './store/database.ts';
import type { Account, ProviderId } from './types.ts';
import { validName } from './valid-name.ts';

export class Accounts {
  private accounts: Account[];

  constructor(
    private readonly database: Database,
    private readonly roster: Roster,
    private readonly projects: Projects,
    private readonly onChange: () => void,
  ) {
    this.accounts = database.all<Account>('SELECT * FROM accounts ORDER BY rowid').map((row) => ({ ...row }));
  }

  list(): Account[] {
    return this.accounts;
  }

  /** One of this CLI's accounts; `null` stands for its own default installation. */
  of(provider: ProviderId, accountId: string | null): Account | null {
    if (accountId === null) return null;
    const account = this.get(accountId);
    if (account.provider !== provider) {
      throw new Refusal({ code: 'account-of-other-provider', name: account.name, provider: account.provider });
    }
    return account;
  }

  /** A folder that does not exist is made, so that the CLI can log in there. */
  add(provider: ProviderId, typedName: string, typedFolder: string): Account {
    const name = validName(typedName);
    if (typedFolder.trim() === '') throw new Refusal({ code: 'folder-missing', folder: typedFolder });
    const folder = absoluteFolder(typedFolder.trim());
    const taken = this.accounts.find((other) => other.provider === provider && foldName(other.name) === foldName(name));
    if (taken) throw new Refusal({ code: 'account-taken', name: taken.name });
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    existingFolder(folder);
    // The path stays as typed, links unresolved: a CLI may tie its login to that exact string.
    const account = { id: randomUUID(), provider, name, folder };
    this.database.run('INSERT INTO accounts VALUES (:id, :provider, :name, :folder)', account);
    this.accounts = [...this.accounts, account];
    this.onChange();
    return account;
  }

  /** Only the name goes: the folder stays on disk. */
  remove(accountId: string): void {
    const { name, provider } = this.get(accountId);
    const users = this.roster.all().filter(({ record }) => record.accountId === accountId);
    if (users.length > 0) {
      throw new Refusal({ code: 'account-in-use', name, agents: users.map(({ record }) => record.name) });
    }
    for (const project of this.projects.list().filter(({ accounts }) => accounts[provider] === accountId)) {
      const accounts = { ...project.accounts };
      delete accounts[provider];
      this.projects.save({ ...project, accounts });
    }
    this.database.run('DELETE FROM accounts WHERE id = ?', accountId);
    this.accounts = this.accounts.filter((account) => account.id !== accountId);
    this.onChange();
  }

  private get(accountId: string): Account {
    const account = this.accounts.find(({ id }) => id === accountId);
    if (!account) throw new Refusal({ code: 'account-unknown' });
    return account;
  }
}
