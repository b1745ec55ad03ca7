// The host in the background. `elenco serve` runs the same one in the foreground.
import type { Startup } from './reach.ts';
import { runHost } from './run.ts';

const startup: Startup = await runHost({ foreground: false }).then(
  (access) => ({ outcome: access ? 'ready' : 'taken' }),
  (error: Error) => ({ outcome: 'failed', message: error.message }),
);
process.send?.(startup, () => startup.outcome === 'ready' || process.exit(1));
