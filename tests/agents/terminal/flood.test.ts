import { expect, test } from '@jest/globals';
import serialize from '@xterm/addon-serialize';
import xterm from '@xterm/headless';
import * as fc from 'fast-check';
import { OutputFeed } from '../../../agents/terminal/output-feed.ts';
import { shortenFlood } from '../../../agents/terminal/shorten-flood.ts';
import { colouredLine } from '../../support/load.ts';

const [ROWS, SCROLLBACK] = [4, 5];

function emulator(cols = 12) {
  const terminal = new xterm.Terminal({
    cols,
    rows: ROWS,
    scrollback: SCROLLBACK,
    allowProposedApi: true,
    logLevel: 'off',
  });
  const serializer = new serialize.SerializeAddon();
  terminal.loadAddon(serializer);
  return { terminal, state: () => serializer.serialize() };
}

async function stateAfter(output: string, cols?: number) {
  const { terminal, state } = emulator(cols);
  await new Promise<void>((resolve) => terminal.write(output, resolve));
  return state();
}

const colours = ['0', '', '1', '22', '31', '39', '44', '38;5;0', '38:2::1:2:3', '0;7'].map((code) => `\x1b[${code}m`);
const plain = fc.constantFrom('a', 'ação longa demais', '漢', '🙂', '\t', '\r', '\n', ...colours);
const lines = fc.array(
  fc.array(plain, { maxLength: 4 }).map((parts) => `${parts.join('')}\r\n`),
  { minLength: 10, maxLength: 40 },
);
const control = fc.constantFrom('', '', '', '\x1b[H', '\x1b[3A', '\x1b[?1049h', '\x1b7', '\x0e', '\x1b]0;título\x07');

test('a shortened flood leaves the same screen, scrollback, cursor and colours as the whole one', async () => {
  let shortened = 0;
  const property = fc.property(control, lines, control, lines, fc.nat(20), async (a, first, b, second, split) => {
    const whole = `antes\r\n${a}${first.join('')}${b}${second.join('')}fim`;
    // What came before `at` has been parsed, and may end inside an escape sequence.
    const at = 'antes\r\n'.length + split;
    const short = whole.slice(0, at) + shortenFlood(whole.slice(at), SCROLLBACK + 2 * ROWS + 1);
    if (short !== whole) shortened++;
    expect(await stateAfter(short)).toBe(await stateAfter(whole));
  });
  await fc.assert(property, { seed: 8, numRuns: 400 });
  expect(shortened).toBeGreaterThan(50);
});

test.each([
  ['a plain log is mostly skipped', '', '', true],
  ['a log that erases as it goes is parsed whole', '', '\x1b[K', false],
  ['a log under a scrolling region is parsed whole', '\x1b[1;2r\x1b[4H', '', false],
])('%s, with a bounded backlog and the exact final screen', async (_what, opening, eachLine, skips) => {
  const output = opening + Array.from({ length: 25_000 }, (_, line) => `${colouredLine(line)}${eachLine}\r\n`).join('');
  const { terminal, state } = emulator(100);
  let [read, parsed, paused] = [0, 0, false];
  const feed = new OutputFeed({ pause: () => (paused = true), resume: () => (paused = false) }, terminal, (data) => {
    parsed += data.length;
  });
  while (read < output.length) {
    const before = read - parsed;
    for (; !paused && read < output.length; read += 4096) feed.push(output.slice(read, read + 4096));
    expect(read - parsed - before).toBeLessThan(1.2e6);
    await new Promise((resolve) => setImmediate(resolve));
  }
  await feed.parsed();
  expect(state()).toBe(await stateAfter(output, 100));
  expect(skips ? parsed < output.length / 2 : parsed === output.length).toBe(true);
});
