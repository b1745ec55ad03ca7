import { agentsRunning, steadyPrinter, watchAll } from '../support/load.ts';
import { percentile, report } from './figures.ts';
import { listeningHost, timeKeyRelease } from './listening/latency.ts';

const RELEASED_AFTER_MS = 150;

const { host, talker } = await listeningHost();
try {
  const idle = await timeKeyRelease(talker, RELEASED_AFTER_MS, 'Key release to action, idle');
  await watchAll(talker.window, await agentsRunning(talker.window, Array(29).fill(steadyPrinter(host.root))));
  const loaded = await timeKeyRelease(
    talker,
    RELEASED_AFTER_MS,
    'The same while 29 agents print 100 KB/s, all on screen',
  );
  report('Ratio of the medians', `${(percentile(loaded, 50) / percentile(idle, 50)).toFixed(2)}x`, '1.5x');
} finally {
  await host.dispose();
}
