import type { Agent } from '../../agents/types.ts';
import type { Params } from '../../app/protocol/commands.ts';
import { host } from '../connection/host.ts';
import { showToast } from '../notices/toasts.ts';
import { HeldKeys } from '../terminal/held-keys.ts';
import { t } from '../text/translate.ts';
import { attempt, run } from './attempt.ts';
import { hasProcess } from './host-state.ts';
import { enter } from './navigation.ts';
import { canvasRequest, caret, keepInCommandBar, showDialog } from './view-state.ts';

/** Creates an agent with the cursor already inside: what is typed from this call on goes to it and to no other. */
export async function createAgent(params: Params<'agent.create'>): Promise<void> {
  showDialog(null);
  const keys = new HeldKeys(t().panel.opening);
  const created = await attempt('agent.create', params);
  if (!created) {
    caret.value = {};
    return keepInCommandBar(keys.abandon());
  }
  const agentId = created.result.id;
  if (keys.hasCursor) enter(agentId);
  keys.onRelease((data) => host.tell('terminal.input', { agentId, data }));
}

/** Recalls, wakes or simply goes to an agent. */
export async function bring(agent: Agent): Promise<void> {
  if (hasProcess(agent) || (await attempt('agent.summon', { agentId: agent.id }))) enter(agent.id);
}

export async function dismiss(leaving: Agent[]): Promise<void> {
  if (leaving.length === 0 || !(await attempt('agent.dismiss', { agentIds: leaving.map(({ id }) => id) }))) return;
  canvasRequest.value = { action: 'take-keyboard' };
  showToast({
    key: 'dismissed',
    kind: 'info',
    title: t().agent.dismissed(leaving.map(({ name }) => name)),
    action: { label: t().undo, run: () => leaving.forEach(({ id }) => run('agent.summon', { agentId: id })) },
  });
}
