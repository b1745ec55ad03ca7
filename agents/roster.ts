import { EventEmitter } from 'node:events';
import { lifeAtRest, transition, type Circumstances, type Life, type LifeEvent, type Milestone } from './lifecycle.ts';
import { foldName } from './names/fold.ts';
import { Refusal } from './refusal.ts';
import { loadRecords, saveRecord, type AgentRecord } from './store/agent-records.ts';
import type { Database } from './store/database.ts';
import type { AgentNotice } from './types.ts';

export interface Member {
  readonly id: string;
  record: AgentRecord;
  life: Life;
}

export interface Transition {
  member: Member;
  event: LifeEvent;
  before: Life;
  milestone?: Milestone;
}

type WithoutAgent<Notice> = Notice extends unknown ? Omit<Notice, 'agent'> : never;

interface RosterEvents {
  transition: [Transition];
  /** Something that its panel shows. */
  changed: [Member];
  notice: [Member, WithoutAgent<AgentNotice>];
  removed: [Member[]];
  /** A failure with no caller to throw at, such as a full disk while following a CLI. */
  problem: [unknown];
}

/** Every agent of every project: the stored record and the present life of each. */
export class Roster extends EventEmitter<RosterEvents> {
  private readonly members = new Map<string, Member>();
  private readonly byName = new Map<string, Member>();

  constructor(
    private readonly database: Database,
    private readonly circumstances: () => Circumstances,
  ) {
    super();
    // No process outlives its host, so whoever was on screen returns asleep.
    for (const record of loadRecords(database)) this.admit(record, record.onScreen ? 'sleeping' : 'stored');
  }

  all(): Member[] {
    return [...this.members.values()];
  }

  inProject(projectId: string): Member[] {
    return this.all().filter(({ record }) => record.projectId === projectId);
  }

  find(agentId: string): Member | undefined {
    return this.members.get(agentId);
  }

  get(agentId: string): Member {
    const member = this.find(agentId);
    if (!member) throw new Refusal({ code: 'agent-unknown' });
    return member;
  }

  add(record: AgentRecord): Member {
    this.assertNameFree(record);
    saveRecord(this.database, record);
    return this.admit(record, 'sleeping');
  }

  /** For the user's own orders: if it cannot be stored, it throws and nothing changes. */
  update(member: Member, changes: Partial<AgentRecord>): void {
    const record = { ...this.get(member.id).record, ...changes };
    this.assertNameFree(record);
    saveRecord(this.database, record);
    this.byName.delete(nameKey(member.record));
    this.byName.set(nameKey(record), member);
    member.record = record;
    this.emit('changed', member);
  }

  /** For what a CLI reports: true whether or not it can be stored, and stored whole by the next write. */
  note(member: Member, changes: Partial<AgentRecord>): void {
    if (!this.members.has(member.id)) return;
    member.record = { ...member.record, ...changes };
    this.attempt(() => saveRecord(this.database, member.record));
    this.emit('changed', member);
  }

  remove(leaving: Member[]): void {
    this.database.transaction(() => {
      for (const { id } of leaving) this.database.run('DELETE FROM agents WHERE id = ?', id);
    });
    for (const { id, record } of leaving) {
      this.members.delete(id);
      this.byName.delete(nameKey(record));
    }
    for (const member of this.members.values()) {
      if (member.record.callerId && !this.members.has(member.record.callerId)) this.note(member, { callerId: null });
    }
    this.emit('removed', leaving);
  }

  dispatch(member: Member, event: LifeEvent): void {
    const before = member.life;
    const circumstances = this.circumstances();
    const { life, milestone } = transition(before, event, circumstances);
    const onScreen = life.phase.state !== 'stored';
    if (onScreen !== member.record.onScreen) {
      const moved = { ...member.record, onScreen, movedAt: circumstances.now };
      saveRecord(this.database, moved);
      member.record = moved;
    }
    member.life = life;
    this.emit('transition', { member, event, before, milestone });
    if (life.phase !== before.phase) this.emit('changed', member);
    if (milestone) this.emit('notice', member, milestone);
  }

  /** Runs background work, whose failure is reported and must not stop the other agents. */
  attempt(work: () => unknown): void {
    const report = (error: unknown): void => void this.emit('problem', error);
    try {
      const result = work();
      if (result instanceof Promise) result.catch(report);
    } catch (error) {
      report(error);
    }
  }

  private admit(record: AgentRecord, state: 'sleeping' | 'stored'): Member {
    const member = { id: record.id, record, life: lifeAtRest(state, record.movedAt) };
    this.members.set(member.id, member);
    this.byName.set(nameKey(record), member);
    return member;
  }

  private assertNameFree(record: AgentRecord): void {
    const holder = this.byName.get(nameKey(record));
    if (holder && holder.id !== record.id) {
      throw new Refusal({ code: 'name-taken', name: holder.record.name, agentId: holder.id });
    }
  }
}

const nameKey = ({ projectId, name }: AgentRecord): string => `${projectId}/${foldName(name)}`;
