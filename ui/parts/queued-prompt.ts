import { html, nothing } from 'lit';
import { X } from 'lucide';
import type { QueuedPrompt } from '../../agents/types.ts';
import { run } from '../state/attempt.ts';
import { agents } from '../state/host-state.ts';
import { t } from '../text/translate.ts';
import { button } from './controls.ts';
import { toolButton } from './icon.ts';

export function promptStatus({ status, afterAgentId }: QueuedPrompt): string {
  const awaited = afterAgentId ? agents.value.get(afterAgentId) : undefined;
  return awaited ? t().queue.after(awaited.name) : t().queue[status];
}

export function promptButtons(agentId: string, { id: promptId, status, afterAgentId }: QueuedPrompt): unknown {
  if (status === 'sending') return nothing;
  const send = status === 'unconfirmed' ? t().queue.retry : afterAgentId && t().queue.sendNow;
  return html`
    ${send ? button(send, () => run('prompt.retry', { agentId, promptId })) : nothing}
    ${toolButton(X, t().queue.remove, () => run('prompt.cancel', { agentId, promptId }))}
  `;
}
