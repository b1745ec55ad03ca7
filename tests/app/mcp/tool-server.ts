import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { mcpRoute } from '../../../app/mcp/route.ts';
import { LoopbackServer, type Services } from '../../../app/server/server.ts';
import type { Simulation } from '../../agents/support/simulation.ts';

/** The real server and MCP route over a simulated cast, with the SDK's own client as each agent. */
export async function serveTools(cast: Simulation) {
  const server = await LoopbackServer.listen(null);
  const failureOf = (error: unknown) => ({ code: 'failed', message: String(error) });
  server.serve({
    routes: { '/mcp': mcpRoute(cast.manager) },
    pageFolder: cast.folder,
    failureOf,
  } as unknown as Services);
  const url = new URL('/mcp', server.access.origin);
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
  return { url, headersOf, as, close: () => server.close() };
}
