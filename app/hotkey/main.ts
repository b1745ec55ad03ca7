// The keyboard hook has a process of its own: where the system refuses it, it can abort instead of throwing.
import { uIOhook, UiohookKey, type UiohookKeyboardEvent } from 'uiohook-napi';
import { keyOf, TalkKeys, type KeyEvent, type TalkAction, type TalkChords } from './talk-keys.ts';

const chords = JSON.parse(process.argv[2] ?? '{}') as TalkChords;
if (!Object.values(chords).every((chord) => Object.hasOwn(UiohookKey, keyOf(chord)))) process.exit(1);

const keyNames = new Map<number, string>(Object.entries(UiohookKey).map(([name, code]) => [code, name]));
const talkKeys = new TalkKeys(chords);

function describe({ keycode, ctrlKey, altKey, shiftKey, metaKey }: UiohookKeyboardEvent): KeyEvent {
  const modifiers = Object.entries({ Ctrl: ctrlKey, Alt: altKey, Shift: shiftKey, Meta: metaKey });
  return {
    key: keyNames.get(keycode) ?? '',
    modifiers: modifiers.filter(([, isDown]) => isDown).map(([name]) => name),
    at: performance.now(),
  };
}

const report = (action: TalkAction | null): unknown => action && process.send?.(action);

uIOhook.on('keydown', (event) => report(talkKeys.down(describe(event))));
uIOhook.on('keyup', (event) => report(talkKeys.up(describe(event))));
process.on('disconnect', () => process.exit());
uIOhook.start();
process.send?.('listening');
