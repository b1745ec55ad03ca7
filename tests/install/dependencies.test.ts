import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';

test('the built app imports only packages that an installed copy has', () => {
  const { dependencies, optionalDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  const imported = (readdirSync('dist', { recursive: true }) as string[])
    .filter((file) => file.endsWith('.js') && !file.startsWith('ui'))
    .flatMap((file) => [
      ...readFileSync(join('dist', file), 'utf8').matchAll(
        /(?:^import .*|^} from |\bimport\()"((?:@[\w-]+\/)?\w[\w.-]*)["/]/gm,
      ),
    ])
    .map(([, name]) => name);
  expect(imported).toContain('node-pty');
  expect(imported.filter((name) => !(name in { ...dependencies, ...optionalDependencies }))).toEqual([]);
});

test.each(['arm64', 'x64'])("node-pty's helper for macOS on %s may be executed, or every spawn would fail", (arch) => {
  expect(statSync(`node_modules/node-pty/prebuilds/darwin-${arch}/spawn-helper`).mode & 0o100).not.toBe(0);
});
