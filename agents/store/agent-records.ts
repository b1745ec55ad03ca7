import { foldName } from '../names/fold.ts';
import type { ProviderId, Worktree } from '../types.ts';
import type { Database } from './database.ts';

export interface Conversations {
  key: string | null;
  /** Until then a CLI may have saved nothing under `key`, and its absence is no loss. */
  prompted: boolean;
  /** Keys that were not found in the agent's account, newest first. Another account may hold them. */
  missing: string[];
}

/** What outlives an agent's process. */
export interface AgentRecord {
  id: string;
  projectId: string;
  name: string;
  provider: ProviderId;
  accountId: string | null;
  onScreen: boolean;
  hasHistory: boolean;
  conversations: Conversations;
  lastTask: string | null;
  lastReply: string | null;
  subject: string | null;
  /** The agent wrote the subject itself, so prompts do not replace it. */
  subjectNoted: boolean;
  callerId: string | null;
  worktree: Worktree | null;
  createdAt: number;
  /** When it last came on screen or left it. */
  movedAt: number;
}

type Flag = 'onScreen' | 'hasHistory' | 'subjectNoted';
type Json = 'conversations' | 'worktree';
type Row = Omit<AgentRecord, Flag | Json> & Record<Flag, number> & Record<Json, string>;

export function loadRecords(database: Database): AgentRecord[] {
  return database.all<Row & { foldedName?: string }>('SELECT * FROM agents ORDER BY rowid').map((row) => {
    delete row.foldedName;
    return {
      ...row,
      onScreen: row.onScreen === 1,
      hasHistory: row.hasHistory === 1,
      subjectNoted: row.subjectNoted === 1,
      conversations: JSON.parse(row.conversations) as Conversations,
      worktree: JSON.parse(row.worktree) as Worktree | null,
    };
  });
}

export function saveRecord(database: Database, record: AgentRecord): void {
  const row = {
    ...record,
    foldedName: foldName(record.name),
    onScreen: Number(record.onScreen),
    hasHistory: Number(record.hasHistory),
    subjectNoted: Number(record.subjectNoted),
    conversations: JSON.stringify(record.conversations),
    worktree: JSON.stringify(record.worktree),
  };
  const columns = Object.keys(row);
  const changing = columns.filter((column) => column !== 'id');
  database.run(
    `INSERT INTO agents (${columns.join()}) VALUES (${columns.map((column) => `:${column}`).join()})
     ON CONFLICT (id) DO UPDATE SET ${changing.map((column) => `${column} = excluded.${column}`).join()}`,
    row,
  );
}
