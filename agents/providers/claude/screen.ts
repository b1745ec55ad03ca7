import type { InputBox } from '../composer.ts';

const RULE = /^─{3}/;
const SCROLLED = /^─+ ↑ \d+ more/;
const TEXT_COLUMN = 2;
/** The spinner, a tip and a status row may stand between the retry notice and the prompt field. */
const STATUS_ROWS = 6;
/** Past three lines or some 800 characters, a paste reaches the model marked as text the user may not have written. */
const SHORT_PASTE = /[^\n]{1,500}\n?|\n/gu;
/** A paste that ends in the name of an image is replaced by the image. */
const BEFORE_IMAGE_EXTENSION = /(?<=\.)(?=(?:png|jpe?g|gif|webp)\b)/i;

/** The field is the rows between two rules, led by `❯`, or by `!` in shell mode. */
export function findInputBox(lines: string[], cursor: { row: number; column: number }): InputBox | null {
  const top = lines.findLastIndex((line, row) => row < cursor.row && RULE.test(line)) + 1;
  const bottom = lines.findIndex((line, row) => row >= cursor.row && RULE.test(line));
  const rows = lines.slice(top, bottom);
  const mode = SCROLLED.test(lines[top - 1] ?? '') ? 'unseen' : rows[0]?.[0];
  if (top === 0 || bottom <= cursor.row || !['❯', '!', 'unseen'].includes(mode ?? '')) return null;
  return {
    text: rows.map((row) => row.slice(TEXT_COLUMN).trim()).join(''),
    atStart: mode === '❯' && cursor.row === top && cursor.column === TEXT_COLUMN,
  };
}

/** No hook fires while Claude Code retries the API: only the spinner's row says so. */
export function showsRetry(lines: string[]): boolean {
  const field = lines.findLastIndex((line, row) => RULE.test(line) && /^[❯!]/.test(lines[row + 1] ?? ''));
  return lines.slice(Math.max(0, field - STATUS_ROWS), field).some((line) => /· retrying.* · attempt \d/i.test(line));
}

export const showsYesFirst = (lines: string[]): boolean => lines.some((line) => /^\s*(❯ )?1\. Yes\s*$/.test(line));

export function splitIntoPastes(text: string): string[] {
  return (text.match(SHORT_PASTE) ?? []).flatMap((piece) => piece.split(BEFORE_IMAGE_EXTENSION));
}
