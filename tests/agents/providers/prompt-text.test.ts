import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { splitIntoPastes } from '../../../agents/providers/claude/screen.ts';
import { asTypedPrompt } from '../../../agents/providers/prompt-text.ts';
import { writeFile } from '../../support/clis/write-file.ts';

const home = mkdtempSync(join(tmpdir(), 'elenco-prompt-'));
for (const file of ['key.txt', 'project/ação.md', 'project/my notes.md']) writeFile(join(home, file), '');
afterAll(() => rmSync(home, { recursive: true }));

const typed = (text: string) =>
  asTypedPrompt(text, { executable: '', cwd: join(home, 'project'), env: { HOME: home } });

test.each([
  'rode os testes',
  'exit the loop early',
  'escreva para ana@example.com hoje',
  'atualize @types/node e o @Override de novo',
  'a @ b',
  'primeira\n!segunda\n/terceira linha',
  'família 👨‍👩‍👧, coração ❤️, tecla 1️⃣ e 👍🏽',
])('%j is typed as it is', (text) => expect(typed(text)).toBe(text));

test.each([
  ['!rm -rf build', ' !rm -rf build'],
  ['\u200b!ls', ' !ls'],
  ['/clear agora', '> /clear agora'],
  [' \n/clear agora', '>  \n/clear agora'],
  ['\x1b[0m/clear agora', '> /clear agora'],
  ['Quit', '> Quit'],
  ['fim\\', 'fim\\ '],
  ['fale com @alguem', 'fale com @alguem '],
  ['um\r\ndois\rtrês', 'um\ndois\ntrês'],
  ['veja @~/key.txt, por favor', 'veja ＠~/key.txt, por favor'],
  ['veja (@../key.txt#L1-2) já', 'veja (＠../key.txt#L1-2) já'],
  ['veja @ ação.md já', 'veja ＠ ação.md já'],
  ['veja @"my notes.md" já', 'veja ＠"my notes.md" já'],
])('%j is typed as %j', (text, expected) => expect(typed(text)).toBe(expected));

const hostile = fc.string({
  unit: fc.constantFrom('\x1b', '[201~', '\r', '\n', '\x03', '\x9b', '!', '/', ' ', '\u200b', 'a'),
});

test('no text keeps a control key or starts as a command', async () => {
  await fc.assert(
    fc.property(hostile, (text) => !/[^\P{Cc}\n\t]|^!|^\s*\//u.test(typed(text))),
    { seed: 1, numRuns: 2000 },
  );
});

test("Claude Code's pastes add up to the text, each short and with whole characters", async () => {
  const text = fc.string({ unit: fc.constantFrom('😀'.repeat(333), 'á', '\n', 'foto.png', ' ') });
  await fc.assert(
    fc.property(text, (text) => {
      const pastes = splitIntoPastes(text);
      expect(pastes.join('')).toBe(text);
      for (const paste of pastes)
        expect(paste.length < 800 && !/^$|\p{Surrogate}|\n[^]|\.png$/u.test(paste)).toBe(true);
    }),
    { seed: 1 },
  );
});
