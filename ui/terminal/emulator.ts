import { Unicode11Addon } from '@xterm/addon-unicode11';
import { WebLinksAddon } from '@xterm/addon-web-links';
import { Terminal, type IFunctionIdentifier } from '@xterm/xterm';

const TERMINAL_FONT = {
  fontSize: 13,
  fontFamily: "'JetBrains Mono Variable', ui-monospace, Menlo, Consolas, monospace, 'Terminal Symbols'",
};

/** xterm measures its cells once, so these have to be there before the first terminal. */
export const terminalFonts = document.fonts.load(`${TERMINAL_FONT.fontSize}px ${TERMINAL_FONT.fontFamily}`, 'W⎿⏸');

/** Device attributes, status reports and mode requests. */
const CSI_QUERIES: IFunctionIdentifier[] = [
  { final: 'c' },
  { prefix: '>', final: 'c' },
  { final: 'n' },
  { prefix: '?', final: 'n' },
  { intermediates: '$', final: 'p' },
  { prefix: '?', intermediates: '$', final: 'p' },
];
const COLOUR_OSCS = [4, 10, 11, 12];

/** An xterm that only draws. It keeps the DOM renderer, since Chromium has WebGL contexts for only 16 terminals. */
export function createEmulator(): Terminal {
  const terminal = new Terminal({
    ...TERMINAL_FONT,
    // As many lines as the host keeps: it may skip older ones in a flood.
    scrollback: 2000,
    allowProposedApi: true,
    // As in VS Code, so that no CLI's choice of colours is unreadable.
    minimumContrastRatio: 4.5,
    macOptionClickForcesSelection: true,
    linkHandler: { activate: openLink },
  });
  terminal.loadAddon(new Unicode11Addon());
  terminal.unicode.activeVersion = '11';
  terminal.loadAddon(new WebLinksAddon(openLink));

  // The host's emulator answers these. A second answer would be typed into the agent's prompt.
  for (const query of CSI_QUERIES) terminal.parser.registerCsiHandler(query, () => true);
  terminal.parser.registerDcsHandler({ intermediates: '$', final: 'q' }, () => true);
  for (const code of COLOUR_OSCS) terminal.parser.registerOscHandler(code, (data) => data.includes('?'));
  return terminal;
}

function openLink(event: MouseEvent, address: string): void {
  if (event.button === 0 && /^https?:\/\//i.test(address)) open(address, '_blank', 'noopener,noreferrer');
}
