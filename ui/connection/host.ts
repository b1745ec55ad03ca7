import { signal } from '@lit-labs/preact-signals';
import type { Failure, Method, Params, Reply, Result } from '../../app/protocol/commands.ts';
import { SOCKET_PATH, SOCKET_PROTOCOL, type HostEvent } from '../../app/protocol/events.ts';

// The host is local, so asking again every second costs nothing and a restart is noticed at once.
const RECONNECT_MS = 1000;

export class HostError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

type EventOf<T extends HostEvent['type']> = Extract<HostEvent, { type: T }>;

class HostConnection {
  /** `locked`: this window has no secret, because its link was missing, used or expired. */
  readonly status = signal<'connecting' | 'open' | 'lost' | 'locked'>('connecting');
  private socket: WebSocket | null = null;
  private lastId = 0;
  private readonly awaited = new Map<number, { resolve(result: unknown): void; reject(error: HostError): void }>();
  private readonly listeners = new Set<(event: HostEvent) => void>();

  connect(secret: string): void {
    const socket = new WebSocket(`ws://${location.host}${SOCKET_PATH}`, [SOCKET_PROTOCOL, secret]);
    socket.onopen = () => {
      this.socket = socket;
      this.status.value = 'open';
    };
    socket.onmessage = ({ data }: MessageEvent<string>) => this.receive(JSON.parse(data) as HostEvent | Reply);
    socket.onclose = () => {
      this.socket = null;
      this.status.value = 'lost';
      for (const request of this.awaited.values()) request.reject(offline());
      this.awaited.clear();
      setTimeout(() => this.connect(secret), RECONNECT_MS);
    };
  }

  request<M extends Method>(method: M, params: Params<M>): Promise<Result<M>> {
    return new Promise((resolve, reject) => {
      if (!this.socket) throw offline();
      const id = ++this.lastId;
      this.awaited.set(id, { resolve, reject });
      this.socket.send(JSON.stringify({ id, method, params }));
    });
  }

  /** For commands whose failure there is nothing to do about. */
  tell<M extends Method>(method: M, params: Params<M>): void {
    this.socket?.send(JSON.stringify({ method, params }));
  }

  sendAudio(samples: BufferSource): void {
    this.socket?.send(samples);
  }

  /** Returns the function that stops listening. */
  on<T extends HostEvent['type']>(type: T, listener: (event: EventOf<T>) => void): () => void {
    return this.onAny((event) => event.type === type && listener(event as EventOf<T>));
  }

  onAny(listener: (event: HostEvent) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private receive(message: HostEvent | Reply): void {
    if (message.type !== 'reply') {
      for (const listener of this.listeners) listener(message);
      return;
    }
    const request = this.awaited.get(message.id);
    this.awaited.delete(message.id);
    if ('error' in message) request?.reject(new HostError(message.error));
    else request?.resolve(message.result);
  }
}

function offline(): HostError {
  return new HostError({ code: 'offline', message: '' });
}

export const host = new HostConnection();
