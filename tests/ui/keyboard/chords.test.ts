import { expect, test } from '@jest/globals';
import { chordFor, SHORTCUT_ACTIONS } from '../../../app/protocol/shortcuts.ts';
import { chordOf, isBindable, keyCaps, takesTerminalKey } from '../../../ui/keyboard/chords.ts';

const press = (key: string, code: string, more = {}, altGraph = false) => ({
  ...{ key, code, ctrlKey: false, altKey: false, shiftKey: false, metaKey: false, isComposing: false },
  getModifierState: (name: string) => altGraph && name === 'AltGraph',
  ...more,
});

test('a chord names the character typed, not the place of its key on a US keyboard', () => {
  expect(chordOf(press('ç', 'Semicolon', { ctrlKey: true }), false)).toBe('Ctrl+Ç');
  expect(chordOf(press(';', 'Slash', { ctrlKey: true }), false)).toBe('Ctrl+;');
  expect(chordOf(press('n', 'KeyL', { metaKey: true, shiftKey: true }), true)).toBe('Shift+Meta+N');
});

test('AltGr is not Ctrl+Alt, although Windows reports both', () => {
  expect(chordOf(press('/', 'KeyQ', { ctrlKey: true, altKey: true }, true), false)).toBeNull();
});

test('dead keys, composition and lone modifiers are no chord', () => {
  expect(chordOf(press('Dead', 'BracketLeft', { shiftKey: true }), false)).toBeNull();
  expect(chordOf(press('Enter', 'Enter', { isComposing: true }), false)).toBeNull();
  expect(chordOf(press('Control', 'ControlLeft', { ctrlKey: true }), false)).toBeNull();
});

test('on a Mac, Option with a letter is still that letter', () => {
  expect(chordOf(press('˚', 'KeyK', { altKey: true, metaKey: true }), true)).toBe('Alt+Meta+K');
});

test('keys that write cannot become shortcuts', () => {
  expect(['A', 'Shift+A', 'Space', 'Delete', 'Shift+Enter'].filter(isBindable)).toEqual([]);
  expect(['F9', 'Shift+F2', 'Alt+N', 'Ctrl+Plus'].every(isBindable)).toBe(true);
});

test.each([true, false])('the defaults are distinct and leave control keys to terminals (macOS: %s)', (isMac) => {
  const chords = SHORTCUT_ACTIONS.map((action) => chordFor(action, {}, isMac));
  expect(new Set(chords).size).toBe(chords.length);
  expect(chords.filter((chord) => !isBindable(chord) || takesTerminalKey(chord))).toEqual([]);
});

test('macOS gets ⌘N, ⇧⌘N and ⌘K', () => {
  const caps = (['newClaude', 'newCodex', 'palette'] as const).map((action) =>
    keyCaps(chordFor(action, {}, true), true, '').join(''),
  );
  expect(caps).toEqual(['⌘N', '⇧⌘N', '⌘K']);
});
