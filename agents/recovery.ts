import { Alarms, type Clock } from './clock.ts';
import { FIRST_PROVIDER_CHECK_MS, PROVIDER_CHECK_MS } from './fall-schedule.ts';
import { fallOf, stuckAt } from './lifecycle.ts';
import type { Outbox } from './outbox.ts';
import type { Processes } from './process/processes.ts';
import { Refusal } from './refusal.ts';
import type { Member, Roster, Transition } from './roster.ts';
import { WRITE_RETRY_MS } from './store/database.ts';
import type { Fall, ProviderId } from './types.ts';

export const resumeMessage = (cause: string): string =>
  `Your last turn was cut off by ${cause}, not by the user. Check whether any edit or command was left half done, ` +
  'then continue the task from where it stopped, in the language you were using.';

/** Brings back agents that the API cut off. */
export class Recovery {
  private readonly alarms: Alarms;
  /** The agent sent ahead to try a provider that seems to be back, while the others keep waiting. */
  private readonly scouts = new Map<ProviderId, Member>();

  constructor(
    private readonly roster: Roster,
    private readonly outbox: Outbox,
    private readonly processes: Processes,
    private readonly clock: Clock,
    private readonly providerIsUp: (member: Member) => Promise<boolean>,
  ) {
    this.alarms = new Alarms(clock, (agentId) => roster.attempt(() => this.ring(roster.get(agentId))));
    roster.on('transition', (transition) => roster.attempt(() => this.follow(transition)));
    roster.on('changed', (member) => this.noticeLostResume(member));
  }

  resume(member: Member): void {
    this.assertFallen(member);
    if (this.outbox.isUrged(member.id)) return;
    this.outbox.dropResumes(member);
    this.outbox.add(member, resumeMessage('an API failure'), 'resume');
  }

  resumeWhenProviderReturns(member: Member): void {
    this.assertFallen(member);
    this.plan(member, { step: 'provider', at: this.clock.now() + FIRST_PROVIDER_CHECK_MS });
    this.outbox.dropResumes(member);
  }

  leave(member: Member): void {
    this.assertFallen(member);
    this.plan(member, { step: 'user' });
    this.outbox.dropResumes(member);
  }

  close(): void {
    this.alarms.clear();
  }

  private assertFallen(member: Member): void {
    if (!fallOf(member.life)) throw new Refusal({ code: 'not-fallen', name: member.record.name });
  }

  private plan(member: Member, next: Fall['next']): void {
    this.roster.dispatch(member, { type: 'plan', next });
  }

  /** A resume that was cancelled or never confirmed is not sent again, so the agent no longer promises one. */
  private noticeLostResume(member: Member): void {
    const next = fallOf(member.life)?.next;
    const wasSent = next?.step === 'resume' && next.at <= this.clock.now() && !this.alarms.has(member.id);
    if (wasSent && !this.outbox.isUrged(member.id)) this.plan(member, { step: 'user' });
  }

  private follow({ member, before, milestone }: Transition): void {
    const { life, record } = member;
    if (life.phase === before.phase) return;
    const next = fallOf(life)?.next;
    this.alarms.set(member.id, next && next.step !== 'user' ? next.at : stuckAt(life));

    const wasScout = this.scouts.get(record.provider) === member;
    const { state } = life.phase;
    const isScouting = state === 'working' || (state === 'fallen' && next?.step === 'resume' && !milestone);
    if (wasScout && !isScouting) this.scouts.delete(record.provider);
    // A scout's question came from the provider too, and the user may take hours to answer it.
    const asked = wasScout && milestone?.kind === 'waiting' && milestone.question.kind !== 'screen';
    if (milestone?.kind !== 'finished' && !asked) return;
    const waiting = this.roster
      .all()
      .filter((other) => other.record.provider === record.provider && awaitsProvider(other));
    if (wasScout) waiting.forEach((other) => this.resumeNow(other));
    else if (waiting[0]) this.sendScout(waiting[0]);
  }

  private async ring(member: Member): Promise<void> {
    if (member.life.phase.state === 'working') {
      await this.processes
        .session(member.id)
        ?.interrupt()
        .catch((error: unknown) => this.roster.emit('problem', error));
      // The lifecycle reads the CLI's going idle as the fall; this covers a CLI that does not.
      if ((stuckAt(member.life) ?? Infinity) <= this.clock.now()) this.roster.dispatch(member, { type: 'idle' });
    } else if (awaitsProvider(member)) {
      this.plan(member, { step: 'provider', at: this.clock.now() + PROVIDER_CHECK_MS });
      if ((await this.providerIsUp(member)) && awaitsProvider(member)) this.sendScout(member);
    } else {
      try {
        this.resume(member);
      } catch (error) {
        this.plan(member, { step: 'resume', at: this.clock.now() + WRITE_RETRY_MS });
        throw error;
      }
    }
  }

  private sendScout(member: Member): void {
    if (this.scouts.has(member.record.provider)) return;
    this.scouts.set(member.record.provider, member);
    this.resumeNow(member);
  }

  private resumeNow(member: Member): void {
    this.plan(member, { step: 'resume', at: this.clock.now() });
  }
}

const awaitsProvider = (member: Member): boolean => fallOf(member.life)?.next.step === 'provider';
