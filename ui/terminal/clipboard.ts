import type { Terminal } from '@xterm/xterm';
import { showToast } from '../notices/toasts.ts';
import { isClick } from '../parts/is-click.ts';
import { t } from '../text/translate.ts';
import { withoutControls } from './transfers.ts';

const CLIPBOARD_OSC = 52;
/** A CLI copies as soon as the button is released. This leaves room for a busy machine. */
const COPY_WINDOW_MS = 2000;
const PREVIEW_LENGTH = 200;

function decode(base64: string): string {
  try {
    return new TextDecoder().decode(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)));
  } catch {
    // Also "?", which asks what the clipboard holds and is never answered.
    return '';
  }
}

/**
 * A CLI that takes the mouse does its own selecting, and asks the terminal to copy the text. That is done when the user
 * has just selected there. Any program's output can ask the same, so at other times the copy is only offered.
 */
export function relayCopies(terminal: Terminal, signal: AbortSignal): void {
  let selectedAt = -Infinity;
  const onPress = (press: MouseEvent): void => {
    const onRelease = (release: MouseEvent): void => {
      if (!isClick(press, release) || press.detail > 1) selectedAt = performance.now();
    };
    const goesToCli = terminal.modes.mouseTrackingMode !== 'none' && !press.shiftKey;
    if (goesToCli) addEventListener('mouseup', onRelease, { capture: true, once: true, signal });
  };
  terminal.element?.addEventListener('mousedown', onPress, { capture: true, signal });

  terminal.parser.registerOscHandler(CLIPBOARD_OSC, (request) => {
    const text = withoutControls(decode(request.slice(request.indexOf(';') + 1)));
    if (!text) return true;
    const copy = (): Promise<void> => navigator.clipboard.writeText(text);
    const offer = (): void =>
      showToast({
        key: 'copy',
        kind: 'info',
        title: t().terminal.offersCopy,
        body: text.length > PREVIEW_LENGTH ? `${text.slice(0, PREVIEW_LENGTH)}…` : text,
        action: { label: t().terminal.copy, run: copy },
      });
    if (performance.now() - selectedAt < COPY_WINDOW_MS) copy().catch(offer);
    else offer();
    selectedAt = -Infinity;
    return true;
  });
}
