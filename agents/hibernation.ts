import { Alarms, type Clock } from './clock.ts';
import type { Outbox } from './outbox.ts';
import type { Member, Roster } from './roster.ts';
import type { AgentSettings } from './settings.ts';

/** Puts idle agents to sleep. */
export class Hibernation {
  private readonly alarms: Alarms;
  private watched = new Set<string>();

  constructor(
    private readonly roster: Roster,
    private readonly outbox: Outbox,
    clock: Clock,
    private readonly settings: () => AgentSettings,
  ) {
    this.alarms = new Alarms(clock, (agentId) =>
      roster.attempt(() => roster.dispatch(roster.get(agentId), { type: 'sleep' })),
    );
    roster.on('transition', ({ member }) => this.review(member));
    roster.on('changed', (member) => this.review(member));
  }

  /** The panels selected on the canvases in view. Entering or leaving that set restarts an agent's clock. */
  watch(agentIds: Iterable<string>): void {
    const before = this.watched;
    this.watched = new Set(agentIds);
    for (const agentId of new Set([...before, ...this.watched])) {
      const member = this.roster.find(agentId);
      if (member && before.has(agentId) !== this.watched.has(agentId)) this.roster.dispatch(member, { type: 'touch' });
    }
  }

  reviewAll(): void {
    for (const member of this.roster.all()) this.review(member);
  }

  close(): void {
    this.alarms.clear();
  }

  private review({ id, life }: Member): void {
    const { hibernate, hibernateAfterMinutes } = this.settings();
    const { phase } = life;
    const resting =
      phase.state === 'ready' ? !this.outbox.hasDue(id) : phase.state === 'fallen' && phase.fall.next.step === 'user';
    const maySleep = hibernate && resting && !this.watched.has(id);
    this.alarms.set(id, maySleep ? life.activeAt + hibernateAfterMinutes * 60_000 : null);
  }
}
