import { listeningHost, timeKeyRelease } from './listening/latency.ts';

const TARGET = 'p50 150 ms, p95 300 ms';

const { host, talker } = await listeningHost();
try {
  // How long people keep the key down after their last word decides how much of the decode is already done.
  for (const afterMs of [0, 150, 300]) {
    await timeKeyRelease(talker, afterMs, `key release to action, released ${afterMs} ms after the last sound`, TARGET);
  }
} finally {
  await host.dispose();
}
