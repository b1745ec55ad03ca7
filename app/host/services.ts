import { setImmediate } from 'node:timers/promises';
import { Refusal } from '../../agents/refusal.ts';
import { warmUpSteps } from '../../intents/warm-up.ts';
import { Conversation } from '../conversation/conversation.ts';
import { GlobalKey } from '../hotkey/global-key.ts';
import { mcpRoute } from '../mcp/route.ts';
import { HOOK_PATH, MCP_PATH } from '../protocol/address.ts';
import type { Failure } from '../protocol/commands.ts';
import type { Access } from '../server/access.ts';
import { CommandError } from '../server/command-error.ts';
import { hookRoute } from '../server/hooks.ts';
import type { Services } from '../server/server.ts';
import { startVoice } from '../speech/start-voice.ts';
import { wordError } from '../wording/refusals.ts';
import type { Host } from './context.ts';
import { agentHandlers } from './handlers/agents.ts';
import { controlHandlers } from './handlers/control.ts';
import { projectHandlers } from './handlers/projects.ts';
import { settingsHandlers } from './handlers/settings.ts';
import { terminalHandlers } from './handlers/terminals.ts';
import type { Lifetime } from './lifetime.ts';
import { built } from './paths.ts';

function failureOf({ log, settings }: Host, error: unknown): Failure {
  if (error instanceof CommandError) return { code: error.code, message: error.message };
  const message = wordError(error)[settings.current.language];
  if (error instanceof Refusal) {
    const { reason } = error;
    return { code: reason.code, message, ...(reason.code === 'name-taken' && { agentId: reason.agentId }) };
  }
  log.error('a command failed', error);
  return { code: 'failed', message };
}

/** A step at a time, so that whatever arrives meanwhile is served first. */
async function warmUpParser(): Promise<void> {
  for (const step of warmUpSteps()) {
    await setImmediate();
    step();
  }
}

/** Starts each part of the app, and gathers the commands and routes that they serve. */
export function assembleServices(host: Host, access: Access, lifetime: Lifetime): Services {
  const conversation = new Conversation(host);
  void warmUpParser();
  return {
    clients: host.clients,
    pageFolder: built('ui'),
    failureOf: (error) => failureOf(host, error),
    routes: {
      [HOOK_PATH]: hookRoute(host.manager),
      [MCP_PATH]: mcpRoute(host.manager),
    },
    handlers: {
      ...settingsHandlers(host),
      ...projectHandlers(host, conversation),
      ...agentHandlers(host),
      ...terminalHandlers(host),
      ...conversation.handlers,
      ...startVoice(host, conversation),
      ...controlHandlers(host, access, lifetime, new GlobalKey(host)),
    },
  };
}
