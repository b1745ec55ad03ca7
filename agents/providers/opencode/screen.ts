import { squeezed } from '../squeezed.ts';

/** The prompt field's last row, "Plan · Model Provider · variant", each part `squeezed`. */
export interface Footer {
  agent: string;
  model: string;
  variant: string;
}

/** What opencode's interface shows and its server does not know. */
export interface View {
  /** `undefined` while the prompt field is hidden. */
  footer: Footer | undefined;
  showsReply: boolean;
  /** The start page, where no conversation is open. */
  isHome: boolean;
  /** The first rows of a menu or a notice. */
  dialog: string[] | undefined;
}

const FIELD_BOTTOM = /╹▀+/;
const LOGO = '█▀▀█ █▀▀█';
const REPLY_MARK = '▣';
const DIALOG_HEADING = /(?<=^| {2})\S+( \S+)* {4,}esc(?= {2}|\s*$)/;
/** Its end is drawn only in colour, so this many rows stand for it. */
const DIALOG_ROWS = 6;
const NO_MODEL = 'No provider selected';

export function readView(lines: string[], cursor: { row: number; column: number }): View {
  const bottom = lines.findLastIndex((line) => FIELD_BOTTOM.test(line));
  const footer = footerAbove(bottom, lines);
  // A reply may hold a row that looks like a heading, but then the cursor stays in the prompt field.
  const inField = cursor.row < bottom && lines.slice(cursor.row, bottom).every((line) => /^\s*┃/.test(line));
  const dialog = footer?.model.startsWith(squeezed(NO_MODEL)) ? [NO_MODEL] : inField ? undefined : dialogRows(lines);
  const shows = (mark: string): boolean => lines.some((line) => line.includes(mark));
  const showsReply = shows(REPLY_MARK);
  // The logo is also printed on quitting, and a reply may quote it.
  return { footer, dialog, showsReply, isHome: footer !== undefined && !showsReply && shows(LOGO) };
}

function dialogRows(lines: string[]): string[] | undefined {
  const top = lines.findIndex((line) => line.includes('  esc') && DIALOG_HEADING.test(line));
  const heading = DIALOG_HEADING.exec(lines[top] ?? '');
  if (!heading) return undefined;
  const rows = lines.slice(top + 1, top + DIALOG_ROWS);
  const right = heading.index + heading[0].length;
  return [heading[0].replace(/esc$/, ''), ...rows.map((line) => line.slice(heading.index, right))];
}

function footerAbove(bottom: number, lines: string[]): Footer | undefined {
  const edge = FIELD_BOTTOM.exec(lines[bottom] ?? '');
  if (!edge) return undefined;
  // A sidebar may share these rows.
  const rows = lines.slice(0, bottom).map((line) => line.slice(edge.index + 1, edge.index + edge[0].length).trimEnd());
  const end = rows.findLastIndex((row) => row !== '') + 1;
  const block = rows.slice(rows.slice(0, end).lastIndexOf('') + 1, end);
  const dots = [...(block[0] ?? '').matchAll(/·/g)].map(({ index }) => index);
  if (dots.length === 0) return undefined;
  // In a narrow panel each part wraps inside its own column, even in the middle of a word.
  const [agent = '', model = '', variant = ''] = [-1, ...dots].map((dot, part) =>
    squeezed(block.map((row) => row.slice(dot + 1, dots[part])).join('')),
  );
  return { agent, model, variant };
}
