import { expect, test } from '@jest/globals';
import { readDiff } from '../../../ui/dialogs/diff.ts';

const EDITED = 'diff --git a/a.sql b/a.sql\n--- a/a.sql\n+++ b/a.sql\n@@ -4,2 +4,2 @@\n keep\n--- old comment\n+new\n';
const ACCENTED = String.raw`"b/a\303\247\303\243o.ts"`;

test('lines get their kind and their number in the new file, also a removed line that looks like a header', () => {
  expect(readDiff(EDITED)[0].lines.slice(1)).toEqual([
    { kind: 'same', number: 4, text: ' keep' },
    { kind: 'removed', text: '--- old comment' },
    { kind: 'added', number: 5, text: '+new' },
  ]);
});

test('deleted files, and names with spaces or accents, keep the path that the file list shows', () => {
  const diff = [
    'diff --git a/gone b/gone\n--- a/gone\n+++ /dev/null\n@@ -1 +0,0 @@\n-x\n',
    'diff --git a/my file b/my file\n--- a/my file\t\n+++ b/my file\t\n@@ -1 +1 @@\n-x\n+y\n',
    `diff --git ${ACCENTED.replace('b/', 'a/')} ${ACCENTED}\n--- /dev/null\n+++ ${ACCENTED}\n@@ -0,0 +1 @@\n+x\n`,
  ];
  expect(readDiff(diff.join('')).map(({ path }) => path)).toEqual(['gone', 'my file', 'ação.ts']);
});

test('a diff cut in the middle of a file keeps the files before it', () => {
  expect(readDiff(`${EDITED}diff --git a/b b/b\n--- a/b\n+++ b/b\n@@ -1,9 +1,9 @@\n one\n-tw`)[0].path).toBe('a.sql');
});
