import type { Agent } from '../../agents/types.ts';
import type { ViewChange } from '../../app/protocol/views.ts';
import { panelOrder } from '../canvas/arrangement.ts';
import { showToast } from '../notices/toasts.ts';
import { t } from '../text/translate.ts';
import { attempt } from './attempt.ts';
import { needingUser } from './host-state.ts';
import { canvasRequest, current, dialog, focused, focusedIds, select, selected, showDialog } from './view-state.ts';

/** Selects panels and brings them into view. While panels fill the window, these take their place. */
export function reveal(agentIds: string[]): void {
  select(agentIds);
  if (focused.value.length > 0 && agentIds.some((id) => !focusedIds.value.includes(id))) focusedIds.value = agentIds;
  canvasRequest.value = { action: 'reveal', agentIds };
}

/** Goes to a panel and puts the cursor in it. */
export function enter(agentId: string): void {
  showDialog(null);
  reveal([agentId]);
  canvasRequest.value = { action: 'enter', agentId };
}

export function focusOn(agentIds: string[]): void {
  focusedIds.value = agentIds;
  if (agentIds.length === 1 && agentIds[0]) enter(agentIds[0]);
  else reveal(agentIds);
}

export function unfocus(): void {
  focusedIds.value = [];
}

export function toggleFocus(): void {
  if (focused.value.length > 0) unfocus();
  else if (selected.value.length > 0) focusOn(selected.value.map(({ id }) => id));
}

function enterNext(among: Agent[], step: 1 | -1): void {
  const index = among.findIndex(({ id }) => id === current.value?.id);
  const next = among.at(index < 0 ? Math.min(step, 0) : (index + step) % among.length);
  if (next) enter(next.id);
}

export function enterNextPanel(step: 1 | -1): void {
  enterNext(panelOrder(), step);
}

export function enterNextWaiting(): void {
  if (needingUser.value.length > 0) enterNext(needingUser.value, 1);
  else showToast({ key: 'nobody', kind: 'info', title: t().top.nobodyWaits });
}

export async function openProject(folder: string): Promise<boolean> {
  return (await attempt('project.open', { folder })) !== null;
}

/** Shows what a sentence asked for. */
export function applyViewChange(change: ViewChange): void {
  // A sentence may come from a script, so one that merely reveals panels closes only the roster, which holds no work.
  if (change.action !== 'reveal' || dialog.value?.kind === 'roster') showDialog(null);
  switch (change.action) {
    case 'reveal':
      return reveal(change.agentIds);
    case 'focus':
      return focusOn(change.agentIds);
    case 'unfocus':
      return unfocus();
    case 'open':
      return showDialog(change.panel === 'roster' ? { kind: 'roster', query: change.query } : { kind: 'settings' });
    case 'project':
      return void openProject(change.folder);
  }
}
