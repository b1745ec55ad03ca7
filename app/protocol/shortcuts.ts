/** Modifiers in the order Ctrl, Alt, Shift, Meta, then the key, joined by "+". The empty chord is unbound. */
export type Chord = string;

/**
 * Action to [macOS chord, chord elsewhere]. Away from macOS, Ctrl+letter belongs to the program in the terminal and
 * Ctrl+Shift+N, T, W, I, J and U to the browser or the input method, so the defaults avoid them all.
 */
const DEFAULT_CHORDS = {
  talk: ['Ctrl+Shift+Space', 'Ctrl+Shift+Space'],
  dictate: ['Ctrl+Shift+D', 'Ctrl+Shift+D'],
  newClaude: ['Meta+N', 'Alt+N'],
  newCodex: ['Shift+Meta+N', 'Alt+Shift+N'],
  palette: ['Meta+K', 'Ctrl+Shift+K'],
  commandBar: ['Meta+L', 'Ctrl+Shift+L'],
  roster: ['Meta+E', 'Ctrl+Shift+E'],
  settings: ['Meta+,', 'Ctrl+,'],
  nextWaiting: ['Meta+J', 'Ctrl+Shift+Y'],
  nextPanel: ['Alt+Meta+ArrowDown', 'Ctrl+Shift+ArrowDown'],
  previousPanel: ['Alt+Meta+ArrowUp', 'Ctrl+Shift+ArrowUp'],
  toggleFocus: ['Meta+Enter', 'Ctrl+Shift+Enter'],
  toCanvas: ['Shift+Escape', 'Ctrl+Shift+Backspace'],
  fit: ['Meta+0', 'Ctrl+0'],
  find: ['Meta+F', 'Ctrl+Shift+F'],
} satisfies Record<string, [Chord, Chord]>;

export type ShortcutAction = keyof typeof DEFAULT_CHORDS;
export const SHORTCUT_ACTIONS = Object.keys(DEFAULT_CHORDS) as ShortcutAction[];

/** `changed` is `Settings.shortcuts`. */
export function chordFor(action: ShortcutAction, changed: Record<string, Chord>, isMac: boolean): Chord {
  return changed[action] ?? DEFAULT_CHORDS[action][isMac ? 0 : 1];
}
