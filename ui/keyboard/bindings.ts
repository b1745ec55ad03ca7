import { computed, signal } from '@lit-labs/preact-signals';
import { html, type TemplateResult } from 'lit';
import { chordFor, SHORTCUT_ACTIONS, type Chord, type ShortcutAction } from '../../app/protocol/shortcuts.ts';
import { settings } from '../state/host-state.ts';
import { t } from '../text/translate.ts';
import { keyCaps } from './chords.ts';

export const isMac = navigator.platform.startsWith('Mac');

/** The action whose new chord the settings are waiting for. No shortcut runs meanwhile. */
export const recordingFor = signal<ShortcutAction | null>(null);

const changed = computed(() => settings.value?.shortcuts ?? {});

export function boundChord(action: ShortcutAction): Chord {
  return chordFor(action, changed.value, isMac);
}

export function actionsBoundTo(chord: Chord): ShortcutAction[] {
  return SHORTCUT_ACTIONS.filter((action) => boundChord(action) === chord);
}

export function chordKeys(chord: Chord): TemplateResult {
  return html`<span class="keys">${keyCaps(chord, isMac, t().spaceKey).map((cap) => html`<kbd>${cap}</kbd>`)}</span>`;
}

export function shortcutKeys(action: ShortcutAction): TemplateResult {
  return chordKeys(boundChord(action));
}

export function shortcutText(action: ShortcutAction): string {
  return keyCaps(boundChord(action), isMac, t().spaceKey).join(isMac ? '' : '+');
}
