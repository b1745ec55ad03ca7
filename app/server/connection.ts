import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { commandSchemas, type Failure, type Method, type Reply } from '../protocol/commands.ts';
import type { HostEvent } from '../protocol/events.ts';
import type { Client, Handlers } from './client.ts';
import type { Clients } from './clients.ts';
import { CommandError } from './command-error.ts';

/** A client this far behind has stopped reading. It loses nothing by reconnecting, and the host's memory stays bounded. */
const MAX_UNSENT_BYTES = 64 * 1024 * 1024;
const INVALID_DATA = 1007;

const requestSchema = z.object({ id: z.number().optional(), method: z.string(), params: z.unknown().default({}) });

export interface Dispatch {
  clients: Clients;
  handlers: Handlers;
  /** Puts whatever a handler threw into words. */
  failureOf(error: unknown): Failure;
}

function run(handlers: Handlers, method: string, params: unknown, client: Client): unknown {
  if (!Object.hasOwn(commandSchemas, method)) {
    throw new CommandError('bad-request', `There is no command ${JSON.stringify(method.slice(0, 80))}.`);
  }
  const checked = commandSchemas[method as Method].safeParse(params);
  if (!checked.success) throw new CommandError('bad-request', `${method}: ${z.prettifyError(checked.error)}`);
  return handlers[method as Method](checked.data as never, client);
}

function parseRequest(frame: Buffer): z.infer<typeof requestSchema> | null {
  try {
    return requestSchema.parse(JSON.parse(frame.toString()));
  } catch {
    return null;
  }
}

/** Serves one authenticated socket until it closes. Commands start in the order in which they arrive. */
export function serveConnection(socket: WebSocket, wire: Duplex, isWindow: boolean, dispatch: Dispatch): void {
  const send = (message: HostEvent | Reply): void => {
    if (socket.bufferedAmount > MAX_UNSENT_BYTES) return socket.terminate();
    // Thirty terminals' batches, which fall due together, leave in one system call and wake the window once.
    if (message.type === 'output' && !wire.writableCorked) {
      wire.cork();
      setImmediate(() => wire.uncork());
    }
    socket.send(JSON.stringify(message));
  };
  const client: Client = { isWindow, projectId: null, selectedAgentId: null, focused: false, visible: true, send };

  async function answer(frame: Buffer): Promise<void> {
    const request = parseRequest(frame);
    if (!request) return socket.close(INVALID_DATA, 'A text frame must be JSON with a "method".');
    const { id, method, params } = request;
    try {
      const result = await run(dispatch.handlers, method, params, client);
      if (id !== undefined) send({ type: 'reply', id, result: result ?? null });
    } catch (error) {
      const failure = dispatch.failureOf(error);
      if (id !== undefined) send({ type: 'reply', id, error: failure });
    }
  }

  socket.on('message', (frame: Buffer, isBinary) => {
    if (isBinary) dispatch.clients.emit('audio', client, frame);
    else void answer(frame);
  });
  // After an oversized or broken frame `ws` closes the socket itself, with the matching code.
  socket.on('error', () => {});
  socket.on('close', () => dispatch.clients.remove(client));
  dispatch.clients.add(client);
}
