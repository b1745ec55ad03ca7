import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readyAgent } from './fake-cli.ts';
import type { TestWindow } from './test-window.ts';

const WORDS = 'compiled módulo src/pagamento.ts ok warning 42ms passed ✓ resolving dependency graph'.split(' ');

/** A line of a build log, as it shows: some 70 characters, so that it fits a default panel. */
export const plainLine = (number: number) =>
  [number, ...Array.from({ length: 7 }, (_, word) => WORDS[(number * 7 + word * 5) % WORDS.length])].join(' ');

/** The same line with a colour on every other word. */
export const colouredLine = (number: number) =>
  plainLine(number)
    .split(' ')
    .map((word, index) =>
      index % 2 ? word : `\x1b[${index % 4 ? '1;3' : '38;5;1'}${(number + index) % 8}m${word}\x1b[0m`,
    )
    .join(' ');

/** Writes coloured lines up to this size, and returns the file and the number of its last line. */
export function writeLog(folder: string, bytes: number, lineEnd = '\n') {
  const lines: string[] = [];
  for (let size = 0; size < bytes; size += Buffer.byteLength(lines.at(-1)!))
    lines.push(colouredLine(lines.length) + lineEnd);
  const file = join(folder, `log-${bytes}`);
  writeFileSync(file, lines.join(''));
  return { file, lastLine: lines.length - 1 };
}

/** A shell command that prints 100 KB of coloured lines a second, in 50 writes. */
export function steadyPrinter(folder: string) {
  const script = join(folder, 'printer.cjs');
  const read = `const piece = require('fs').readFileSync(${JSON.stringify(writeLog(folder, 2000).file)});`;
  writeFileSync(script, `${read} setInterval(() => require('fs').writeSync(1, piece), 20);`);
  return `node ${script}`;
}

/** Starts agents of the fake CLI that each run a shell command, and returns their ids. */
export async function agentsRunning(window: TestWindow, commands: string[]) {
  const ids = [];
  for (const command of commands) {
    const { id, name } = await readyAgent(window);
    await window.call('agent.send', { agentId: id, text: `run: ${command}` });
    await window.agent(name, 'working');
    ids.push(id);
  }
  return ids;
}

/** Watches the agents' terminals as a window with no drawing to do would. */
export async function watchAll(window: TestWindow, agentIds: string[]) {
  window.on('event', (event) => {
    if (event.type !== 'output' || !agentIds.includes(event.agentId)) return;
    const params = { agentId: event.agentId, length: event.data.length };
    window.socket.send(JSON.stringify({ method: 'terminal.ack', params }));
  });
  for (const agentId of agentIds) await window.call('terminal.watch', { agentId });
}
