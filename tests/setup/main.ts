import { readdirSync } from 'node:fs';

// Each `install-*.ts` fetches one thing the tests need, while the network is still reachable, and skips what it has.
for (const file of readdirSync(import.meta.dirname).filter((name) => name.startsWith('install-'))) {
  await import(`./${file}`);
}
