import { fallOf } from './lifecycle.ts';
import type { Member } from './roster.ts';
import type { Prompt } from './store/prompt-queue.ts';
import type { Account, Agent, Delivery } from './types.ts';
import { shorten } from './work/text.ts';

// A view is sent on every change, and a panel shows only the start of a queued prompt.
const QUEUED_TEXT_LENGTH = 1000;

export function agentView(
  { record, life }: Member,
  account: Account | null,
  queue: readonly Prompt[],
  lastDelivery: Delivery | null,
): Agent {
  const { id, projectId, name, provider, accountId, hasHistory, subject, callerId, worktree, createdAt } = record;
  const { phase, since } = life;
  return {
    ...{
      id,
      projectId,
      name,
      provider,
      accountId,
      hasHistory,
      subject,
      callerId,
      worktree,
      createdAt,
      since,
      lastDelivery,
    },
    account: account?.name ?? null,
    state: phase.state,
    question: phase.state === 'waiting' ? phase.question : null,
    fall: phase.state === 'fallen' ? fallOf(life) : null,
    retrying: phase.state === 'working' && phase.retrying,
    exitReason: phase.state === 'exited' ? phase.reason : null,
    lastTask: queue.findLast(({ origin }) => origin === 'task')?.text ?? record.lastTask,
    queue: queue.map(({ id, text, status, afterAgentId }) => ({
      id,
      text: shorten(text, QUEUED_TEXT_LENGTH),
      status,
      afterAgentId,
    })),
  };
}
