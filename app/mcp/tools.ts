import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { COLLEAGUE_LIMIT } from '../../agents/colleagues/limits.ts';
import type { AgentManager } from '../../agents/manager.ts';
import { Refusal } from '../../agents/refusal.ts';
import { PROVIDER_IDS } from '../../agents/types.ts';
import { wordRefusal } from '../wording/refusals.ts';

const TEXT_LIMIT = 50_000;
const DELIVERIES_READ = 10;
const LISTED_LIMIT = 100;
const END_YOUR_TURN = 'End your turn now, without polling: you will be woken once, with every reply together.';

const name = z.string().max(80).describe('The name of an agent in this project.');
const text = z.string().max(TEXT_LIMIT);

const TOOLS = {
  bring_agents: {
    description:
      'Opens colleagues beside you on the canvas: other coding agents that work in parallel in this project. ' +
      `Bring all you need in one call. A stored agent's name brings that agent back with its conversation. ${END_YOUR_TURN}`,
    inputSchema: z.strictObject({
      agents: z
        .array(
          z.strictObject({
            name: name.optional().describe('Leave it out to get a free name.'),
            cli: z.enum(PROVIDER_IDS).optional().describe('For a new agent; yours by default.'),
            task: text.optional().describe('The whole task: a new colleague sees none of your conversation.'),
          }),
        )
        .min(1)
        // Well above the limit on colleagues, whose own refusal also tells the user.
        .max(10 * COLLEAGUE_LIMIT),
    }),
  },
  list_agents: {
    description: "Lists this project's agents with their state and subject, those on the canvas first.",
    inputSchema: z.strictObject({
      query: z.string().max(200).optional().describe('Only those whose name, tasks or deliveries hold these words.'),
    }),
    annotations: { readOnlyHint: true },
  },
  read_agent: {
    description: "Reads an agent's last task, subject, last reply and latest deliveries.",
    inputSchema: z.strictObject({ name }),
    annotations: { readOnlyHint: true },
  },
  message_agent: {
    description:
      'Sends text to a colleague you brought, whose reply then wakes you, or to the agent that brought you. ' +
      'Your last message of a turn already reaches whoever gave you the task.',
    inputSchema: z.strictObject({ name, text }),
  },
  dismiss_agent: {
    description: 'Closes a colleague you brought. Its name and conversation are kept.',
    inputSchema: z.strictObject({ name }),
  },
  note_subject: {
    description: 'Notes what you are working on, in a few words, for your panel. Call it when your subject changes.',
    inputSchema: z.strictObject({ subject: z.string().trim().min(1).max(200) }),
  },
  note_delivery: {
    description: 'Notes finished work, so that the user can later find who did it.',
    inputSchema: z.strictObject({
      summary: z.string().trim().min(1).max(2000),
      files: z.array(z.string().min(1).max(1000)).max(200).default([]).describe('Paths you created or changed.'),
    }),
  },
};

async function respond(work: () => unknown): Promise<CallToolResult> {
  try {
    const result = await work();
    return { content: [{ type: 'text', text: typeof result === 'string' ? result : JSON.stringify(result) }] };
  } catch (error) {
    // The SDK turns any other error into a failed call that carries its message.
    throw error instanceof Refusal ? new Error(wordRefusal(error.reason).en) : error;
  }
}

/** The `elenco` server as one agent sees it. Who acts comes from the token, never from an argument. */
export function toolServer(manager: AgentManager, agentId: string): McpServer {
  const { colleagues } = manager;
  const { name: ownName, projectId } = manager.get(agentId);
  const server = new McpServer(
    { name: 'elenco', version: '1' },
    { instructions: `You are ${ownName}, one of the named agents on the user's Elenco canvas.` },
  );

  function outline(id: string): object {
    const { name, provider, state, subject, callerId } = manager.get(id);
    const broughtBy = callerId ? manager.get(callerId).name : undefined;
    return { name, cli: provider, state, subject, broughtBy, you: id === agentId || undefined };
  }

  server.registerTool('bring_agents', TOOLS.bring_agents, ({ agents }) =>
    respond(async () => {
      const brought = await colleagues.bring(
        agentId,
        agents.map(({ cli, ...rest }) => ({ ...rest, provider: cli })),
      );
      return {
        agents: brought.map(({ agentId: id, isNew }) => ({ ...outline(id), new: isNew })),
        next: agents.some(({ task }) => task !== undefined) ? END_YOUR_TURN : 'Give them work with message_agent.',
      };
    }),
  );
  server.registerTool('list_agents', TOOLS.list_agents, ({ query }) =>
    respond(() => {
      const found = query
        ? manager.search(projectId, query).map((hit) => manager.get(hit.agentId))
        : manager.list(projectId);
      const ordered = found.toSorted(
        (a, b) => Number(a.state === 'stored') - Number(b.state === 'stored') || b.since - a.since,
      );
      return { agents: ordered.slice(0, LISTED_LIMIT).map(({ id }) => outline(id)), total: found.length };
    }),
  );
  server.registerTool('read_agent', TOOLS.read_agent, ({ name }) =>
    respond(() => {
      const id = colleagues.find(agentId, name);
      const deliveries = manager
        .deliveries(id)
        .slice(0, DELIVERIES_READ)
        .map(({ summary, files }) => ({ summary, files }));
      return { ...outline(id), lastTask: manager.get(id).lastTask, lastReply: manager.lastReply(id), deliveries };
    }),
  );
  server.registerTool('message_agent', TOOLS.message_agent, ({ name, text }) =>
    respond(async () =>
      (await colleagues.message(agentId, name, text)) === 'errand' ? `Queued. ${END_YOUR_TURN}` : 'Queued.',
    ),
  );
  server.registerTool('dismiss_agent', TOOLS.dismiss_agent, ({ name }) =>
    respond(() => {
      colleagues.dismiss(agentId, name);
      return 'Dismissed.';
    }),
  );
  server.registerTool('note_subject', TOOLS.note_subject, ({ subject }) =>
    respond(() => {
      colleagues.noteSubject(agentId, subject);
      return 'Noted.';
    }),
  );
  server.registerTool('note_delivery', TOOLS.note_delivery, ({ summary, files }) =>
    respond(() => {
      colleagues.noteDelivery(agentId, summary, files);
      return 'Noted.';
    }),
  );
  return server;
}
