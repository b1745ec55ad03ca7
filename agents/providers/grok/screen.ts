import type { Question } from '../../types.ts';
import type { InputBox } from '../composer.ts';

/** The dialog that takes the prompt field's place, for a permission or a question. */
export interface Card {
  /** `screen` when the panel is too low to show the row that approves once. */
  kind: Question['kind'];
  text: string;
  /** The key of an option depends on what else is offered, so it is always read from here. */
  options: { key: string; label: string }[];
}

const STATUS_ROW = /^\s{0,4}[\u2800-\u28ff◆] .*\[stop\]\s*$/;
const CARD_ROW = /^\s{0,3}┃(.*?)█?\s*$/;
const OPTION = /^(\w) \([●○]\) (.+?)(?:\s{2}|$)/;
export const OWN_WORDS_KEY = 'z';
/** The other rows that start with "Yes" approve for good, and the first one turns permissions off. */
const APPROVE_ONCE = /^Yes(, proceed|, \w+ once)?$/;
const SUBAGENTS_ROW = /^\s{0,4}[○◎◉] .*\d subagents?\b.* still running/;
const REJECT = /^No, reject \(/;
const SCOPE_HINT = /^← →/;

/** The last row lists the keys that work now, which tells where the focus is. */
const hints = (lines: string[]): string => lines.findLast((line) => line.trim() !== '') ?? '';

/** A click or Tab has moved the focus to the conversation, and Tab brings it back. */
export const isScrollbackFocused = (lines: string[]): boolean =>
  /\bSpace:(prompt|permission|question)/.test(hints(lines));
export const isCardFocused = (lines: string[]): boolean => hints(lines).includes('Tab:next');
export const isTypingInCard = (lines: string[]): boolean => hints(lines).includes('Esc:back');

/** Read from the status row, because the title may keep its spinner for long after a turn has ended. */
export function findActivity(lines: string[]): 'working' | 'retrying' | null {
  const status = lines.findLast((line) => STATUS_ROW.test(line));
  return status ? (status.includes('Retrying (') ? 'retrying' : 'working') : null;
}

export const showsSubagents = (lines: string[]): boolean => lines.some((line) => SUBAGENTS_ROW.test(line));

export function findInputBox(lines: string[], cursor: { row: number; column: number }): InputBox | null {
  const top = lines.findLastIndex((line) => /^\s{0,3}╭─/.test(line)) + 1;
  const bottom = lines.findLastIndex((line) => /^\s{0,3}╰─/.test(line));
  const [, lead = '', mode] = /^(\s*│ (\S) )/.exec(lines[top] ?? '') ?? [];
  const rows = lines.slice(top, bottom);
  const isCovered = rows.some((row) => /[┌└]─{8}/.test(row));
  if (top === 0 || cursor.row < top || cursor.row >= bottom || isCovered || isScrollbackFocused(lines)) return null;
  return {
    text: rows.map((row) => row.slice(lead.length, row.lastIndexOf('│')).trim()).join(''),
    atStart: mode === '❯' && cursor.row === top && cursor.column === lead.length,
  };
}

export function findCard(lines: string[]): Card | null {
  const bottom = lines.findLastIndex((line) => CARD_ROW.test(line));
  // With the prompt field below it, this is only text in the conversation.
  if (bottom < 0 || lines.slice(bottom).some((line) => /^\s{0,3}╰─/.test(line))) return null;
  const top = lines.findLastIndex((line, row) => row < bottom && !CARD_ROW.test(line)) + 1;
  const rows = lines.slice(top, bottom + 1).map((line) => CARD_ROW.exec(line)?.[1]?.trim() ?? '');
  const options = rows.flatMap((row) => {
    const [, key, label] = OPTION.exec(row) ?? [];
    return key && label ? [{ key, label }] : [];
  });
  if (options.length === 0) return null;
  const heading = rows.slice(
    0,
    rows.findIndex((row) => OPTION.test(row)),
  );
  const isPermission = /next option|:permission/.test(hints(lines)) || options.some(({ label }) => REJECT.test(label));
  return {
    kind: !isPermission ? 'question' : options.some(({ label }) => APPROVE_ONCE.test(label)) ? 'permission' : 'screen',
    text: heading.filter((row) => row !== '' && !SCOPE_HINT.test(row)).join('\n'),
    options: options.filter(({ key }) => key !== OWN_WORDS_KEY),
  };
}

export function permissionKey({ options }: Card, approved: boolean): string | undefined {
  return options.find(({ label }) => (approved ? APPROVE_ONCE : REJECT).test(label))?.key;
}
