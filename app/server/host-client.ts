import { EventEmitter, once } from 'node:events';
import { createRequire } from 'node:module';
import type { WebSocket } from 'ws';
import { COMMAND_SOCKET_PATH, originOf } from '../protocol/address.ts';
import type { Method, Params, Reply, Result } from '../protocol/commands.ts';
import { SOCKET_PROTOCOL, type HostEvent } from '../protocol/events.ts';
import { CommandError } from './command-error.ts';

// Through `require`, `ws` loads in about half the time, which counts in a command that lives for a tenth of a second.
const Socket = createRequire(import.meta.url)('ws') as typeof WebSocket;

const HANDSHAKE_LIMIT_MS = 10_000;
const GONE = 'The host closed the connection before it answered.';

export type EventOf<Type> = Extract<HostEvent, { type: Type }>;

/** The Node side of the protocol, for the `elenco` command and the Electron shell. */
export class HostClient extends EventEmitter<{ event: [HostEvent] }> {
  readonly socket: WebSocket;
  /** Resolves when the connection has ended. A host that is stopping keeps it to its last moment. */
  readonly closed: Promise<void>;
  readonly #waiting = new Map<number, { resolve(result: never): void; reject(error: Error): void }>();
  readonly #latest = new Map<HostEvent['type'], HostEvent>();
  #lastId = 0;

  constructor({ port, secret }: { port: number; secret: string }, path = COMMAND_SOCKET_PATH) {
    super();
    const origin = originOf(port);
    this.socket = new Socket(origin.replace('http', 'ws') + path, [SOCKET_PROTOCOL, secret], {
      origin,
      handshakeTimeout: HANDSHAKE_LIMIT_MS,
      perMessageDeflate: false,
      // Events that come with the handshake would otherwise fire before `opened` lets the caller listen.
      allowSynchronousEvents: false,
    });
    this.socket.on('message', (frame: Buffer) => this.#receive(JSON.parse(frame.toString()) as HostEvent | Reply));
    // Every error is followed by `close`.
    this.socket.on('error', () => {});
    this.closed = new Promise((resolve) => this.socket.on('close', () => resolve()));
    void this.closed.then(() => this.#waiting.forEach((call) => call.reject(new Error(GONE))));
  }

  async opened(): Promise<this> {
    await once(this.socket, 'open');
    return this;
  }

  call<M extends Method>(method: M, params: Params<M>): Promise<Result<M>> {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      this.#waiting.set(id, { resolve, reject });
      this.socket.send(JSON.stringify({ id, method, params }), (error) => error && reject(new Error(GONE)));
    });
  }

  /** The last event of a kind that states something whole, such as `settings`. */
  latest<Type extends HostEvent['type']>(type: Type): EventOf<Type> | undefined {
    return this.#latest.get(type) as EventOf<Type> | undefined;
  }

  close(): void {
    this.socket.close();
  }

  #receive(message: HostEvent | Reply): void {
    if (message.type !== 'reply') {
      this.#latest.set(message.type, message);
      return void this.emit('event', message);
    }
    const call = this.#waiting.get(message.id);
    this.#waiting.delete(message.id);
    if ('error' in message) call?.reject(new CommandError(message.error.code, message.error.message));
    else call?.resolve(message.result as never);
  }
}
