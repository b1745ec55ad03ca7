import type { Clock } from '../../agents/clock.ts';
import type { AgentManager } from '../../agents/manager.ts';
import { foldName } from '../../agents/names/fold.ts';
import { Refusal } from '../../agents/refusal.ts';
import type { Agent, AgentState, Question } from '../../agents/types.ts';
import type { ViewChange } from '../protocol/views.ts';
import type { Phrase } from '../wording/phrase.ts';
import { wordError } from '../wording/refusals.ts';
import { OUTCOMES } from '../wording/replies.ts';
import { Report } from './report.ts';
import type { Scene } from './scene.ts';
import type { Change, Reversal, UndoLog } from './undo-log.ts';

/** A healthy CLI reacts in milliseconds. A frozen one must not hold up the next sentence, which may be to dismiss it. */
export const REACTION_MS = 3000;

/** What the pauses of one spoken turn have already done, which its end must not do again. */
export interface HeadStart {
  /** By agent id, the state from which it was summoned. */
  summoned: Map<string, AgentState>;
  interrupted: Set<string>;
}

export interface Stage {
  manager: AgentManager;
  undoLog: UndoLog;
  projectId: string;
  clock: Clock;
  logError: (error: unknown) => void;
  /** Returns false when no window shows the project. */
  show: (change: ViewChange) => boolean;
  selectedId: string | null;
  headStart: HeadStart;
}

/** What the user saw on giving an order, kept for as long as the app's own question delays it. */
export interface Premises {
  scene: Scene;
  /** By agent id, the questions that were showing when the user began. */
  questions: Map<string, Question>;
  lastChange: Change | undefined;
  /** The recogniser was not sure of the words. */
  mayBeMisheard: boolean;
}

/** The state of one sentence while its orders run. */
export class Run {
  readonly report = new Report();
  readonly reversals: Reversal[] = [];
  /** Processes that are still ending. */
  readonly endings: Promise<void>[] = [];
  /** Later orders may depend on the one that failed, so they do not run. */
  halted = false;
  private readonly ids: Map<string, string>;

  constructor(
    readonly stage: Stage,
    readonly premises: Premises,
  ) {
    this.ids = new Map(premises.scene.agents.map(({ name, id }) => [foldName(name), id]));
  }

  get manager(): AgentManager {
    return this.stage.manager;
  }

  /** Lets the rest of the sentence use a name that it has just given. */
  learn(name: string, agentId: string): void {
    this.ids.set(foldName(name), agentId);
  }

  /** The present state of the agent that had this name when the sentence was read. */
  agent(name: string): Agent {
    return this.manager.get(this.ids.get(foldName(name)) ?? '');
  }

  /** Acts on all at once. One agent's refusal does not hold back the others. */
  async each(names: readonly string[], act: (agent: Agent) => unknown): Promise<void> {
    await Promise.all([...new Set(names)].map((name) => this.attempt(() => act(this.agent(name)), name)));
  }

  async attempt(act: () => unknown, name?: string): Promise<void> {
    try {
      await act();
    } catch (error) {
      if (!(error instanceof Refusal)) this.stage.logError(error);
      const gone = name !== undefined && error instanceof Refusal && error.reason.code === 'agent-unknown';
      this.refuse(gone ? OUTCOMES.gone([name]) : wordError(error));
    }
  }

  /** Whether the agent's CLI reacted in time. If not, the reply says so and the operation goes on unwatched. */
  async reacts({ name }: Agent, operation: Promise<void>): Promise<boolean> {
    const { clock } = this.stage;
    const reacted = await new Promise<boolean>((resolve, reject) => {
      const cancel = clock.at(clock.now() + REACTION_MS, () => resolve(false));
      void operation.then(() => resolve(true), reject).finally(cancel);
    });
    if (!reacted) this.refuse(OUTCOMES.noReaction([name]));
    return reacted;
  }

  refuse(reason: Phrase): void {
    this.report.say(reason);
    this.report.refused = this.halted = true;
  }
}
