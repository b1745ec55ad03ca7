import type { Terminal } from '@xterm/xterm';
import { isMac } from '../keyboard/bindings.ts';
import { chordOf } from '../keyboard/chords.ts';
import { NEW_LINE } from './held-keys.ts';

/** What browsers report for a key that an input method takes. */
const COMPOSING_KEY_CODE = 229;

/** The keys that xterm gets wrong for an agent's prompt. Returns whether xterm should still handle the event. */
export function handleTerminalKey(terminal: Terminal, event: KeyboardEvent): boolean {
  if (event.type !== 'keydown') return true;
  // xterm would set a timer to look for new text, and on a busy page then send the accented letter twice.
  if (event.key === 'Dead' && event.keyCode === COMPOSING_KEY_CODE) return false;
  const chord = chordOf(event, isMac);
  if (chord === 'Shift+Enter') {
    terminal.input(NEW_LINE);
  } else if (!isMac && (chord === 'Ctrl+Shift+C' || (chord === 'Ctrl+C' && terminal.hasSelection()))) {
    if (terminal.hasSelection()) void navigator.clipboard.writeText(terminal.getSelection());
    // The next Ctrl+C interrupts, as usual.
    terminal.clearSelection();
  } else {
    // Left to the browser, these become a paste event, which brings text and images alike.
    return isMac || (chord !== 'Ctrl+Shift+V' && chord !== 'Ctrl+V');
  }
  event.preventDefault();
  return false;
}
