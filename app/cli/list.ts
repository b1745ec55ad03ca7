import { existsSync } from 'node:fs';
import type { Agent } from '../../agents/types.ts';
import { paths } from '../host/paths.ts';
import { borrowHost } from '../host/reach.ts';
import { existingFolder } from './folder.ts';
import { print, printJson } from './print.ts';

const TASK_WIDTH = 60;

function table(agents: Agent[]): string {
  const shorten = (task: string): string => (task.length > TASK_WIDTH ? `${task.slice(0, TASK_WIDTH - 1)}…` : task);
  const header = ['NAME', 'STATE', 'CLI', 'ACCOUNT', 'LAST TASK'];
  const rows = agents.map(({ name, state, provider, account, lastTask }) => [
    name,
    state,
    provider,
    account ?? '-',
    shorten(lastTask?.replace(/\s+/g, ' ') ?? '-'),
  ]);
  const widths = header.map((title, column) => Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)));
  const align = (row: string[]): string => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ');
  return [header, ...rows].map((row) => align(row).trimEnd()).join('\n');
}

export async function list(options: { json?: true; folder: string }): Promise<void> {
  const folder = existingFolder(options.folder);
  const agents = existsSync(paths.lock) ? await borrowHost((host) => host.call('roster.list', { folder })) : [];
  if (!options.json) return print(agents.length > 0 ? table(agents) : `No agents in ${folder}.`);
  printJson(
    agents.map(({ name, provider, account, state, lastTask, subject }) => ({
      name,
      provider,
      account,
      state,
      lastTask,
      subject,
    })),
  );
}
