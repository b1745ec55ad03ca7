import type { AgentManager } from '../../agents/manager.ts';
import { bearerToken, HttpError, readJson, sendJson, type Route } from './http.ts';

/** A hook's payload can hold a whole file that the agent wrote. */
const HOOK_BODY_BYTES = 32 * 1024 * 1024;

export function hookRoute(manager: AgentManager): Route {
  return async (request, response) => {
    const token = bearerToken(request);
    if (!manager.agentOfToken(token)) throw new HttpError(401, 'No running agent has this token.');
    const dropped = new AbortController();
    response.on('close', () => response.writableEnded || dropped.abort());
    const payload = await readJson(request, HOOK_BODY_BYTES);
    // The agent may have been dismissed while its payload was arriving.
    sendJson(
      response,
      200,
      manager.agentOfToken(token) ? await manager.handleHook(token, payload, dropped.signal) : {},
    );
  };
}
