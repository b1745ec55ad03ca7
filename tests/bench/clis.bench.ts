import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { RUN_VARIABLE, endRun, newRunId } from '../../agents/process/process-tree.ts';
import type { LaunchRequest } from '../../agents/providers/provider.ts';
import { PROVIDERS } from '../../agents/providers/registry.ts';
import { Terminal } from '../../agents/terminal/terminal.ts';
import { PROVIDER_IDS, PROVIDER_LABELS, type Agent, type ProviderId } from '../../agents/types.ts';
import { startCast } from '../support/cast.ts';
import { startRig } from '../support/clis/rig.ts';
import { startHost } from '../support/host.ts';
import { until } from '../support/until.ts';
import { elapsedMs, percentile, report, reportTimes } from './figures.ts';

const MS_PER_CLI = process.env.ELENCO_BENCH_FULL ? 180_000 : 15_000;
const TURNS = process.env.ELENCO_BENCH_FULL ? 200 : 30;
const PATIENCE_MS = 120_000;
const MEMORY = 'lembre-se disto';

/** How each CLI is started with no Elenco, and what it shows once its prompt field is up. */
const BARE: Record<ProviderId, { create: string[]; resume(key: string): string[]; field: RegExp }> = {
  claude: { create: [], resume: (key) => ['--resume', key], field: /─\n❯/ },
  codex: {
    create: ['--no-daemon'],
    resume: (key) => ['resume', '--no-daemon', key],
    field: /mock-codex[^]*›|›[^]*mock-codex/,
  },
  grok: { create: [], resume: (key) => ['--resume', key], field: /│ ❯/ },
  opencode: { create: [], resume: (key) => ['-s', key], field: /mock-opencode/ },
};

const rig = await startRig();
const events = new EventEmitter();
const next = (event: string) => once(events, event, { signal: AbortSignal.timeout(PATIENCE_MS) });
const announce = ({ state }: Agent) => events.emit(state);

async function bareStart(provider: ProviderId, args: string[], history = '') {
  const runId = newRunId();
  const shown = next('field');
  const start = performance.now();
  const terminal = new Terminal({
    ...{ executable: join(rig.env.PATH, provider), args, cwd: rig.project, columns: 100, rows: 30 },
    env: { ...rig.env, COLORTERM: 'truecolor', [RUN_VARIABLE]: runId },
    onOutput() {},
    onExit() {},
  });
  terminal.onChange(async () => {
    const screen = (await terminal.lines()).join('\n');
    if (BARE[provider].field.test(screen) && screen.includes(history)) events.emit('field');
  });
  await shown;
  const ms = performance.now() - start;
  await endRun(runId, terminal.pid);
  return ms;
}

function compare(title: string, bare: number[], managed: number[]) {
  const [alone, inElenco] = [bare, managed].map((samples) => percentile(samples, 50));
  const figure = `${(inElenco - alone).toFixed(0)} ms more (medians: ${inElenco.toFixed(0)} until ready, ${alone.toFixed(0)} until the bare CLI draws its prompt; n=${bare.length})`;
  report(title, figure, '50 ms more at most');
}

async function startTimes() {
  let resumedKey = '';
  const providers = PROVIDERS.map((provider) => ({
    ...provider,
    launch: (request: LaunchRequest) => ((resumedKey = request.resumeKey ?? resumedKey), provider.launch(request)),
  }));
  const cast = await startCast({ env: rig.env, folder: rig.project, providers });
  const { manager } = cast;
  manager.on('agent', announce);

  async function managedStart(begin: () => Promise<string>) {
    let id = '';
    const ms = await elapsedMs(async () => ([id] = await Promise.all([begin(), next('ready')])));
    await manager.dismiss(id);
    return ms;
  }

  for (const provider of PROVIDER_IDS) {
    const { id } = await manager.create(cast.project.id, { provider, task: MEMORY });
    await until('the first reply', () => manager.get(id).lastDelivery, PATIENCE_MS);
    await manager.dismiss(id);
    const samples: number[][] = [[], [], [], []];
    // In turns, so that a change in the machine's load falls on both sides.
    for (const end = Date.now() + MS_PER_CLI; Date.now() < end;) {
      samples[0].push(await bareStart(provider, BARE[provider].create));
      samples[1].push(await managedStart(async () => (await manager.create(cast.project.id, { provider })).id));
      samples[3].push(await managedStart(() => manager.summon(id).then(() => id)));
      samples[2].push(await bareStart(provider, BARE[provider].resume(resumedKey), MEMORY));
    }
    compare(`${PROVIDER_LABELS[provider]}, create`, samples[0], samples[1]);
    compare(`${PROVIDER_LABELS[provider]}, recall`, samples[2], samples[3]);
  }
  await cast.stop();
}

async function signalTimes() {
  const host = await startHost({ env: rig.env, folder: rig.project });
  const window = await host.window();
  window.on('event', (event) => event.type === 'agent' && announce(event.agent));
  const { id: agentId } = await window.call('agent.create', { provider: 'claude' });
  const samples = [];
  for (let turn = 0; turn < TURNS; turn++) {
    const text = `turno ${turn}.`;
    rig.api.script(text, { reply: 'Feito.', after: next('reply') });
    await window.call('agent.send', { agentId, text });
    await rig.api.received(text);
    // Lets the CLI finish drawing the start of the turn.
    await sleep(100);
    samples.push(await elapsedMs(() => Promise.all([next('ready'), events.emit('reply')])));
  }
  reportTimes("From the model's reply to `ready` in the window, Claude Code's own time included", samples, '50 ms');
  await host.dispose();
}

await signalTimes();
await startTimes();
await rig.stop();
