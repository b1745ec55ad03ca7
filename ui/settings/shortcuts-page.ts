import { html, nothing, type TemplateResult } from 'lit';
import { RotateCcw } from 'lucide';
import { chordFor, SHORTCUT_ACTIONS, type Chord, type ShortcutAction } from '../../app/protocol/shortcuts.ts';
import { actionsBoundTo, boundChord, chordKeys, isMac, recordingFor } from '../keyboard/bindings.ts';
import { chordOf, isBindable, takesTerminalKey } from '../keyboard/chords.ts';
import { toolButton } from '../parts/icon.ts';
import { changeSettings } from '../state/attempt.ts';
import { dialogError } from '../state/view-state.ts';
import { t } from '../text/translate.ts';
import { group } from './group.ts';

const CANVAS_KEYS = [
  ['choose', 'ArrowLeft+ArrowUp+ArrowDown+ArrowRight'],
  ['enter', 'Enter'],
  ['dismiss', 'Delete'],
  ['move', 'Alt+ArrowRight'],
  ['zoom', 'Plus+-'],
] as const;

export function shortcutsPage(): TemplateResult {
  const text = t().keys;
  const fixed = CANVAS_KEYS.map(
    ([meaning, keys]) =>
      html`<div class="setting"><span class="grow">${text.onCanvas[meaning]}</span>${chordKeys(keys)}</div>`,
  );
  return html`<p class="intro">${text.intro}</p>
    ${group(null, SHORTCUT_ACTIONS.map(shortcutRow))}${group(text.canvasTitle, fixed)}`;
}

function shortcutRow(action: ShortcutAction): TemplateResult {
  const text = t().keys;
  const name = t().shortcuts[action];
  const chord = boundChord(action);
  const original = chordFor(action, {}, isMac);
  const clashes = chord ? actionsBoundTo(chord).filter((other) => other !== action) : [];
  const warning =
    clashes.length > 0
      ? text.clash(clashes.map((other) => t().shortcuts[other]).join(', '))
      : takesTerminalKey(chord) && text.terminalClash;
  return html`<div class="setting compact" role="group" aria-label=${name}>
    <span class="grow"
      ><span class="name">${name}</span
      >${warning ? html`<span class="small warning" role="alert">${warning}</span>` : nothing}</span
    >
    <span class="row">
      ${chord === original ? nothing : toolButton(RotateCcw, text.restore, () => bind(action, original))}
      <button
        class="quiet chord"
        aria-expanded=${recordingFor.value === action}
        title=${text.change}
        @click=${() => (recordingFor.value = action)}
        @blur=${() => (recordingFor.value = null)}
        @keydown=${record}
      >
        ${recordingFor.value === action ? text.press : chord ? chordKeys(chord) : text.unbound}
      </button>
    </span>
  </div>`;
}

function record(event: KeyboardEvent): void {
  const action = recordingFor.value;
  const chord = chordOf(event, isMac);
  if (!action || !chord || chord === 'Tab') return;
  event.preventDefault();
  if (chord === 'Escape') recordingFor.value = null;
  else if (chord === 'Backspace') bind(action, '');
  else if (isBindable(chord)) bind(action, chord);
  else dialogError.value = t().keys.needsModifier;
}

function bind(action: ShortcutAction, chord: Chord): void {
  recordingFor.value = null;
  changeSettings({ shortcuts: { [action]: chord } });
}
