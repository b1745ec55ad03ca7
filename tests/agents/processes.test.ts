import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterEach, expect, test } from '@jest/globals';
import type { Provider } from '../../agents/providers/provider.ts';
import { startCast, type Cast } from '../support/cast.ts';
import { until } from '../support/until.ts';

let cast: Cast | undefined;
afterEach(async () => {
  await cast?.stop();
  cast = undefined;
});

/** A shell script in a real pty, standing for a CLI that misbehaves. */
async function runScript(script: string, env = {}) {
  const shell: Provider = {
    ...{ id: 'claude', command: 'sh', npmPackage: '', accountVariable: 'ACCOUNT', parentMarkers: /^PARENT_/ },
    healthUrl: () => null,
    hasConversation: async () => false,
    launch: async (request) => ({
      args: ['-c', script],
      env: {},
      attach: (screen) => screen.onChange(() => request.emit({ type: 'idle' })),
      onHook: async () => ({}),
      send: async () => 'not-now',
      answer: async () => false,
      interrupt: async () => {},
      close() {},
    }),
  };
  const started = (cast = await startCast({ env: { PATH: '/usr/bin:/bin', ...env }, providers: [shell] }));
  const { id } = await started.manager.create(started.project.id);
  const shows = (text: string) => until(text, async () => (await started.screen(id)).includes(text));
  return { ...started, id, shows };
}

function isRunning(pid: string) {
  return existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
}

(process.platform === 'linux' ? test : test.skip)(
  'dismissing ends children that detached, lost their parent, cleared their environment or ignore SIGTERM',
  async () => {
    const { manager, folder, id, shows } = await runScript(`
      (setsid sleep 600 & echo $! >> pids)
      setsid env -i sleep 600 & echo $! >> pids
      trap '' TERM HUP; sleep 600 & echo $! $$ >> pids
      echo started; wait`);
    await shows('started');
    const pids = readFileSync(join(folder, 'pids'), 'utf8').trim().split(/\s+/);
    expect(pids.filter(isRunning)).toHaveLength(4);
    await manager.dismiss(id);
    expect(pids.filter(isRunning)).toEqual([]);
    expect(manager.terminals.count).toBe(0);
  },
);

test('a CLI that dies on start is exited, with its last words, and can be started again', async () => {
  const { manager, id, untilState, notices } = await runScript(
    '[ -e once ] && echo ok && exec sleep 600; : > once; echo "bad flag"; exit 3',
  );
  expect((await untilState(id, 'exited')).exitReason).toBe('bad flag\n(exit 3)');
  expect(notices).toMatchObject([{ kind: 'exited' }]);
  await manager.summon(id);
  await untilState(id, 'ready');
});

test('an agent inherits no marker of a parent agent, and gets a UTF-8 locale if the user has none', async () => {
  const { shows } = await runScript('echo "[$PARENT_SESSION|$ELECTRON_RUN_AS_NODE|$LC_CTYPE|$KEPT]"; exec sleep 600', {
    PARENT_SESSION: '1',
    ELECTRON_RUN_AS_NODE: '1',
    KEPT: 'sim',
  });
  await shows('UTF-8|sim]');
  await shows('[||');
});

test('a snapshot restores the screen and its modes, and holds no query to answer again', async () => {
  const { manager, id, shows } = await runScript(
    String.raw`stty -echo; printf '\033[?25l\033[?1000h\033[?1006h\033[cação'; exec sleep 600`,
  );
  await shows('ação');
  const { data } = manager.terminals.snapshot(id);
  for (const mode of ['\x1b[?25l', '\x1b[?1000h', '\x1b[?1006h']) expect(data).toContain(mode);
  expect(data).not.toContain('\x1b[c');
});

test('every process of a run is ended, also when they outnumber the files that the host may open', async () => {
  const script = `
    const { spawn } = await import('node:child_process');
    const { endRun, newRunId, RUN_VARIABLE } = await import('./agents/process/process-tree.ts');
    const runId = newRunId();
    const env = { PATH: process.env.PATH, [RUN_VARIABLE]: runId };
    const children = Array.from({ length: 150 }, () => spawn('sleep', ['20'], { env, stdio: 'ignore' }));
    await endRun(runId);
    for (const child of children) child.kill('SIGKILL');
    process.on('exit', () => console.log(children.filter(({ signalCode }) => signalCode !== 'SIGTERM').length));`;
  const command = 'ulimit -n 64; exec "$0" --import tsx --input-type=module -e "$1"';
  const { stdout } = await promisify(execFile)('sh', ['-c', command, process.execPath, script]);
  expect(stdout.trim()).toBe('0');
});
