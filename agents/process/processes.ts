import { EventEmitter } from 'node:events';
import { isLive } from '../lifecycle.ts';
import { newSecret } from '../new-secret.ts';
import { OneAtATime } from '../one-at-a-time.ts';
import type { Session } from '../providers/provider.ts';
import type { Member, Roster, Transition } from '../roster.ts';
import type { Size, Snapshot } from '../terminal/terminal.ts';
import type { Launcher, LaunchOrder, RunningCli } from './launcher.ts';

export type LaunchPlan = Pick<LaunchOrder, 'provider' | 'installation' | 'resumeKey'>;

interface TerminalEvents {
  /** The agent has a new process, and so a new screen. */
  reset: [agentId: string];
  output: [agentId: string, data: string];
}

interface Run {
  token: string;
  cli?: RunningCli;
  /** Typed before the CLI could take it. */
  earlyKeys: string;
}

interface Slot {
  run?: Run;
  /** Starts and ends wait in line here, so an agent never has two processes. */
  queue: OneAtATime;
  size: Size;
  lastScreen?: Snapshot;
}

const DEFAULT_SIZE: Size = { columns: 100, rows: 30 };
const EARLY_KEYS_LIMIT = 100_000;

/** Makes processes follow the lifecycle: exactly one for each live agent. */
export class Processes extends EventEmitter<TerminalEvents> {
  private readonly slots = new Map<string, Slot>();
  private readonly byToken = new Map<string, Member>();
  private running = 0;

  constructor(
    private readonly roster: Roster,
    private readonly launcher: Launcher,
    private readonly plan: (member: Member) => Promise<LaunchPlan>,
    private readonly explain: (error: unknown) => string,
  ) {
    super();
    roster.on('transition', (transition) => this.follow(transition));
    roster.on('removed', (members) =>
      members.forEach(({ id }) => void this.settled(id).then(() => this.slots.delete(id))),
    );
  }

  /** How many CLIs are running, those still ending included. */
  get count(): number {
    return this.running;
  }

  /** Resolves when every start and end asked for so far is done. */
  settled(agentId: string): Promise<void> {
    return this.slots.get(agentId)?.queue.settled() ?? Promise.resolve();
  }

  session(agentId: string): Session | undefined {
    return this.slots.get(agentId)?.run?.cli?.session;
  }

  memberOfToken(token: string): Member | undefined {
    return this.byToken.get(token);
  }

  /** The live screen, or the last one of a sleeping or exited agent. */
  snapshot(agentId: string, withScrollback = true): Snapshot {
    const { run, lastScreen, size } = this.slot(agentId);
    return run?.cli?.terminal.snapshot(withScrollback) ?? lastScreen ?? { data: '', ...size };
  }

  input(agentId: string, keys: string): void {
    const member = this.roster.get(agentId);
    const { run } = this.slot(agentId);
    if (!run) return;
    // Keys typed at a blank panel are meant for the prompt, not for a trust or login screen that may come first.
    const blind =
      member.life.phase.state === 'starting' && (run.earlyKeys !== '' || (run.cli?.terminal.isBlank() ?? true));
    if (blind) run.earlyKeys = (run.earlyKeys + keys).slice(0, EARLY_KEYS_LIMIT);
    else run.cli?.terminal.type(keys);
  }

  resize(agentId: string, size: Size): void {
    const slot = this.slot(agentId);
    slot.size = { columns: size.columns, rows: size.rows };
    slot.run?.cli?.terminal.resize(size);
  }

  private slot(agentId: string): Slot {
    const slot = this.slots.get(this.roster.get(agentId).id) ?? { queue: new OneAtATime(), size: DEFAULT_SIZE };
    this.slots.set(agentId, slot);
    return slot;
  }

  private follow({ member, before }: Transition): void {
    const slot = this.slot(member.id);
    const { state } = member.life.phase;
    if (!isLive(before) && isLive(member.life)) {
      const run = (slot.run = { token: newSecret(), earlyKeys: '' });
      this.byToken.set(run.token, member);
      this.enqueue(slot, () => this.start(member, slot, run));
    } else if (slot.run && !isLive(member.life)) {
      const { run } = slot;
      if (state !== 'stored') slot.lastScreen = run.cli?.terminal.snapshot();
      slot.run = undefined;
      this.byToken.delete(run.token);
      this.enqueue(slot, () => this.end(run));
    } else if (state === 'ready' && slot.run?.earlyKeys && slot.run.cli) {
      slot.run.cli.terminal.type(slot.run.earlyKeys);
      slot.run.earlyKeys = '';
    }
    if (state === 'stored') slot.lastScreen = undefined;
  }

  private enqueue(slot: Slot, work: () => Promise<void>): void {
    this.roster.attempt(() => slot.queue.run(work));
  }

  private async start(member: Member, slot: Slot, run: Run): Promise<void> {
    const isCurrent = (): boolean => slot.run === run;
    const exit = (reason: string): void => {
      if (isCurrent()) this.roster.attempt(() => this.roster.dispatch(member, { type: 'exit', reason }));
    };
    try {
      const plan = isCurrent() && (await this.plan(member));
      if (!plan || !isCurrent()) return;
      run.cli = await this.launcher.launch({
        ...plan,
        token: run.token,
        size: slot.size,
        onSignal: (signal) => isCurrent() && this.roster.attempt(() => this.roster.dispatch(member, signal)),
        onOutput: (data) => isCurrent() && this.emit('output', member.id, data),
        onExit: exit,
      });
    } catch (error) {
      exit(this.explain(error));
      return;
    }
    this.running++;
    if (!isCurrent()) return;
    run.cli.terminal.resize(slot.size);
    slot.lastScreen = undefined;
    this.emit('reset', member.id);
  }

  private async end({ cli }: Run): Promise<void> {
    await cli?.end().finally(() => this.running--);
  }
}
