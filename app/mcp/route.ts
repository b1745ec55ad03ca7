import type { AgentManager } from '../../agents/manager.ts';
import { bearerToken, HttpError, readJson, type Route } from '../server/http.ts';

const BODY_LIMIT_BYTES = 1024 * 1024;

/** The `elenco` MCP server over streamable HTTP. It keeps no sessions: each request stands alone, under its agent's token. */
export function mcpRoute(manager: AgentManager): Route {
  return async (request, response) => {
    const agentId = manager.agentOfToken(bearerToken(request));
    if (agentId === undefined) throw new HttpError(401, 'This token belongs to no running agent.');
    const body = await readJson(request, BODY_LIMIT_BYTES);
    // The SDK is slow to load, and a host with no agents never needs it.
    const [{ toolServer }, { StreamableHTTPServerTransport }] = await Promise.all([
      import('./tools.ts'),
      import('@modelcontextprotocol/sdk/server/streamableHttp.js'),
    ]);
    const server = toolServer(manager, agentId);
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined, enableJsonResponse: true });
    response.on('close', () => void server.close());
    await server.connect(transport);
    await transport.handleRequest(request, response, body);
  };
}
