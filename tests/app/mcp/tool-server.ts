import { createServer } from 'node:http';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { mcpRoute } from '../../../app/mcp/route.ts';
import type { HttpError } from '../../../app/server/http.ts';
import type { Simulation } from '../../agents/support/simulation.ts';
import { listen } from '../../support/listen.ts';

/** The real MCP route over a simulated cast, with the SDK's own client as each agent. */
export async function serveTools(cast: Simulation) {
  const route = mcpRoute(cast.manager);
  const server = createServer(async (request, response) => {
    try {
      await route(request, response);
    } catch (error) {
      response.writeHead((error as HttpError).status ?? 500, { Connection: 'close' }).end();
    }
  });
  const url = new URL('/mcp', await listen(server));
  const headersOf = (agentId: string) => ({ Authorization: `Bearer ${cast.run(agentId).order.token}` });

  async function as(agentId: string) {
    const client = new Client({ name: 'test', version: '1' });
    await client.connect(new StreamableHTTPClientTransport(url, { requestInit: { headers: headersOf(agentId) } }));
    const call = async (name: string, input: Record<string, unknown> = {}) => {
      const { content, isError } = await client.callTool({ name, arguments: input });
      return { text: (content as { text: string }[])[0].text, failed: isError === true };
    };
    return { client, call };
  }
  return { url, headersOf, as, close: () => void server.close().closeAllConnections() };
}
