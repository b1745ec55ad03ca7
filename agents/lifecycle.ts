import { OWN_RETRIES_LIMIT_MS, stepAfterFall } from './fall-schedule.ts';
import type { Signal } from './providers/provider.ts';
import type { AgentState, Fall, Question } from './types.ts';

export type Phase =
  | { state: 'stored' | 'sleeping' | 'starting' | 'ready' }
  | { state: 'working'; retrying: boolean }
  /** `fall` is the one to return to, when a menu opens over a fallen agent. */
  | { state: 'waiting'; question: Question; fall: Fall | null }
  | { state: 'fallen'; fall: Fall }
  | { state: 'exited'; reason: string };

export interface Life {
  phase: Phase;
  since: number;
  /** Where the hibernation clock last started. */
  activeAt: number;
  fallsInARow: number;
  /** A turn began and has neither finished nor failed: its end may be reported after the CLI looks idle. */
  turnOpen: boolean;
  /** When the CLI began retrying with no progress since. */
  retryingSince: number | null;
}

export type LifeEvent =
  | Signal
  | { type: 'launch' | 'dismiss' | 'sleep' | 'touch' }
  | { type: 'exit'; reason: string }
  | { type: 'plan'; next: Fall['next'] };

/** What a transition means to the user, beyond the new state. */
export type Milestone =
  | { kind: 'finished'; reply: string }
  | { kind: 'waiting'; question: Question }
  | { kind: 'fallen'; fall: Fall }
  | { kind: 'exited'; reason: string };

export interface Step {
  life: Life;
  milestone?: Milestone;
}

export interface Circumstances {
  now: number;
  autoResume: boolean;
}

export function lifeAtRest(state: 'stored' | 'sleeping', now: number): Life {
  return { phase: { state }, since: now, activeAt: now, fallsInARow: 0, turnOpen: false, retryingSince: null };
}

/** Whether the agent has a process, or is about to. */
export function hasProcess({ state }: { state: AgentState }): boolean {
  return state !== 'stored' && state !== 'sleeping' && state !== 'exited';
}

export const isLive = ({ phase }: Life): boolean => hasProcess(phase);

export function isMidTurn({ state, question }: { state: AgentState; question?: Question | null }): boolean {
  return state === 'working' || (state === 'waiting' && question?.kind !== 'screen');
}

export function fallOf({ phase }: Life): Fall | null {
  return phase.state === 'fallen' || phase.state === 'waiting' ? phase.fall : null;
}

/** When a CLI that is retrying the API by itself comes to count as fallen. */
export function stuckAt({ phase, retryingSince }: Life): number | null {
  return phase.state === 'working' && phase.retrying && retryingSince !== null
    ? retryingSince + OWN_RETRIES_LIMIT_MS
    : null;
}

const STUCK: Signal = {
  type: 'failed',
  cause: 'server',
  message: 'The CLI kept retrying the API without getting through.',
};

export function transition(life: Life, event: LifeEvent, circumstances: Circumstances): Step {
  const { now } = circumstances;
  switch (event.type) {
    case 'launch':
      return { life: isLive(life) ? life : { ...lifeAtRest('sleeping', now), phase: { state: 'starting' } } };
    case 'dismiss':
      return { life: life.phase.state === 'stored' ? life : lifeAtRest('stored', now) };
    case 'sleep':
      return { life: isLive(life) ? lifeAtRest('sleeping', now) : life };
    case 'touch':
      return { life: { ...life, activeAt: now } };
    case 'plan': {
      const fall = fallOf(life);
      if (!fall) return { life };
      return { life: { ...life, phase: { ...life.phase, fall: { ...fall, next: event.next } } as Phase } };
    }
    case 'exit': {
      if (!isLive(life)) return { life };
      const { reason } = event;
      return { life: enter(life, { state: 'exited', reason }, now), milestone: { kind: 'exited', reason } };
    }
    default:
      return isLive(life) ? followSignal(life, event, circumstances) : { life };
  }
}

function followSignal(life: Life, signal: Signal, { now, autoResume }: Circumstances): Step {
  const { phase } = life;
  const fall = fallOf(life);
  switch (signal.type) {
    case 'conversation':
      return { life };
    case 'idle':
      if ((stuckAt(life) ?? Infinity) <= now) return followSignal(life, STUCK, { now, autoResume });
      if (phase.state === 'ready' || phase.state === 'fallen') return { life };
      return { life: enter(life, fall ? { state: 'fallen', fall } : { state: 'ready' }, now, { activeAt: now }) };
    case 'prompted':
      return { life: work({ ...life, activeAt: now, retryingSince: null }, false, now) };
    case 'working':
      return { life: work(life, false, now) };
    case 'tool':
      // A subagent's tool may run while the main agent waits, so this proves progress but changes no state.
      return {
        life: { ...(phase.state === 'working' ? work(life, false, now) : life), activeAt: now, retryingSince: null },
      };
    case 'retrying':
      if (fall) return { life };
      return { life: work({ ...life, retryingSince: life.retryingSince ?? now }, true, now) };
    case 'waiting': {
      const { question } = signal;
      const repeated = phase.state === 'waiting' && phase.question.id === question.id;
      const waiting = enter(life, { state: 'waiting', question, fall }, now);
      return repeated ? { life: waiting } : { life: waiting, milestone: { kind: 'waiting', question } };
    }
    case 'finished': {
      if (!life.turnOpen) return { life };
      const rested = { activeAt: now, fallsInARow: 0, turnOpen: false, retryingSince: null };
      return {
        life: enter(life, { state: 'ready' }, now, rested),
        milestone: { kind: 'finished', reply: signal.reply },
      };
    }
    case 'failed': {
      if (fall) return { life };
      const { cause, message, resetsAt } = signal;
      const count = life.fallsInARow + 1;
      const next = autoResume ? stepAfterFall(cause, count, now, resetsAt) : ({ step: 'user' } as const);
      const newFall = { cause, message, count, next };
      const cut = { activeAt: now, fallsInARow: count, turnOpen: false, retryingSince: null };
      return {
        life: enter(life, { state: 'fallen', fall: newFall }, now, cut),
        milestone: { kind: 'fallen', fall: newFall },
      };
    }
  }
}

function work(life: Life, retrying: boolean, now: number): Life {
  const unchanged = life.phase.state === 'working' && life.phase.retrying === retrying;
  return unchanged ? life : enter(life, { state: 'working', retrying }, now, { turnOpen: true });
}

function enter(life: Life, phase: Phase, now: number, changes: Partial<Life> = {}): Life {
  return { ...life, ...changes, phase, since: phase.state === life.phase.state ? life.since : now };
}
