/** What opencode's interface shows and its server does not know. */
export interface View {
  /** The prompt field's last row: "Plan · Model Provider · variant". `undefined` while the field is hidden. */
  footer: string | undefined;
  /** The start page, where no conversation is open. */
  isHome: boolean;
  /** The rows of a menu or a notice, from its heading down. */
  dialog: string[] | undefined;
}

const FIELD_BOTTOM = /╹▀+/;
const LOGO = '█▀▀█ █▀▀█';
const DIALOG_HEADING = /^[^┃]*\S {4,}esc( {2,}|\s*$)/;
const NO_MODEL = 'No provider selected';

export function readView(lines: string[]): View {
  const footer = footerOf(lines);
  const heading = lines.findIndex((line) => DIALOG_HEADING.test(line));
  const dialog = heading >= 0 ? lines.slice(heading) : footer?.includes(NO_MODEL) ? [footer] : undefined;
  return { footer, dialog, isHome: lines.some((line) => line.includes(LOGO)) };
}

function footerOf(lines: string[]): string | undefined {
  const bottom = lines.findLastIndex((line) => FIELD_BOTTOM.test(line));
  const edge = FIELD_BOTTOM.exec(lines[bottom] ?? '');
  if (!edge) return undefined;
  // A sidebar may share these rows, and in a narrow panel the footer wraps below its first one.
  const rows = lines.slice(0, bottom).map((line) => line.slice(edge.index + 1, edge.index + edge[0].length).trim());
  const footer = rows[rows.lastIndexOf('') + 1];
  return footer?.includes('·') ? footer : undefined;
}
