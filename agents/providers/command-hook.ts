import { createRequire } from 'node:module';
import type { Environment } from './provider.ts';

const quoted = (word: string): string => `"${word.replace(/["$`\\]/g, '\\$&')}"`;

function commandRunning(script: string): string {
  // The CLI picks PowerShell, Git Bash or cmd. Only a bare first word and forward slashes mean the same in all three.
  if (process.platform === 'win32') return `node "${script.replaceAll('\\', '/')}"`;
  // In the packaged app our executable is Electron. The variable cannot go in `env`, where the CLI's tools would get it.
  const asNode = process.versions.electron ? 'ELECTRON_RUN_AS_NODE=1 ' : '';
  return asNode + [process.execPath, script].map(quoted).join(' ');
}

/**
 * A shell command that posts a hook's input to the host and prints the reply. It is the same for every launch:
 * the address comes in `env`, beside the agent's token.
 */
export function commandHook(hookUrl: string): { command: string; env: Environment } {
  const forwarder = createRequire(import.meta.url).resolve('#dist/agents/providers/hook-forwarder/main.js');
  return { command: commandRunning(forwarder), env: { ELENCO_HOOK_URL: hookUrl } };
}
