import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import xterm from '@xterm/headless';
import type { CoreOptions } from '../../agents/core.ts';
import { AgentManager } from '../../agents/manager.ts';
import { agentSettingsSchema, type AgentSettings } from '../../agents/settings.ts';
import type { AgentNotice, AgentState } from '../../agents/types.ts';
import { hookRoute } from '../../app/server/hooks.ts';
import { listen } from './listen.ts';
import { until } from './until.ts';

export interface CastOptions extends Pick<CoreOptions, 'providers' | 'clock' | 'launcher' | 'explain'> {
  /** The whole environment of the CLIs. */
  env: NodeJS.ProcessEnv;
  folder?: string;
  settings?: Partial<AgentSettings>;
}

/** An agent manager in this process, with a temporary home and its hook endpoint on loopback. */
export async function startCast(options: CastOptions) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'elenco-cast-')));
  const home = join(root, 'home');
  const folder = options.folder ?? join(root, 'ação nova');
  mkdirSync(folder, { recursive: true });

  const server = createServer(async (request, response) => {
    try {
      if (request.url === '/hook') await hookRoute(cast.manager)(request, response);
      else response.writeHead(404).end();
    } catch {
      response.writeHead(401).end();
    }
  });
  const origin = await listen(server);
  const endpoints = { hookUrl: `${origin}/hook`, mcpUrl: `${origin}/mcp` };

  const notices: AgentNotice[] = [];
  const problems: unknown[] = [];
  let settings = agentSettingsSchema.parse(options.settings ?? {});
  function open() {
    const manager = new AgentManager({ ...options, home, endpoints: () => endpoints });
    manager.on('notice', (notice) => notices.push(notice));
    manager.on('problem', (error) => problems.push(error));
    manager.configure(settings);
    manager.start();
    return manager;
  }

  const manager = open();
  const cast = {
    manager,
    project: manager.projects.open(folder),
    ...{ root, home, folder, endpoints, notices, problems },
    configure(changes: Partial<AgentSettings>) {
      settings = agentSettingsSchema.parse({ ...settings, ...changes });
      cast.manager.configure(settings);
    },
    /** The terminal as plain text, scrollback included. */
    async screen(agentId: string) {
      const { data, columns, rows } = cast.manager.terminals.snapshot(agentId);
      const emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
      await new Promise<void>((resolve) => emulator.write(data, resolve));
      const { active } = emulator.buffer;
      return Array.from({ length: active.length }, (_, row) => active.getLine(row)?.translateToString(true)).join('\n');
    },
    async untilState(agentId: string, state: AgentState, limitMs?: number) {
      await until(state, () => cast.manager.get(agentId).state === state, limitMs).catch(async () => {
        const agent = JSON.stringify(cast.manager.get(agentId));
        throw new Error(`Never became ${state}: ${agent}\n${problems.join('\n')}\n${await cast.screen(agentId)}`);
      });
      return cast.manager.get(agentId);
    },
    async restart() {
      await cast.manager.close();
      cast.manager = open();
    },
    async stop() {
      await cast.manager.close();
      server.closeAllConnections();
      server.close();
      rmSync(root, { recursive: true, force: true });
    },
  };
  return cast;
}

export type Cast = Awaited<ReturnType<typeof startCast>>;
