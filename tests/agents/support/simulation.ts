import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Clock } from '../../../agents/clock.ts';
import type { Launcher, LaunchOrder } from '../../../agents/process/launcher.ts';
import type { Provider, SendResult, Signal } from '../../../agents/providers/provider.ts';
import { PROVIDER_IDS, type Answer, type FallCause } from '../../../agents/types.ts';
import { startCast, type CastOptions } from '../../support/cast.ts';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;

/** Lets pending promises run. Nothing simulated waits on anything else. */
export const settle = () => new Promise(setImmediate);

export class FakeClock implements Clock {
  private time = Date.UTC(2027, 0, 1);
  private readonly alarms = new Set<{ time: number; work: () => void }>();

  now = () => this.time;

  at(time: number, work: () => void) {
    const alarm = { time, work };
    this.alarms.add(alarm);
    return () => void this.alarms.delete(alarm);
  }

  async advance(ms: number) {
    const end = this.time + ms;
    for (;;) {
      await settle();
      const [next] = [...this.alarms].filter(({ time }) => time <= end).sort((a, b) => a.time - b.time);
      if (!next) break;
      this.alarms.delete(next);
      this.time = Math.max(this.time, next.time);
      next.work();
    }
    this.time = end;
  }
}

/** Stands where an adapter would, so that a test can give any signal at any moment. */
export class SimulatedRun {
  readonly received: string[] = [];
  readonly answers: Answer[] = [];
  typed = '';
  sendResult: SendResult | 'hang' = 'delivered';
  interrupted = false;
  ended = false;

  constructor(
    readonly order: LaunchOrder,
    public key: string,
    private readonly saved: Set<string>,
  ) {}

  get account() {
    return this.order.installation.env.ACCOUNT;
  }

  signal(signal: Signal) {
    if (signal.type === 'conversation') this.key = signal.key;
    if (signal.type === 'prompted') this.saved.add(`${this.account}/${this.key}`);
    this.order.onSignal(signal);
    return settle();
  }

  prompt = (text = 'faz a tarefa') => this.signal({ type: 'prompted', text });
  finish = (reply = 'Feito.') => this.signal({ type: 'finished', reply });
  fail = (cause: FallCause = 'server', resetsAt?: number) =>
    this.signal({ type: 'failed', cause, message: 'cut', resetsAt });
  ask = (id = 'q', kind: 'permission' | 'question' | 'screen' = 'permission', options: string[] = []) =>
    this.signal({ type: 'waiting', question: { id, kind, text: 'May I?', options } });

  readonly session = {
    args: [],
    env: {},
    attach() {},
    close() {},
    onHook: async () => ({}),
    send: async (text: string) => {
      if (this.sendResult === 'hang') return new Promise<SendResult>(() => {});
      if (this.sendResult !== 'delivered') return this.sendResult;
      this.received.push(text);
      void this.prompt(text);
      return 'delivered' as const;
    },
    answer: async (_: unknown, answer: Answer) => {
      this.answers.push(answer);
      return true;
    },
    interrupt: async () => {
      this.interrupted = true;
      void this.signal({ type: 'idle' });
    },
  };
}

/** A real manager and database under a fake clock, with simulated signals in place of processes. */
export async function simulate(options: Partial<CastOptions> & { installed?: string[] } = {}) {
  const bin = mkdtempSync(join(tmpdir(), 'elenco-bin-'));
  for (const id of options.installed ?? PROVIDER_IDS) writeFileSync(join(bin, id), '', { mode: 0o755 });
  const clock = new FakeClock();
  const saved = new Set<string>();
  const runs: (SimulatedRun & { agentId: string })[] = [];
  const control = { startsReady: true };

  const providers = PROVIDER_IDS.map((id): Provider => ({
    ...{ id, command: id, npmPackage: `${id}-package`, accountVariable: 'ACCOUNT', parentMarkers: /^PARENT$/ },
    healthUrl: () => null,
    hasConversation: async (key, { env }) => saved.has(`${env.ACCOUNT}/${key}`),
    launch: () => Promise.reject(new Error('The simulated launcher starts nothing')),
  }));
  const launcher: Launcher = {
    async launch(order) {
      const run = new SimulatedRun(order, order.resumeKey ?? `key-${runs.length}`, saved);
      runs.push(Object.assign(run, { agentId: cast.manager.agentOfToken(order.token) ?? '' }));
      void run.signal({ type: 'conversation', key: run.key });
      if (control.startsReady) void run.signal({ type: 'idle' });
      const terminal = {
        type: (keys: string) => void (run.typed += keys),
        isBlank: () => true,
        resize() {},
        snapshot: () => ({ data: `screen of ${run.key}`, ...order.size }),
      };
      return { session: run.session, terminal, end: async () => void (run.ended = true) };
    },
  };
  const cast = await startCast({ ...options, env: { PATH: bin }, providers, clock, launcher });
  const { stop, restart } = cast;
  const runsOf = (agentId: string) => runs.filter((run) => run.agentId === agentId);

  return Object.assign(cast, {
    ...{ clock, saved, runs, runsOf, control },
    run: (agentId: string) => runsOf(agentId).at(-1) as SimulatedRun,
    state: (agentId: string) => cast.manager.get(agentId).state,
    noticesOf: (kind: string) => cast.notices.filter((notice) => notice.kind === kind),
    async create(request: Parameters<typeof cast.manager.create>[1] = {}) {
      const { id } = await cast.manager.create(cast.project.id, request);
      await settle();
      return id;
    },
    async send(agentId: string, text: string, after?: string) {
      const promptId = await cast.manager.send(agentId, text, after);
      await settle();
      return promptId;
    },
    async recall(agentId: string) {
      await cast.manager.dismiss(agentId);
      await cast.manager.summon(agentId);
      await settle();
    },
    account(name: string, provider: (typeof PROVIDER_IDS)[number] = 'claude') {
      mkdirSync(join(cast.root, name), { recursive: true });
      return cast.manager.accounts.add(provider, name, join(cast.root, name));
    },
    async restart() {
      await restart();
      await settle();
    },
    async stop() {
      await stop();
      rmSync(bin, { recursive: true });
    },
  });
}

export type Simulation = Awaited<ReturnType<typeof simulate>>;
