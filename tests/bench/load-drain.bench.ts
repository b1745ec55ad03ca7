import assert from 'node:assert/strict';
import { hostWithFakeCli, readyAgent } from '../support/fake-cli.ts';
import { plainLine, watchAll, writeLog } from '../support/load.ts';
import { mirror } from '../support/mirror.ts';
import { until } from '../support/until.ts';
import { elapsedMs, percentile, report } from './figures.ts';
import { PANEL, startTmux } from './tmux.ts';

const MEGABYTES = 100;
const RUNS = process.env.ELENCO_BENCH_FULL ? 5 : 2;
/** The rest of a panel holds the fake CLI's prompt field. */
const LINES_CHECKED = PANEL.rows - 5;

const host = hostWithFakeCli();

function logOf(lineEnd: string) {
  const { file, lastLine } = writeLog(host.root, MEGABYTES * 1e6, lineEnd);
  const lines = Array.from({ length: LINES_CHECKED }, (_, line) => plainLine(lastLine - LINES_CHECKED + 1 + line));
  return { file, ending: lines.join('\n') };
}
type Log = ReturnType<typeof logOf>;

// The host skips the lines of a plain log that would scroll away unseen. Any other escape makes it parse every byte.
const CASES = [
  ['coloured lines, off screen', '\n', false],
  ['coloured lines, on screen', '\n', true],
  ['coloured lines that each erase to the margin, on screen', '\x1b[K\n', true],
] as const;

// In the background, like tmux's server. The open window keeps it there.
await host.link();
await host.window();

async function elenco({ file, ending }: Log, onScreen: boolean) {
  const window = await host.window();
  const { id: agentId } = await readyAgent(window);
  if (onScreen) await watchAll(window, [agentId]);
  const ms = await elapsedMs(async () => {
    await window.call('agent.send', { agentId, text: `run: cat ${file}` });
    // The turn ends by a status in the output, so everything before it has been parsed.
    await window.event('notice', ({ notice }) => notice.kind === 'finished');
  });
  const screen = await mirror(await host.window(), agentId);
  await until('the exact final screen', () => screen().join('\n').includes(ending), 5000);
  await window.call('agent.dismiss', { agentIds: [agentId] });
  return ms;
}

async function tmux({ file, ending }: Log, onScreen: boolean) {
  const server = await startTmux(host, 'sh');
  if (onScreen) server.attach().onData(() => {});
  const ms = await elapsedMs(async () => {
    await server.run('send-keys', `cat ${file}; ${server.command} wait-for -S drained`, 'Enter');
    await server.run('wait-for', 'drained');
  });
  assert.ok((await server.run('capture-pane', '-p')).includes(ending));
  await server.stop();
  return ms;
}

try {
  for (const [title, lineEnd, onScreen] of CASES) {
    const log = logOf(lineEnd);
    const times = { elenco: [] as number[], tmux: [] as number[] };
    for (let run = 0; run < RUNS; run++) {
      times.elenco.push(await elenco(log, onScreen));
      times.tmux.push(await tmux(log, onScreen));
    }
    const [ours, theirs] = [times.elenco, times.tmux].map((samples) => (MEGABYTES * 1000) / percentile(samples, 50));
    report(
      `Draining ${MEGABYTES} MB of ${title}, final screen exact`,
      `${ours.toFixed(1)} MB/s, tmux ${theirs.toFixed(1)} MB/s: ${(ours / theirs).toFixed(2)}x, n=${RUNS}`,
      '1.5x tmux, aiming at 2x',
    );
  }
} finally {
  await host.dispose();
}
