/* eslint-disable no-control-regex -- terminal output is made of control characters */

const LINE_END = '\r\n';
/** Anything but text, tabs, line ends and colours. */
const MORE_THAN_TEXT = /[\x00-\x08\x0b\x0c\x0e-\x1a\x1c-\x1f\x7f-\x9f]|\x1b(?!\[[\d;:]*m)/;
const COLOUR = /\x1b\[[\d;:]*m/g;
const RESET = '\x1b[0m';

/** Whether its whole lines only print. The last, unfinished one may hold the start of an escape sequence. */
export const isPlain = (output: string): boolean => !MORE_THAN_TEXT.test(output.slice(0, output.lastIndexOf(LINE_END)));

/**
 * Drops the lines of a plain log that `keptLines` later ones would push out of the scrollback anyway, so that an
 * emulator ends in the same state with less to parse. Output that does anything but print is returned whole.
 */
export function shortenFlood(output: string, keptLines: number): string {
  // The first line may finish an escape sequence begun earlier, and the last may begin one.
  const start = output.indexOf(LINE_END);
  const end = output.lastIndexOf(LINE_END);
  let cut = end;
  for (let line = 0; line < keptLines && cut > start; line++) cut = output.lastIndexOf(LINE_END, cut - 1);
  if (cut <= start || !isPlain(output)) return output;

  const dropped = output.slice(start, cut);
  const coloursInForce = dropped.slice(Math.max(0, dropped.lastIndexOf(RESET))).match(COLOUR) ?? [];
  return output.slice(0, start) + LINE_END + coloursInForce.join('') + output.slice(cut);
}
