import type { ITheme } from '@xterm/xterm';

const DARK: ITheme = {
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

const LIGHT: ITheme = {
  black: '#1d1c21',
  red: '#bd2c2c',
  green: '#17744a',
  yellow: '#865300',
  blue: '#1c62c9',
  magenta: '#8340c4',
  cyan: '#0d7280',
  white: '#d9d7d2',
  brightBlack: '#65636d',
  brightRed: '#d43f3f',
  brightGreen: '#1f8a59',
  brightYellow: '#a06a08',
  brightBlue: '#3277dd',
  brightMagenta: '#9857d6',
  brightCyan: '#158797',
  brightWhite: '#ffffff',
  selectionBackground: '#5b4bd633',
};

/** xterm cannot read CSS variables, so the tokens reach it through the element's computed colours. */
export function terminalTheme(element: Element, isDark: boolean): ITheme {
  const { color, backgroundColor } = getComputedStyle(element);
  return {
    ...(isDark ? DARK : LIGHT),
    foreground: color,
    cursor: color,
    background: backgroundColor,
    cursorAccent: backgroundColor,
  };
}
