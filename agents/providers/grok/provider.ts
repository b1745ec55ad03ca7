import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { commandHook } from '../command-hook.ts';
import { accountFolder, isInAnySubfolder } from '../conversation-files.ts';
import type { Provider } from '../provider.ts';
import { HOOK_EVENTS } from './hooks.ts';
import { GrokSession } from './session.ts';

/** Grok's default of five seconds can pass, on a busy machine, before the forwarder has even started. */
const HOOK_TIMEOUT_S = 30;

export const grok: Provider = {
  id: 'grok',
  command: 'grok',
  npmPackage: '@xai-official/grok',
  accountVariable: 'GROK_HOME',
  parentMarkers: /^GROK_(SESSION_ID|WORKSPACE_ROOT|HOOK_.*)$/,

  healthUrl: (env) => `${env.GROK_MODELS_BASE_URL ?? 'https://api.x.ai/v1'}/models`,

  hasConversation: (key, { env }) =>
    isInAnySubfolder(join(accountFolder(env, 'GROK_HOME', '.grok'), 'sessions'), join(key, 'summary.json')),

  async launch(request) {
    const { command, env } = commandHook(request.hookUrl);
    const hooks = [{ type: 'command', command, timeout: HOOK_TIMEOUT_S }];
    // An agent definition is the only way to give Grok hooks and a server for one launch. JSON is valid YAML.
    const definition = {
      name: 'elenco',
      description: 'An agent on the Elenco canvas',
      hooks: Object.fromEntries(HOOK_EVENTS.map((event) => [event, [{ hooks }]])),
      mcpServers: [{ elenco: { url: request.mcpUrl, headers: { Authorization: `Bearer ${request.token}` } } }],
    };
    const file = join(request.scratchFolder, 'elenco.md');
    await writeFile(file, `---\n${JSON.stringify(definition)}\n---\n`, { mode: 0o600 });
    const key = request.resumeKey ?? randomUUID();
    const args = [request.resumeKey ? '--resume' : '-s', key, '--agent', file, '--allow', 'MCPTool(elenco__*)'];
    // Otherwise an early interrupt fires no hook and puts the prompt back in the field.
    return new GrokSession(args, { ...env, GROK_CANCEL_REWIND: '0' }, key, request);
  },
};
