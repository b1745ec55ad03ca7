import type { Clock } from '../clock.ts';
import type { Member, Roster } from '../roster.ts';
import { Forbidden } from './forbidden.ts';

/** The user's agent brings colleagues, who may bring theirs, who may not. */
const DEPTH_LIMIT = 2;
export const COLLEAGUE_LIMIT = 6;
// The hourly limit stops a ping-pong whose turns are too slow to trip the other.
const MESSAGE_LIMITS = [
  { messages: 12, withinMs: 60_000, per: 'minute' },
  { messages: 90, withinMs: 3_600_000, per: 'hour' },
];
const NOTICE_GAP_MS = 60_000;

type Limit = 'depth' | 'colleagues' | 'messages';

/** Stops runaway spawning and ping-pong, and tells the user when it does. */
export class Limits {
  private readonly sentAt = new WeakMap<Member, number[]>();
  private readonly noticedAt = new WeakMap<Member, Partial<Record<Limit, number>>>();

  constructor(
    private readonly roster: Roster,
    private readonly clock: Clock,
  ) {}

  /** Who brought it, who brought that one, and so on. */
  callersOf(member: Member): Member[] {
    const caller = this.roster.find(member.record.callerId ?? '');
    return caller ? [caller, ...this.callersOf(caller)] : [];
  }

  assertMayBring(caller: Member, newcomers: number): void {
    if (newcomers === 0) return;
    if (this.callersOf(caller).filter(({ record }) => record.onScreen).length >= DEPTH_LIMIT) {
      this.refuse(caller, 'depth', `Colleagues go only ${DEPTH_LIMIT} levels deep. Do this work yourself.`);
    }
    const present = this.roster.all().filter(({ record }) => record.callerId === caller.id && record.onScreen).length;
    if (present + newcomers > COLLEAGUE_LIMIT) {
      const advice = 'Give the work to one of them, or dismiss one first.';
      this.refuse(
        caller,
        'colleagues',
        `You may have ${COLLEAGUE_LIMIT} colleagues at once and have ${present}. ${advice}`,
      );
    }
  }

  /** Counts the messages, or refuses them all. */
  spend(sender: Member, count: number): void {
    const now = this.clock.now();
    const within = (spanMs: number): number[] =>
      (this.sentAt.get(sender) ?? []).filter((at) => Math.abs(now - at) < spanMs);
    for (const { messages, withinMs, per } of MESSAGE_LIMITS) {
      if (within(withinMs).length + count <= messages) continue;
      this.refuse(
        sender,
        'messages',
        `You may send ${messages} messages per ${per}. Do not retry: go on alone or end your turn.`,
      );
    }
    const longest = Math.max(...MESSAGE_LIMITS.map(({ withinMs }) => withinMs));
    this.sentAt.set(sender, [...within(longest), ...Array<number>(count).fill(now)]);
  }

  private refuse(member: Member, limit: Limit, message: string): never {
    const noticed = this.noticedAt.get(member) ?? {};
    if (Math.abs(this.clock.now() - (noticed[limit] ?? -Infinity)) >= NOTICE_GAP_MS) {
      this.noticedAt.set(member, { ...noticed, [limit]: this.clock.now() });
      this.roster.emit('notice', member, { kind: 'limit', limit });
    }
    throw new Forbidden(message);
  }
}
