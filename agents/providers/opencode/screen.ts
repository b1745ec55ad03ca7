/** What opencode's interface shows and its server does not know. */
export interface View {
  /** The prompt field's last row: "Plan · Model Provider · variant". `undefined` while the field is hidden. */
  footer: string | undefined;
  /** The start page, where no conversation is open. */
  isHome: boolean;
  /** The first rows of a menu or a notice. */
  dialog: string[] | undefined;
}

const FIELD_BOTTOM = /╹▀+/;
const LOGO = '█▀▀█ █▀▀█';
const DIALOG_HEADING = /(?<=^| {2})\S+( \S+)* {4,}esc(?= {2}|\s*$)/;
/** Its end is drawn only in colour, so this many rows stand for it. */
const DIALOG_ROWS = 6;
const NO_MODEL = 'No provider selected';

export function readView(lines: string[], cursor: { row: number; column: number }): View {
  const bottom = lines.findLastIndex((line) => FIELD_BOTTOM.test(line));
  const footer = footerAbove(bottom, lines);
  // A reply may hold a row that looks like a heading, but then the cursor stays in the prompt field.
  const inField = cursor.row < bottom && lines.slice(cursor.row, bottom).every((line) => /^\s*┃/.test(line));
  const dialog = footer?.includes(NO_MODEL) ? [footer] : inField ? undefined : dialogRows(lines);
  return { footer, dialog, isHome: lines.some((line) => line.includes(LOGO)) };
}

function dialogRows(lines: string[]): string[] | undefined {
  const top = lines.findIndex((line) => line.includes('  esc') && DIALOG_HEADING.test(line));
  const heading = DIALOG_HEADING.exec(lines[top] ?? '');
  if (!heading) return undefined;
  const rows = lines.slice(top + 1, top + DIALOG_ROWS);
  const right = heading.index + heading[0].length;
  return [heading[0].replace(/esc$/, ''), ...rows.map((line) => line.slice(heading.index, right))];
}

function footerAbove(bottom: number, lines: string[]): string | undefined {
  const edge = FIELD_BOTTOM.exec(lines[bottom] ?? '');
  if (!edge) return undefined;
  // A sidebar may share these rows, and in a narrow panel the footer wraps below its first one.
  const rows = lines.slice(0, bottom).map((line) => line.slice(edge.index + 1, edge.index + edge[0].length).trim());
  const footer = rows[rows.lastIndexOf('') + 1];
  return footer?.includes('·') ? footer : undefined;
}
