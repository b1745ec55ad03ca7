import type { Terminal } from '@xterm/headless';

const CURSOR_SHOWN = 25;
const SGR_MOUSE = 1006;

/** Follows the modes that the serialize addon leaves out, and returns a function that writes them again. */
export function trackLostModes(emulator: Terminal): () => string {
  const modes = new Map<number, 'h' | 'l'>();
  for (const final of ['h', 'l'] as const) {
    emulator.parser.registerCsiHandler({ prefix: '?', final }, (parameters) => {
      for (const mode of [CURSOR_SHOWN, SGR_MOUSE]) if (parameters.includes(mode)) modes.set(mode, final);
      return false;
    });
  }
  emulator.parser.registerEscHandler({ final: 'c' }, () => {
    modes.clear();
    return false;
  });
  return () => [...modes].map(([mode, final]) => `\x1b[?${mode}${final}`).join('');
}
