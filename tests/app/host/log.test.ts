import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { Log } from '../../../app/host/log.ts';

// The rotation library tests Node's own errors with `instanceof`, and they come from outside Jest's sandbox.
Object.defineProperty(Error, Symbol.hasInstance, { value: Error.isError });

let folder: string;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'elenco-log-'))));
afterEach(() => rmSync(folder, { recursive: true }));

test('the log rotates, and keeps a few files however much is written', async () => {
  const log = new Log(folder);
  for (let line = 0; line < 70; line++) log.info('x'.repeat(100_000));
  await log.close();
  expect(readdirSync(folder).sort()).toEqual(['host.log', 'host.log.1', 'host.log.2', 'host.log.3']);
});

test('an error is logged by kind and place, without the text it may quote', async () => {
  const log = new Log(folder);
  log.error('a command failed', new SyntaxError('cannot read "a senha\n    at é 1234"'));
  await log.close();
  const written = readFileSync(join(folder, 'host.log'), 'utf8');
  expect(written).toMatch(/a command failed: SyntaxError[^]*log\.test\.ts/);
  expect(written).not.toMatch(/senha|é 1234/);
});
