import type { ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createInterface } from 'node:readline';
import { spawn } from 'cross-spawn';
import { WebSocketServer, type WebSocket } from 'ws';
import { newSecret } from '../../new-secret.ts';
import type { Installation } from '../provider.ts';
import { parseMessage, type Message } from './protocol.ts';

/** One connection between Codex's terminal interface and its app server, on which we can speak too. */
export interface Link {
  /** False when the app server refuses the call or ends first. */
  call(method: string, params: object): Promise<boolean>;
  /** Answers a request of the app server in the interface's place, which then closes its dialog. */
  respond(id: string | number, result: object): void;
}

export interface RelayListener {
  /** A request or a notification of the app server. */
  onMessage(message: Message, link: Link): void;
  /** The app server has answered the interface's `request`. */
  onResponse(request: Message, response: Message, link: Link): void;
  onClose(link: Link): void;
}

/**
 * Stands between `codex --remote` and a private `codex app-server`. The server speaks only on its standard
 * streams, so nothing else can reach it, and it leaves by itself if the host is killed.
 */
export class Relay {
  /** Given to the interface alone: the commands that the model runs descend from the app server. */
  readonly secret = newSecret();
  readonly #sockets = new WebSocketServer({
    host: '127.0.0.1',
    port: 0,
    verifyClient: ({ req }: { req: IncomingMessage }) => req.headers.authorization === `Bearer ${this.secret}`,
  });
  #waitingServer: ChildProcess | undefined;

  constructor(
    private readonly installation: Installation,
    private readonly serverArgs: string[],
  ) {}

  async address(): Promise<string> {
    if (!this.#sockets.address()) await once(this.#sockets, 'listening');
    return `ws://127.0.0.1:${(this.#sockets.address() as AddressInfo).port}`;
  }

  start(listener: RelayListener): void {
    // The first server starts beside the interface, not after it. An interface that reconnects gets a new one.
    this.#waitingServer = this.#spawnServer();
    this.#sockets.on('connection', (socket) => {
      const server = this.#waitingServer?.stdout?.readable ? this.#waitingServer : this.#spawnServer();
      this.#waitingServer = undefined;
      join(socket, server, listener);
    });
  }

  close(): void {
    this.#waitingServer?.stdin?.end();
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#sockets.close();
  }

  #spawnServer(): ChildProcess {
    const { executable, cwd, env } = this.installation;
    const args = ['app-server', ...this.serverArgs];
    // Detached, so that Ctrl+C on a host in the foreground does not reach it ahead of the orderly shutdown.
    // On Windows that would give it a console window of its own.
    const server = spawn(executable, args, {
      cwd,
      env,
      stdio: ['pipe', 'pipe', 'ignore'],
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    // Either failure ends its output, and with it the connection, which the interface reports to the user.
    server.on('error', () => {});
    server.stdin?.on('error', () => {});
    return server;
  }
}

function join(socket: WebSocket, { stdin, stdout }: ChildProcess, listener: RelayListener): void {
  if (!stdin || !stdout) return socket.terminate();
  const theirRequests = new Map<Message['id'], Message>();
  const ourCalls = new Map<Message['id'], (accepted: boolean) => void>();
  const write = (line: string): boolean => stdin.writable && stdin.write(`${line}\n`);
  const link: Link = {
    call: (method, params) =>
      new Promise((resolve) => {
        if (!stdin.writable) return resolve(false);
        const id = `elenco-${randomUUID()}`;
        ourCalls.set(id, resolve);
        write(JSON.stringify({ id, method, params }));
      }),
    respond: (id, result) => write(JSON.stringify({ id, result })),
  };

  socket.on('message', (data: Buffer) => {
    const line = data.toString();
    const message = parseMessage(line);
    if (message.method && message.id !== undefined) theirRequests.set(message.id, message);
    write(line);
  });
  socket.on('error', () => socket.terminate());
  socket.on('close', () => {
    stdin.end();
    for (const settle of ourCalls.values()) settle(false);
    listener.onClose(link);
  });

  const lines = createInterface({ input: stdout });
  lines.on('close', () => socket.terminate());
  lines.on('line', (line) => {
    if (socket.readyState !== socket.OPEN) return;
    const message = parseMessage(line);
    const settle = message.method ? undefined : take(ourCalls, message.id);
    if (settle) return settle(message.error === undefined);
    socket.send(line);
    if (message.method) return listener.onMessage(message, link);
    const request = take(theirRequests, message.id);
    if (request) listener.onResponse(request, message, link);
  });
}

function take<Key, Value>(map: Map<Key, Value>, key: Key): Value | undefined {
  const value = map.get(key);
  map.delete(key);
  return value;
}
