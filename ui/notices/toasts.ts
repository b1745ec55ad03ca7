import { signal } from '@lit-labs/preact-signals';
import type { Agent } from '../../agents/types.ts';
import type { Notice } from '../../app/protocol/views.ts';
import { otherProject } from '../state/host-state.ts';
import { readingMs } from '../text/format.ts';

export interface Toast {
  /** A new toast replaces the one with its key. */
  key: string;
  kind: Notice['kind'] | 'info' | 'offer';
  title: string;
  body?: string;
  projectId?: string | null;
  /** Given each change of an agent, says whether the matter is now closed. */
  isSettled?: (agent: Agent) => boolean;
  action?: { label: string; run: () => unknown };
}

// These say something that no panel shows, so they wait to be read.
const LASTING: Toast['kind'][] = ['conversation-missing', 'unconfirmed', 'same-file', 'limit', 'offer'];
/** Time to notice it and reach its button. */
const SHORTEST_MS = 8000;
const MOST_AT_ONCE = 3;

export const toasts = signal<readonly Toast[]>([]);

export function showToast(toast: Toast): void {
  const all = [...toasts.value.filter(({ key }) => key !== toast.key), toast];
  const leaving =
    all.length > MOST_AT_ONCE && (all.find((other) => other !== toast && !LASTING.includes(other.kind)) ?? all[0]);
  toasts.value = all.filter((other) => other !== leaving);
  if (LASTING.includes(toast.kind)) return;
  // A finished turn's text is on its panel too, but a failure is told only here.
  const needed = toast.kind === 'problem' ? readingMs(toast.title, toast.body ?? '') : 0;
  setTimeout(() => closeToast(toast), Math.max(SHORTEST_MS, needed));
}

export function closeToast(toast: Toast): void {
  toasts.value = toasts.value.filter((other) => other !== toast);
}

/** Every project has its own Hermes, so a notice from another one says which. */
export function titleWithProject({ title, projectId }: Pick<Toast, 'title' | 'projectId'>): string {
  return [title, otherProject(projectId)?.name].filter(Boolean).join(' · ');
}
