import { once } from 'node:events';
import { createServer } from 'node:http';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import WebSocket from 'ws';
import { HANG, type Step } from '../../../support/clis/model-api.ts';
import { listen } from '../../../support/listen.ts';
import { commandLine, processesWith } from '../../../support/processes.ts';
import type { Stage } from './stage.ts';

/** An MCP server with one tool, `ping`, at any path. It stands for Elenco's and for one of the user's own. */
export async function startPingServer() {
  const calls: { path?: string; token?: string }[] = [];
  const http = createServer(async (request, response) => {
    const server = new McpServer({ name: 'ping', version: '1' });
    server.registerTool('ping', { description: 'Ping' }, () => {
      calls.push({ path: request.url, token: request.headers.authorization?.replace('Bearer ', '') });
      return { content: [{ type: 'text', text: 'pong' }] };
    });
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await server.connect(transport);
    await transport.handleRequest(request, response);
  });
  const origin = await listen(http);
  afterAll(() => void http.close().closeAllConnections());
  return {
    calls,
    usersUrl: `${origin}/mine`,
    /** Call it outside any `describe`, so that it precedes the first agent. */
    serveAsElenco: (stage: Stage) => beforeAll(() => void (stage.cast.endpoints.mcpUrl = `${origin}/elenco`)),
  };
}

export type PingServer = Awaited<ReturnType<typeof startPingServer>>;

export const commandLinesOf = (stage: Stage) => processesWith(`HOME=${stage.rig.home}\0`).map(commandLine);

export interface StructuredHabits {
  /** The model calls `ping` on the user's own MCP server. */
  usersPing: Step;
  /** The model starts a subagent. */
  spawn(prompt: string): Step;
  /** The model asks both questions, each with the options Azul and Verde, in one call. */
  askBoth(questions: string[]): Step;
}

/** For the CLIs that are driven through a server of their own, and never by keys. */
export function structuredScenarios(stage: Stage, pings: PingServer, habits: StructuredHabits) {
  test("Elenco's tools run unasked with the agent's token, and the user's own MCP server still asks", async () => {
    await stage.start({ mcp: 'ping', input: {} }, habits.usersPing, { reply: 'Chamei os dois.' });
    expect((await stage.question('permission')).text).toMatch(/mine.*ping/);
    expect(pings.calls.map(({ path }) => path)).toEqual(['/elenco']);
    await stage.answer('permission', { choice: 'yes' });
    await stage.finishes('Chamei os dois.');
    const [{ token = '' }, users] = pings.calls;
    expect(processesWith(`ELENCO_AGENT_TOKEN=${token}\0`)).not.toEqual([]);
    expect(commandLinesOf(stage).join()).not.toContain(token);
    expect(users).toEqual({ path: '/mine', token: undefined });
  });

  test("a subagent's permission is the agent's, and its prompt and reply are not", async () => {
    const [command, subtask] = [stage.guardedCommand(), stage.unique('subtarefa')];
    const subagentAtWork = stage.api.received(subtask);
    stage.api.script(subtask, command.step, { reply: 'Sou o subagente.' });
    const task = await stage.start(habits.spawn(subtask), { reply: 'Deleguei.', after: subagentAtWork });
    expect((await stage.question('permission')).text).toContain(command.name);
    expect(stage.notices('finished')).toEqual([]);
    await stage.answer('permission', { choice: 'yes' });
    await stage.finishes('Deleguei.');
    expect(command.ran()).toBe(true);
    expect(stage.cast.notices.map(({ kind }) => kind)).toEqual(['waiting', 'finished']);
    expect((await stage.converse()).text).toContain(task);
  });

  test('an interrupt reaches a subagent that would never end', async () => {
    const subtask = stage.unique('subtarefa sem fim');
    stage.api.script(subtask, HANG);
    await stage.start(habits.spawn(subtask), HANG);
    await stage.api.received(subtask);
    await stage.manager.interrupt(stage.id);
    await stage.becomes('ready');
    expect(stage.cast.notices).toEqual([]);
  });

  test('a form is asked one question at a time, and an old answer cannot fill the next', async () => {
    await stage.start(habits.askBoth(['Cor do fundo?', 'Cor do texto?']), { reply: 'Pintei.' });
    const first = await stage.question('question');
    await stage.answer('question', { choice: 2 });
    expect(stage.agent.question).toMatchObject({ text: 'Cor do texto?' });
    await expect(stage.manager.answer(stage.id, first.id, { choice: 2 })).rejects.toThrow('question-changed');
    await stage.answer('question', { text: 'Lilás' });
    await stage.finishes('Pintei.');
    const { toolResults } = stage.api.requests.at(-1)!;
    expect(toolResults).toMatch(/fundo\W+(answers\W+)?Verde/);
    expect(toolResults).toMatch(/texto\W+(answers\W+)?Lilás/);
  });

  test('a tiny panel changes nothing', async () => {
    stage.manager.terminals.resize(stage.id, { columns: 36, rows: 12 });
    await stage.converse();
    const command = stage.guardedCommand();
    await stage.start(command.step, { reply: 'Ainda funciona.' });
    await stage.answer('permission', { choice: 'yes' });
    await stage.finishes('Ainda funciona.');
    const { text } = await stage.converse();
    stage.manager.terminals.resize(stage.id, { columns: 100, rows: 30 });
    expect(text).toContain('Ainda funciona.');
  });

  test('the port that drives the agent refuses whoever lacks its secret', async () => {
    const [, port] = /(?:--port |ws:\/\/127\.0\.0\.1:)(\d+)/.exec(commandLinesOf(stage).join())!;
    const socket = new WebSocket(`ws://127.0.0.1:${port}/session`, { headers: { authorization: 'Bearer guess' } });
    const [error] = await once(socket, 'error');
    expect(error.message).toContain('401');
  });
}
