import type { Core } from './core.ts';
import type { Member } from './roster.ts';
import type { Agent } from './types.ts';
import { shorten } from './work/text.ts';

// A view is sent on every change, and a panel shows only the start of a queued prompt.
const QUEUED_TEXT_LENGTH = 1000;

/** Each agent as the outside sees it, kept until it changes: every sentence lists the whole roster. */
export class AgentViews {
  private readonly views = new WeakMap<Member, Agent>();

  constructor(private readonly core: Core) {
    core.roster.prependListener('changed', (member) => this.views.delete(member));
    core.roster.prependListener('transition', ({ member }) => this.views.delete(member));
  }

  of(member: Member): Agent {
    return this.views.getOrInsertComputed(member, () => this.build(member));
  }

  private build({ id, record, life: { phase, since } }: Member): Agent {
    const { accounts, outbox, deliveries } = this.core;
    const queue = outbox.of(id);
    return {
      id,
      projectId: record.projectId,
      name: record.name,
      provider: record.provider,
      accountId: record.accountId,
      account: accounts.of(record.provider, record.accountId)?.name ?? null,
      state: phase.state,
      since,
      question: phase.state === 'waiting' ? phase.question : null,
      fall: phase.state === 'fallen' ? phase.fall : null,
      retrying: phase.state === 'working' && phase.retrying,
      exitReason: phase.state === 'exited' ? phase.reason : null,
      hasHistory: record.hasHistory,
      lastTask: queue.findLast(({ origin }) => origin === 'task')?.text ?? record.lastTask,
      subject: record.subject,
      lastDelivery: deliveries.recent(id, 1)[0] ?? null,
      queue: queue.map(({ id, text, status, afterAgentId }) => ({
        id,
        text: shorten(text, QUEUED_TEXT_LENGTH),
        status,
        afterAgentId,
      })),
      callerId: record.callerId,
      worktree: record.worktree,
      createdAt: record.createdAt,
    };
  }
}
