import type { QueuedPrompt } from '../types.ts';
import type { Database } from './database.ts';

/** A `task` is work asked of the agent; a `note` only informs it; a `resume` restarts a cut turn and goes first. */
export type PromptOrigin = 'task' | 'note' | 'resume';

export interface Prompt extends QueuedPrompt {
  agentId: string;
  origin: PromptOrigin;
  /** The name of the agent that wrote it, if one did. */
  sender: string | null;
}

export type Routing = Partial<Pick<Prompt, 'afterAgentId' | 'sender'>>;

/** Whether it will be sent, or is being sent, without anyone's help. */
export const isDue = ({ status, afterAgentId }: QueuedPrompt): boolean =>
  status !== 'unconfirmed' && afterAgentId === null;

/** The prompts not yet confirmed by a CLI, on disk and mirrored in memory. */
export class PromptQueue {
  private readonly byAgent = new Map<string, Prompt[]>();

  constructor(private readonly database: Database) {
    database.run(`DELETE FROM prompts WHERE origin = 'resume'`);
    // The last host stopped between typing these and hearing back.
    database.run(`UPDATE prompts SET status = 'unconfirmed' WHERE status = 'sending'`);
    for (const row of database.all<Prompt>('SELECT * FROM prompts ORDER BY id')) this.remember({ ...row });
  }

  of(agentId: string): readonly Prompt[] {
    return this.byAgent.get(agentId) ?? [];
  }

  all(): Prompt[] {
    return [...this.byAgent.values()].flat();
  }

  /** `onRollback` is called if a transaction around this fails, and takes the prompt with it. */
  add(
    agentId: string,
    text: string,
    origin: PromptOrigin,
    { afterAgentId = null, sender = null }: Routing,
    onRollback: () => void,
  ): Prompt {
    const row = { agentId, text, origin, status: 'queued' as const, afterAgentId, sender };
    const id = this.database.run(
      'INSERT INTO prompts VALUES (NULL, :agentId, :text, :origin, :status, :afterAgentId, :sender)',
      row,
    );
    const prompt = this.remember({ id, ...row });
    this.database.onRollback(() => {
      this.discard(prompt);
      onRollback();
    });
    return prompt;
  }

  update(prompt: Prompt, changes: Partial<Pick<Prompt, 'status' | 'afterAgentId'>>): void {
    const { status, afterAgentId } = { ...prompt, ...changes };
    this.database.run('UPDATE prompts SET status = ?, afterAgentId = ? WHERE id = ?', status, afterAgentId, prompt.id);
    Object.assign(prompt, changes);
  }

  remove(prompt: Prompt): void {
    this.database.run('DELETE FROM prompts WHERE id = ?', prompt.id);
    this.discard(prompt);
  }

  /** What became of a send is true even if this throws. The row then stays `sending`, and is never sent twice. */
  recordSend(prompt: Prompt, outcome: 'queued' | 'unconfirmed' | 'gone'): void {
    if (outcome === 'gone') {
      this.discard(prompt);
      this.remove(prompt);
    } else {
      prompt.status = outcome;
      this.update(prompt, {});
    }
  }

  /** From memory alone, for a row that is already gone. */
  discard(prompt: Prompt): void {
    const others = this.of(prompt.agentId).filter((other) => other !== prompt);
    if (others.length > 0) this.byAgent.set(prompt.agentId, others);
    else this.byAgent.delete(prompt.agentId);
  }

  private remember(prompt: Prompt): Prompt {
    const queue = this.of(prompt.agentId);
    this.byAgent.set(prompt.agentId, prompt.origin === 'resume' ? [prompt, ...queue] : [...queue, prompt]);
    return prompt;
  }
}
