import { afterAll, expect, test } from '@jest/globals';
import { TestHost } from '../../support/host.ts';

const host = new TestHost();
afterAll(() => host.dispose());

const roster = [{ name: 'Ícaro', state: 'stored' }];
const line = JSON.stringify({ text: 'chama o icaro de volta', roster });
const summon = { intents: [{ type: 'summon', agents: ['Ícaro'] }] };

async function parse(input: string | Buffer) {
  const { status, stdout, stderr } = await host.run(['parse'], { input });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout
    .split('\n')
    .slice(0, -1)
    .map((answer) => JSON.parse(answer));
}

test('a byte-order mark, CRLF, blank lines, nulls, unknown fields and no last newline change nothing', async () => {
  const loose = JSON.stringify({ id: 7, text: 'chama o icaro de volta', audio: null, selected: null, roster });
  expect(await parse(`\ufeff${line}\r\n\r\n  \n${loose}\r\n${line}`)).toEqual([summon, summon, summon]);
});

test('`selected` and `language` reach the parser, and a line separator inside a text stays text', async () => {
  const lines = [
    { text: 'bring him back', language: 'en-US', selected: 'Ícaro', roster },
    { text: 'Ícaro, leia\u2028isto', roster },
    { text: '', roster: [] },
  ];
  expect(await parse(lines.map((entry) => JSON.stringify(entry)).join('\n'))).toEqual([
    summon,
    { intents: [{ type: 'send', agents: ['Ícaro'], text: 'leia\u2028isto' }] },
    { intents: [] },
  ]);
});

test('each bad line gets an error that names the line and the cause, and the run goes on', async () => {
  const bad: [string | Buffer, string][] = [
    ['abre um agente', 'not JSON'],
    ['[]', 'not a JSON object'],
    ['{"roster": []}', 'either "text" or "audio"'],
    ['{"text": "a", "audio": "a.wav", "roster": []}', 'either "text" or "audio"'],
    ['{"text": 5, "roster": []}', 'text:'],
    ['{"text": "a"}', 'roster:'],
    ['{"text": "a", "roster": [{"name": "Zeus", "state": "busy"}]}', 'roster.0.state:'],
    ['{"text": "a", "roster": [], "language": "fr"}', 'language:'],
    [Buffer.from(line, 'latin1'), 'not UTF-8'],
    ['['.repeat(400_000), 'not JSON'],
    ['x'.repeat(5_000_000), 'over 1048576 bytes'],
  ];
  const input = Buffer.concat([...bad.flatMap(([bytes]) => [bytes, '\n']), line].map((part) => Buffer.from(part)));
  expect(await parse(input)).toEqual([
    ...bad.map(([, cause], index) => ({ error: expect.stringMatching(`^line ${index + 1}: .*${cause}`) })),
    summon,
  ]);
});

test('a line is answered before the input ends, and no host or file comes of it', async () => {
  const child = host.spawn(['parse']);
  child.stdin.write(`${line}\n`);
  const { value } = await child.stdout[Symbol.asyncIterator]().next();
  child.stdin.end();
  expect(JSON.parse(value)).toEqual(summon);
  expect(() => host.address).toThrow('ENOENT');
});
