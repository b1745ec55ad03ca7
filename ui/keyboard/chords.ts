import type { Chord } from '../../app/protocol/shortcuts.ts';

export type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'code' | 'ctrlKey' | 'altKey' | 'shiftKey' | 'metaKey' | 'isComposing' | 'getModifierState'
>;

const MODIFIER_KEYS = ['Control', 'Alt', 'AltGraph', 'Shift', 'Meta', 'CapsLock'];
const KEY_NAMES: Record<string, string> = { ' ': 'Space', '\u00a0': 'Space', '+': 'Plus' };
const MAC_SYMBOLS: Record<string, string> = { Ctrl: '⌃', Alt: '⌥', Shift: '⇧', Meta: '⌘', Enter: '↩', Backspace: '⌫' };
const SYMBOLS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  Plus: '+',
};

/**
 * The chord of a key press, by the character typed rather than the key's place: on ABNT2 "ç" sits where the US has ";".
 * Presses that are part of writing a character (dead keys, composition, AltGr) have none.
 */
export function chordOf(press: KeyPress, isMac: boolean): Chord | null {
  if (press.isComposing || MODIFIER_KEYS.includes(press.key)) return null;
  if (!isMac && press.getModifierState('AltGraph')) return null;
  // Option turns a letter into a symbol, so there only the key's place still tells which letter it was.
  const optionLetter = isMac && press.altKey ? /^Key(.)$/.exec(press.code)?.[1] : undefined;
  const key = optionLetter ?? KEY_NAMES[press.key] ?? (press.key.length === 1 ? press.key.toUpperCase() : press.key);
  if (['Dead', 'Process', 'Unidentified'].includes(key)) return null;
  const modifiers = [
    press.ctrlKey && 'Ctrl',
    press.altKey && 'Alt',
    press.shiftKey && 'Shift',
    press.metaKey && 'Meta',
  ];
  return [...modifiers.filter(Boolean), key].join('+');
}

/** A shortcut is caught before any terminal or field, so it cannot be a key that writes or moves the cursor. */
export function isBindable(chord: Chord): boolean {
  return /(Ctrl|Alt|Meta)\+|(^|\+)(F\d+|Pause|ScrollLock)$|^Shift\+Escape$/.test(chord);
}

/** Ctrl with a letter is a control character, which programs in the terminal use. */
export function takesTerminalKey(chord: Chord): boolean {
  return /^Ctrl\+([A-Z]|Space)$/.test(chord);
}

export function keyCaps(chord: Chord, isMac: boolean, spaceLabel: string): string[] {
  const symbols: Record<string, string> = { ...SYMBOLS, Space: spaceLabel, ...(isMac && MAC_SYMBOLS) };
  return chord === '' ? [] : chord.split('+').map((part) => symbols[part] ?? part);
}
