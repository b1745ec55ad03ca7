import { expect, test } from '@jest/globals';
import { TalkKeys } from '../../../app/hotkey/talk-keys.ts';

const press = (key: string, at: number, modifiers = ['Ctrl']) => ({ key, modifiers, at });

test('a tap leaves the turn open, until the next press or Esc', () => {
  const keys = new TalkKeys({ command: 'Ctrl+,' });
  for (const at of [0, 5000]) {
    expect(keys.down(press('Comma', at))).toEqual({ action: 'toggle', mode: 'command' });
    expect(keys.up(press('Comma', at + 90))).toBeNull();
  }
  expect(keys.down(press('Escape', 6000, []))).toEqual({ action: 'cancel', mode: 'command' });
  expect(keys.down(press('Escape', 7000, []))).toBeNull();
});

test('the modifiers must match exactly to start, and may be let go first to end', () => {
  const keys = new TalkKeys({ command: 'Ctrl+Space' });
  expect(keys.down(press('Space', 0, ['Ctrl', 'Alt']))).toBeNull();
  expect(keys.down(press('Space', 0))).not.toBeNull();
  expect(keys.up(press('Ctrl', 900, []))).toBeNull();
  expect(keys.up(press('Space', 950, []))).toEqual({ action: 'up', mode: 'command' });
});
