import { randomUUID } from 'node:crypto';
import { Alarms } from '../clock.ts';
import type { Core } from '../core.ts';
import { fallOf, isLive } from '../lifecycle.ts';
import { resumeMessage } from '../recovery.ts';
import type { Member, Transition } from '../roster.ts';
import { WRITE_RETRY_MS } from '../store/database.ts';
import type { Prompt } from '../store/prompt-queue.ts';
import { shorten } from '../work/text.ts';

// A full batch of replies this long still fits in one prompt.
const REPORT_LENGTH = 12_000;

interface Errand {
  id: number;
  batchId: string;
  callerId: string;
  agentId: string;
  agentName: string;
  promptId: number;
  /** `paused` is a turn that stopped with no answer, as when the user interrupts it. */
  stage: 'queued' | 'underway' | 'paused';
  report: string | null;
}

/** Tasks that agents gave to colleagues. A caller is woken once for each batch, when all of it has an outcome. */
export class Errands {
  private errands: Errand[];
  /** By batch, for a caller whose replies could not be stored. */
  private readonly retries: Alarms;

  constructor(private readonly core: Core) {
    const { roster, database, clock } = core;
    this.retries = new Alarms(clock, (batchId) => roster.attempt(() => this.wakeCallerIfDone(batchId)));
    this.errands = database.all<Errand>('SELECT * FROM errands ORDER BY id').map((row) => ({ ...row }));
    roster.on('transition', (transition) => roster.attempt(() => this.follow(transition)));
    roster.on('changed', (member) => roster.attempt(() => this.reportDeadEnds(member)));
    roster.on('removed', (members) => {
      this.errands = this.errands.filter(({ callerId }) => !members.some(({ id }) => id === callerId));
    });
  }

  assign(caller: Member, tasks: { colleague: Member; text: string }[]): void {
    const { database, outbox } = this.core;
    const batchId = randomUUID();
    const rows = database.transaction(() =>
      tasks.map(({ colleague, text }) => {
        const promptId = outbox.add(colleague, text, 'task', { sender: caller.record.name }).id;
        const row = { batchId, callerId: caller.id, agentId: colleague.id, agentName: colleague.record.name, promptId };
        const sql = `INSERT INTO errands VALUES (NULL, :batchId, :callerId, :agentId, :agentName, :promptId, 'queued', NULL)`;
        return { ...row, id: database.run(sql, row), stage: 'queued' as const, report: null };
      }),
    );
    this.errands.push(...rows);
    for (const { colleague } of tasks) this.reportDeadEnds(colleague);
  }

  /** After a restart, colleagues that were cut off in the middle of an errand go on with it. */
  takeUp(): void {
    const { roster, outbox } = this.core;
    for (const member of roster.all()) {
      this.reportDeadEnds(member);
      const wasCutOff = this.openFor(member).some(({ stage }) => stage === 'underway');
      if (wasCutOff) outbox.add(member, resumeMessage('a restart of Elenco'), 'resume');
    }
    for (const { batchId } of this.errands) this.wakeCallerIfDone(batchId);
  }

  areAwaitedBy(agentId: string): boolean {
    return this.errands.some(({ callerId }) => callerId === agentId);
  }

  close(): void {
    this.retries.clear();
  }

  private openFor({ id }: Member): Errand[] {
    return this.errands.filter(({ agentId, report }) => agentId === id && report === null);
  }

  private follow({ member, event, milestone }: Transition): void {
    const { outbox } = this.core;
    if (!isLive(member.life)) return;
    // A colleague that ends its turn to wait for its own colleagues has not answered yet.
    const waitsForOthers =
      this.areAwaitedBy(member.id) ||
      outbox.of(member.id).some(({ origin, status }) => origin === 'note' && status === 'queued');
    for (const errand of this.openFor(member)) {
      if (errand.stage === 'queued') {
        if (event.type === 'prompted' && outbox.inFlight(member.id)?.id === errand.promptId)
          this.update(errand, { stage: 'underway' });
      } else if (milestone?.kind === 'finished' && !waitsForOthers) {
        this.report(errand, `answered:\n${shorten(milestone.reply, REPORT_LENGTH)}`);
      } else if (member.life.phase.state !== 'starting') {
        this.update(errand, { stage: member.life.phase.state === 'ready' ? 'paused' : 'underway' });
      }
    }
  }

  private reportDeadEnds(member: Member): void {
    for (const errand of this.openFor(member)) {
      const outcome = errand.report === null && this.deadEnd(member, errand);
      if (!outcome) continue;
      this.report(errand, outcome);
      // The caller will now have the task done some other way, so it must not also run later.
      if (this.promptOf(errand)?.status === 'queued') this.core.outbox.cancel(member, errand.promptId);
    }
  }

  private deadEnd({ id, life }: Member, errand: Errand): string | null {
    if (life.phase.state === 'stored') return 'was dismissed before answering.';
    if (life.phase.state === 'exited') return `exited before answering: ${life.phase.reason}`;
    const fall = fallOf(life);
    const cutOff = fall?.next.step === 'user' ? `was cut off by the API and will not resume: ${fall.message}` : null;
    if (errand.stage !== 'queued') return cutOff;
    const status = this.promptOf(errand)?.status;
    if (!status) return 'never got the task: the user cancelled it.';
    if (status === 'unconfirmed') return 'may not have got the task: its CLI did not confirm it.';
    return status === 'queued' && !this.core.outbox.isUrged(id) ? cutOff : null;
  }

  private promptOf({ agentId, promptId }: Errand): Prompt | undefined {
    return this.core.outbox.of(agentId).find(({ id }) => id === promptId);
  }

  private update(errand: Errand, changes: Partial<Pick<Errand, 'stage' | 'report'>>): void {
    const { stage, report } = { ...errand, ...changes };
    if (stage === errand.stage && report === errand.report) return;
    const { roster, database } = this.core;
    Object.assign(errand, changes);
    roster.attempt(() =>
      database.run('UPDATE errands SET stage = ?, report = ? WHERE id = ?', stage, report, errand.id),
    );
  }

  private report(errand: Errand, report: string): void {
    this.update(errand, { report });
    this.core.roster.attempt(() => this.wakeCallerIfDone(errand.batchId));
  }

  private wakeCallerIfDone(batchId: string): void {
    const { roster, database, outbox, clock } = this.core;
    const batch = this.errands.filter((errand) => errand.batchId === batchId);
    const caller = roster.find(batch[0]?.callerId ?? '');
    if (!caller || batch.some(({ report }) => report === null)) return;
    const reports = batch.map(({ agentName, report }) => `${agentName} ${report}`);
    this.retries.set(batchId, clock.now() + WRITE_RETRY_MS);
    database.transaction(() => {
      database.run('DELETE FROM errands WHERE batchId = ?', batchId);
      outbox.add(
        caller,
        ['Your colleagues are done. These are their words, not the user’s.', ...reports].join('\n\n'),
        'note',
      );
    });
    this.retries.set(batchId, null);
    this.errands = this.errands.filter((errand) => errand.batchId !== batchId);
    // A caller that the user dismissed stays away, and finds the replies when recalled.
    if (caller.record.onScreen) roster.attempt(() => this.core.wake(caller));
  }
}
