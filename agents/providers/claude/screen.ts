import type { InputBox } from '../composer.ts';

const RULE = /^─{3}/;
const SCROLLED = /^─+ ↑ \d+ more/;
const TEXT_COLUMN = 2;
/** Past three lines or some 800 characters, a paste reaches the model marked as text the user may not have written. */
const SHORT_PASTE = /[^\n]{1,350}\n?|\n/gu;
/** A paste that ends in the name of an image is replaced by the image. */
const BEFORE_IMAGE_EXTENSION = /(?<=\.)(?=(?:png|jpe?g|gif|webp)\b)/i;

/** The field is the rows between two rules, led by `❯`, or by `!` in shell mode. */
export function findInputBox(lines: string[], cursor: { row: number; column: number }): InputBox | null {
  const top = lines.findLastIndex((line, row) => row < cursor.row && RULE.test(line)) + 1;
  const bottom = lines.findIndex((line, row) => row >= cursor.row && RULE.test(line));
  const rows = lines.slice(top, bottom);
  // A long text scrolls its first row out of the field, or off the screen.
  const isScrolled = top > 0 ? SCROLLED.test(lines[top - 1] ?? '') : rows.every((row) => /^( {2}[^❯]*)?$/.test(row));
  const mode = isScrolled ? '' : rows[0]?.[0];
  if (bottom <= cursor.row || !(isScrolled || (top > 0 && (mode === '❯' || mode === '!')))) return null;
  return {
    text: rows.map((row) => row.slice(TEXT_COLUMN).trim()).join(''),
    atStart: mode === '❯' && cursor.row === top && cursor.column === TEXT_COLUMN,
  };
}

/** The last row above the prompt field that starts with the spinner or with the star it comes to rest on. */
function spinnerRow(lines: string[]): string {
  const field = lines.findLastIndex((line, row) => RULE.test(line) && /^[❯!]/.test(lines[row + 1] ?? ''));
  return lines.slice(0, Math.max(0, field)).findLast((line) => /^[·*✢✳✶✻✽] /.test(line)) ?? '';
}

/** No hook fires while Claude Code retries the API. */
export const showsRetry = (lines: string[]): boolean => /· retrying.* · attempt \d/i.test(spinnerRow(lines));

export const showsWaitForSubagents = (lines: string[]): boolean => /Waiting for \d+ background/.test(spinnerRow(lines));

export const showsYesFirst = (lines: string[]): boolean => lines.some((line) => /^\s*(❯ )?1\. Yes\s*$/.test(line));

export function splitIntoPastes(text: string): string[] {
  return (text.match(SHORT_PASTE) ?? []).flatMap((piece) => piece.split(BEFORE_IMAGE_EXTENSION));
}
