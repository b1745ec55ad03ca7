import { computed, effect, signal } from '@lit-labs/preact-signals';
import { host } from '../connection/host.ts';
import { rememberFolder, storedSession } from '../connection/session.ts';
import { t } from '../text/translate.ts';
import { hearing, needingUser, onScreen, project, projectId, settings } from './host-state.ts';
import { applyViewChange, openProject } from './navigation.ts';
import { caret, current, focusedIds, selectedIds, showDialog, unseenIds } from './view-state.ts';

/** Keeps the host told of what this window shows, and the document in step with the settings. */
export function syncWindow(): void {
  host.on('view', ({ change }) => applyViewChange(change));
  host.status.subscribe((status) => {
    if (status === 'open') void reopenProject();
    else hearing.value = null;
  });
  projectId.subscribe(() => (selectedIds.value = focusedIds.value = []));
  host.on('agent', ({ agent }) => {
    if (agent.state !== 'stored') return;
    for (const ids of [selectedIds, focusedIds, unseenIds]) ids.value = ids.value.filter((id) => id !== agent.id);
  });
  host.on('canvas', () => {
    if (onScreen.value.length === 0) caret.value = {};
  });
  reportAttention();
  effect(() => {
    const waiting = needingUser.value.length;
    document.documentElement.dataset.theme = settings.value?.theme ?? 'system';
    document.documentElement.lang = t().locale;
    document.title = `${waiting > 0 ? `(${waiting}) ` : ''}${project.value ? `${project.value.name} · ` : ''}Elenco`;
  });
  // The first agent is the end of the first run.
  effect(() => {
    if (onScreen.value.length > 0 && settings.value?.welcomed === false)
      host.tell('settings.update', { welcomed: true });
  });
  effect(() => {
    if (project.value) rememberFolder(project.value.folder);
  });
}

async function reopenProject(): Promise<void> {
  const folder = storedSession()?.folder;
  if (!folder || !(await openProject(folder))) showDialog({ kind: 'folder' });
}

function reportAttention(): void {
  const read = (): { focused: boolean; visible: boolean } => ({
    focused: document.hasFocus(),
    visible: !document.hidden,
  });
  const attention = signal(read());
  for (const type of ['focus', 'blur', 'visibilitychange']) addEventListener(type, () => (attention.value = read()));
  const selectedAgentId = computed(() => current.value?.id ?? null);
  const report = (): void => host.tell('window.state', { selectedAgentId: selectedAgentId.value, ...attention.value });
  effect(report);
  host.on('canvas', report);
}
