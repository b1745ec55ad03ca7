import { computed, signal } from '@lit-labs/preact-signals';
import type { Agent } from '../../agents/types.ts';
import { onScreen } from './host-state.ts';

// What this window shows, which no other window shares.

export const SETTINGS_PAGES = ['general', 'providers', 'accounts', 'agents', 'voice', 'notices', 'shortcuts'] as const;
export type SettingsPage = (typeof SETTINGS_PAGES)[number];

export type Dialog =
  | { kind: 'new-agent' | 'palette' | 'folder' | 'history' }
  | { kind: 'roster'; query?: string }
  | { kind: 'settings'; page?: SettingsPage }
  | { kind: 'rename' | 'changes'; agentId: string }
  | { kind: 'details'; agentId: string; backTo?: Dialog };

export interface Confirmation {
  title: string;
  body: string;
  action: string;
  settle(confirmed: boolean): void;
}

/** Something for the canvas to do once it has drawn the current state. `enter` also puts the cursor in the panel. */
export type CanvasRequest =
  | { action: 'reveal'; agentIds: string[] }
  | { action: 'enter' | 'find'; agentId: string }
  | { action: 'take-keyboard' };

export const dialog = signal<Dialog | null>(null);
/** A refusal to show inside the open dialog, which covers the notices. */
export const dialogError = signal<string | null>(null);
export const confirmation = signal<Confirmation | null>(null);
export const canvasRequest = signal<CanvasRequest | null>(null);
/** The user is panning or zooming. */
export const isCameraMoving = signal(false);
export const selectedIds = signal<readonly string[]>([]);
/** The panels that fill the window. */
export const focusedIds = signal<readonly string[]>([]);
/** Agents that finished a turn which the user has not looked at yet. */
export const unseenIds = signal<readonly string[]>([]);
/** The command bar's text. Each new `caret` object asks the bar for the cursor. */
export const draft = signal('');
export const caret = signal<object | null>(null);

const onScreenAmong = (ids: readonly string[]): Agent[] => onScreen.value.filter(({ id }) => ids.includes(id));
export const selected = computed(() => onScreenAmong(selectedIds.value));
export const focused = computed(() => onScreenAmong(focusedIds.value));
/** The one agent that "ele" and dictation mean. With several selected there is none. */
export const current = computed(() => (selected.value.length === 1 ? (selected.value[0] ?? null) : null));

export function showDialog(next: Dialog | null): void {
  confirmation.value?.settle(false);
  dialogError.value = null;
  dialog.value = next;
}

export function toggleDialog(next: Dialog): void {
  showDialog(dialog.value?.kind === next.kind ? null : next);
}

export function confirm(question: Omit<Confirmation, 'settle'>): Promise<boolean> {
  return new Promise((resolve) => {
    confirmation.value = {
      ...question,
      settle(confirmed) {
        confirmation.value = null;
        resolve(confirmed);
      },
    };
  });
}

export function select(agentIds: readonly string[]): void {
  selectedIds.value = agentIds;
  unseenIds.value = unseenIds.value.filter((id) => !agentIds.includes(id));
}

export function goToCommandBar(): void {
  showDialog(null);
  caret.value = {};
}

/** Puts text where the user will find it, after whatever they were already typing. */
export function keepInCommandBar(text: string): void {
  draft.value = [draft.value, text].filter(Boolean).join(' ');
}
