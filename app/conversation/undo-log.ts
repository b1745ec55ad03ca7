import { randomUUID } from 'node:crypto';
import type { AgentManager } from '../../agents/manager.ts';
import type { Agent } from '../../agents/types.ts';
import type { Phrase } from '../wording/phrase.ts';

/** What takes back one effect. */
export type Reversal =
  | { type: 'summon' | 'dismiss' | 'sleep'; agentId: string }
  | { type: 'withdraw'; agentId: string; promptId: number }
  | { type: 'rename'; agentId: string; name: string }
  | { type: 'account'; agentId: string; accountId: string | null }
  /** An effect with no way back. It is kept so that "desfaz" says so instead of undoing something older. */
  | { type: 'impossible'; order: Phrase };

/** The effects of one sentence, or of one press of a button or key. */
export interface Change {
  id: string;
  at: number;
  reversals: Reversal[];
}

const CHANGES_KEPT = 30;
/** After this long, "desfaz" can no longer mean a task or a new agent. A dismissal can always be undone. */
export const UNDO_WINDOW_MS = 10 * 60_000;

/** Each project's latest changes. They are stored, because the host may leave once the last agent is dismissed. */
export class UndoLog {
  private readonly onScreen: Set<string>;
  private recording = true;
  /** By project: the change that collects the dismissals made in one go. */
  private readonly batches = new Map<string, Reversal[]>();

  constructor(
    private readonly manager: AgentManager,
    private readonly now: () => number,
  ) {
    this.onScreen = new Set(manager.list().flatMap(({ id, state }) => (state === 'stored' ? [] : id)));
    manager.on('agent', (agent) => this.follow(agent));
  }

  last(projectId: string): Change | undefined {
    return this.changes(projectId).at(-1);
  }

  add(projectId: string, reversals: Reversal[]): void {
    if (reversals.length === 0) return;
    const change = { id: randomUUID(), at: this.now(), reversals };
    this.save(projectId, [...this.changes(projectId), change].slice(-CHANGES_KEPT));
  }

  remove(projectId: string, change: Change): void {
    this.save(
      projectId,
      this.changes(projectId).filter(({ id }) => id !== change.id),
    );
  }

  /** For a sentence's dismissals, which belong to that sentence's change. */
  unrecorded<T>(dismiss: () => T): T {
    this.recording = false;
    try {
      return dismiss();
    } finally {
      this.recording = true;
    }
  }

  private changes(projectId: string): Change[] {
    const stored = (this.manager.preferences.get(`undo/${projectId}`) ?? []) as Change[];
    return stored.flatMap((change) => {
      if (this.now() - change.at < UNDO_WINDOW_MS) return change;
      const reversals = change.reversals.filter(({ type }) => type === 'summon');
      return reversals.length > 0 ? { ...change, reversals } : [];
    });
  }

  private save(projectId: string, changes: Change[]): void {
    // What was done stays done, and is reported as such, even if a full disk loses the way back.
    try {
      this.manager.preferences.set(`undo/${projectId}`, changes);
    } catch (error) {
      this.manager.emit('problem', error);
    }
  }

  private follow({ id, projectId, state }: Agent): void {
    if (state !== 'stored') return void this.onScreen.add(id);
    if (!this.onScreen.delete(id) || !this.recording) return;
    const batch = this.batches.get(projectId) ?? [];
    if (batch.push({ type: 'summon', agentId: id }) > 1) return;
    this.batches.set(projectId, batch);
    queueMicrotask(() => {
      this.batches.delete(projectId);
      this.add(projectId, batch);
    });
  }
}
