import {
  copyFileSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { DatabaseSync } from 'node:sqlite';
import { AgentManager } from '../../agents/manager.ts';
import type { Refusal } from '../../agents/refusal.ts';
import { databaseFile, restoreBackup } from '../../agents/store/database.ts';
import { MIGRATIONS } from '../../agents/store/schema.ts';

let home: string;
beforeEach(() => void (home = mkdtempSync(join(tmpdir(), 'elenco-db-'))));
afterEach(() => rmSync(home, { recursive: true }));

const open = () => new AgentManager({ home, env: {}, endpoints: () => ({ hookUrl: '', mcpUrl: '' }) });
const useFixture = (version: number) => copyFileSync(`tests/agents/fixtures/version-${version}.db`, databaseFile(home));

function refusalOnOpening() {
  try {
    open();
  } catch (error) {
    return (error as Refusal).reason;
  }
  throw new Error('It opened');
}

test.each(MIGRATIONS.map((_, index) => index + 1))('a database of version %i opens whole', async (version) => {
  useFixture(version);
  const manager = open();
  const [project] = manager.projects.list();
  const [hermes, ...others] = manager.list(project.id);
  expect(project).toMatchObject({ name: 'loja', accounts: { claude: hermes.accountId } });
  expect(hermes).toMatchObject({
    ...{ name: 'Hermes', account: 'Trabalho', state: 'sleeping', hasHistory: true, subject: 'escreve os testes' },
    ...{ queue: [{ text: 'faz o commit' }], lastDelivery: { summary: 'Integração pronta.', files: ['pix.ts'] } },
  });
  expect(others).toMatchObject([
    { name: 'Íris', provider: 'codex', callerId: hermes.id },
    { name: 'Atlas', provider: 'grok', state: 'stored', hasHistory: false },
  ]);
  expect(manager.search(project.id, 'pagamento')).toMatchObject([{ agentId: hermes.id }]);
  expect(manager.preferences.get('settings')).toEqual({ language: 'en' });
  await manager.dismiss(others[0].id);
  expect(manager.get(hermes.id).queue[1].text).toContain('Íris was dismissed');
  await manager.close();
});

test('a database from a newer version is refused untouched', () => {
  useFixture(1);
  const newer = new DatabaseSync(databaseFile(home));
  newer.exec('PRAGMA journal_mode = WAL; PRAGMA user_version = 999');
  newer.close();
  const before = readFileSync(databaseFile(home));
  expect(refusalOnOpening()).toMatchObject({ code: 'database-newer', version: 999 });
  expect(readFileSync(databaseFile(home)).equals(before)).toBe(true);
});

test.each([
  ['overwritten', () => Buffer.from('not a database, but long enough to hold a header'.repeat(20))],
  ['cut short', (whole: Buffer) => whole.subarray(0, whole.length / 2)],
  ['emptied', () => Buffer.alloc(0)],
])('a database that was %s is set aside, and its backup survives a fresh start and restores', async (_, damage) => {
  useFixture(1);
  await open().close();
  const damaged = damage(readFileSync(databaseFile(home)));
  writeFileSync(databaseFile(home), damaged);
  const reason = refusalOnOpening();
  if (reason.code !== 'database-damaged' || !reason.backup) throw new Error(JSON.stringify(reason));
  expect(readFileSync(reason.setAside).equals(damaged)).toBe(true);
  expect(existsSync(databaseFile(home))).toBe(false);
  await open().close();
  restoreBackup(home, reason.backup);
  const manager = open();
  expect(manager.list()).toHaveLength(3);
  await manager.close();
});

test('the database, its journal and its backup are private to the user', async () => {
  await open().close();
  const manager = open();
  manager.preferences.set('key', 1);
  const modes = readdirSync(home).map((file) => statSync(join(home, file)).mode & 0o777);
  await manager.close();
  expect(modes).toEqual([0o600, 0o600, 0o600, 0o600]);
});
