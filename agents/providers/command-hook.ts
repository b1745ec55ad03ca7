import { createRequire } from 'node:module';
import type { Environment } from './provider.ts';

const quoted = (word: string): string => `"${process.platform === 'win32' ? word : word.replace(/["$`\\]/g, '\\$&')}"`;

/**
 * A shell command that posts a hook's input to the host and prints the reply. It is the same for every launch:
 * the address comes in `env`, beside the agent's token.
 */
export function commandHook(hookUrl: string): { command: string; env: Environment } {
  const forwarder = createRequire(import.meta.url).resolve('#dist/agents/providers/hook-forwarder/main.js');
  // In the packaged app our executable is Electron. The variable cannot go in `env`, where the CLI's tools would get it.
  const asNode = process.versions.electron ? 'ELECTRON_RUN_AS_NODE=1 ' : '';
  return { command: asNode + [process.execPath, forwarder].map(quoted).join(' '), env: { ELENCO_HOOK_URL: hookUrl } };
}
