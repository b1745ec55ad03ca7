import { readdirSync, readFileSync } from 'node:fs';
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
