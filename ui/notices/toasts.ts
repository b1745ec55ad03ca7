import { signal } from '@lit-labs/preact-signals';
import type { Notice } from '../../app/protocol/views.ts';

export interface Toast {
  /** A new toast replaces the one with its key. */
  key: string;
  kind: Notice['kind'] | 'info' | 'offer';
  title: string;
  body?: string;
  agentId?: string | null;
  action?: { label: string; run: () => unknown };
}

// These say something that no panel shows, so they wait to be read.
const LASTING: Toast['kind'][] = ['conversation-missing', 'unconfirmed', 'same-file', 'limit', 'offer'];
const READING_MS = 8000;
const MOST_AT_ONCE = 3;

export const toasts = signal<readonly Toast[]>([]);

export function showToast(toast: Toast): void {
  const all = [...toasts.value.filter(({ key }) => key !== toast.key), toast];
  const leaving =
    all.length > MOST_AT_ONCE && (all.find((other) => other !== toast && !LASTING.includes(other.kind)) ?? all[0]);
  toasts.value = all.filter((other) => other !== leaving);
  if (!LASTING.includes(toast.kind)) setTimeout(() => closeToast(toast), READING_MS);
}

export function closeToast(toast: Toast): void {
  toasts.value = toasts.value.filter((other) => other !== toast);
}
