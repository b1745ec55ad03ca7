export type Cancel = () => void;

export interface Clock {
  now(): number;
  at(time: number, work: () => void): Cancel;
}

// Timers stand still while the machine is suspended, so long waits look at the wall clock this often.
const WALL_CHECK_MS = 15_000;

/** Runs work when the wall clock reaches its time or the wait has passed, so a jump either way cannot strand it. */
export const systemClock: Clock = {
  now: () => Date.now(),
  at(time, work) {
    const dueElapsed = performance.now() + time - Date.now();
    const remaining = (): number => Math.min(time - Date.now(), dueElapsed - performance.now());
    const arm = (): NodeJS.Timeout => setTimeout(check, Math.max(0, Math.min(remaining(), WALL_CHECK_MS))).unref();
    function check(): void {
      if (remaining() > 0) timer = arm();
      else work();
    }
    let timer = arm();
    return () => clearTimeout(timer);
  },
};

/** At most one pending alarm for each agent. */
export class Alarms {
  private readonly pending = new Map<string, { time: number; cancel: Cancel }>();

  constructor(
    private readonly clock: Clock,
    private readonly ring: (agentId: string) => void,
  ) {}

  set(agentId: string, time: number | null): void {
    const current = this.pending.get(agentId);
    if (current?.time === time) return;
    current?.cancel();
    this.pending.delete(agentId);
    if (time === null) return;
    const cancel = this.clock.at(time, () => {
      this.pending.delete(agentId);
      this.ring(agentId);
    });
    this.pending.set(agentId, { time, cancel });
  }

  has(agentId: string): boolean {
    return this.pending.has(agentId);
  }

  clear(): void {
    for (const agentId of this.pending.keys()) this.set(agentId, null);
  }
}
