import type { Agent } from '../../agents/types.ts';
import type { Params } from '../../app/protocol/commands.ts';
import { host } from '../connection/host.ts';
import { showToast } from '../notices/toasts.ts';
import { afterPaint } from '../parts/after-paint.ts';
import { HeldKeys } from '../terminal/held-keys.ts';
import { t } from '../text/translate.ts';
import { attempt, run } from './attempt.ts';
import { hasProcess } from './host-state.ts';
import { enter } from './navigation.ts';
import { canvasRequest, caret, keepInCommandBar, showDialog } from './view-state.ts';

/**
 * What is typed from this call on goes to the agent that `arrive` gives, and to no other. A dialog that is asking
 * stays open until then, so that it can show a refusal. Resolves to whether an agent came.
 */
async function enterOnArrival(arrive: () => Promise<string | null | undefined>, asking?: Element): Promise<boolean> {
  if (!asking) showDialog(null);
  const keys = new HeldKeys(t().panel.opening, asking);
  const agentId = await arrive();
  if (!agentId) {
    if (!asking) caret.value = {};
    keepInCommandBar(keys.abandon());
    return false;
  }
  // The panel shows at once, and its terminal, which is slow to build, a frame later.
  if (keys.hasCursor) await afterPaint();
  if (keys.hasCursor) enter(agentId);
  keys.onRelease((data) => host.tell('terminal.input', { agentId, data }));
  return true;
}

/** Creates an agent with the cursor already inside it. */
export function createAgent(params: Params<'agent.create'>, asking?: Element): Promise<boolean> {
  return enterOnArrival(async () => (await attempt('agent.create', params))?.result.id, asking);
}

/** Recalls, wakes or simply goes to an agent. */
export async function bring(agent: Agent): Promise<void> {
  if (hasProcess(agent)) enter(agent.id);
  else await enterOnArrival(async () => (await attempt('agent.summon', { agentId: agent.id })) && agent.id);
}

export async function dismiss(leaving: Agent[]): Promise<void> {
  if (leaving.length === 0) return;
  // Before the reply: by then the user may be typing somewhere else.
  canvasRequest.value = { action: 'take-keyboard' };
  if (!(await attempt('agent.dismiss', { agentIds: leaving.map(({ id }) => id) }))) return;
  showToast({
    key: 'dismissed',
    kind: 'info',
    title: t().agent.dismissed(leaving.map(({ name }) => name)),
    action: { label: t().undo, run: () => leaving.forEach(({ id }) => run('agent.summon', { agentId: id })) },
  });
}
