import type { Colleagues } from './colleagues/colleagues.ts';
import type { Core } from './core.ts';
import { fallOf, isMidTurn } from './lifecycle.ts';
import type { Member } from './roster.ts';

/** Decides how long a task waits for another agent to finish. */
export class HeldPrompts {
  constructor(
    private readonly core: Core,
    private readonly colleagues: Colleagues,
  ) {
    core.roster.on('transition', ({ member, milestone }) => {
      if (milestone?.kind === 'finished' && !this.goesOn(member)) core.outbox.releaseHeldFor(member.id);
    });
  }

  hasWorkAhead({ id, life }: Member): boolean {
    const hasPrompts = this.core.outbox.of(id).some(({ status }) => status !== 'unconfirmed');
    return hasPrompts || isMidTurn(life.phase) || fallOf(life) !== null || this.colleagues.areAwaitedBy(id);
  }

  private goesOn({ id }: Member): boolean {
    return this.core.outbox.next(id) !== undefined || this.colleagues.areAwaitedBy(id);
  }
}
