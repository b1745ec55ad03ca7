import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import { TestHost, type HostOptions } from './host.ts';
import type { TestWindow } from './test-window.ts';

/** A host whose `claude` is fake-cli.js. It is not started yet. */
export function hostWithFakeCli(options?: HostOptions) {
  const host = new TestHost(options);
  symlinkSync(join(process.cwd(), 'tests/support/fake-cli.js'), join(host.bin, 'claude'));
  for (const tool of ['cat', 'yes', 'seq', 'stty']) symlinkSync(which.sync(tool), join(host.bin, tool));
  return host;
}

/** Every prompt that any of its agents took, in order. */
export function promptsTaken(host: TestHost): string[] {
  const file = join(host.env.HOME, 'prompts.jsonl');
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
  return lines.map((line) => JSON.parse(line));
}

export async function readyAgent(window: TestWindow, name?: string) {
  return window.agent((await window.call('agent.create', { name })).name, 'ready');
}
