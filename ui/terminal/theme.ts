import type { ITheme } from '@xterm/xterm';

const PALETTE: ITheme = {
  black: '#2a2a30',
  red: '#ff8a80',
  green: '#62cb95',
  yellow: '#f0c674',
  blue: '#74aefc',
  magenta: '#c9a2ff',
  cyan: '#6fd3dc',
  white: '#cfcdd6',
  brightBlack: '#85838f',
  brightRed: '#ffaba3',
  brightGreen: '#8fe0b5',
  brightYellow: '#f8db9c',
  brightBlue: '#a0c8ff',
  brightMagenta: '#dcc2ff',
  brightCyan: '#9ee6ec',
  brightWhite: '#ffffff',
  selectionBackground: '#a79dff4d',
};

/** xterm cannot read CSS variables, so the tokens reach it through the element's computed colours. */
export function terminalTheme(element: Element): ITheme {
  const { color, backgroundColor } = getComputedStyle(element);
  return {
    ...PALETTE,
    foreground: color,
    cursor: color,
    background: backgroundColor,
    cursorAccent: backgroundColor,
  };
}
