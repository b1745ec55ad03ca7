import type { Terminal } from '@xterm/xterm';
import { isMac } from '../keyboard/bindings.ts';
import { chordOf } from '../keyboard/chords.ts';
import { NEW_LINE } from './held-keys.ts';

/** The keys that xterm gets wrong for an agent's prompt. Returns whether xterm should still handle the event. */
export function handleTerminalKey(terminal: Terminal, event: KeyboardEvent): boolean {
  if (event.type !== 'keydown') return true;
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
