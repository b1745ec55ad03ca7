import { parsePatch, type StructuredPatchHunk } from 'diff';

export interface DiffLine {
  kind: 'hunk' | 'added' | 'removed' | 'same';
  /** In the new file. */
  number?: number;
  text: string;
}

export interface FileDiff {
  path: string;
  lines: DiffLine[];
}

export function readDiff(diff: string): FileDiff[] {
  return diff.split(/^(?=diff --git )/m).flatMap((section) => {
    try {
      return parsePatch(section).map(({ oldFileName = '', newFileName = '', hunks }) => ({
        path: (newFileName === '/dev/null' ? oldFileName : newFileName).replace(/^[ab]\//, ''),
        lines: hunks.flatMap(hunkLines),
      }));
    } catch {
      // A diff that the host cut short ends in the middle of a file.
      return [];
    }
  });
}

function hunkLines({ oldStart, oldLines, newStart, newLines, lines }: StructuredPatchHunk): DiffLine[] {
  let number = newStart;
  const body = lines
    .filter((text) => !text.startsWith('\\'))
    .map((text): DiffLine =>
      text.startsWith('-')
        ? { kind: 'removed', text }
        : { kind: text.startsWith('+') ? 'added' : 'same', number: number++, text },
    );
  return [{ kind: 'hunk', text: `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@` }, ...body];
}
