import { once } from 'node:events';
import type { IncomingMessage, Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { newSecret } from '../../agents/new-secret.ts';
import { COMMAND_SOCKET_PATH, LOOPBACK, MAX_FRAME_BYTES } from '../protocol/address.ts';
import { SESSION_PATH, SOCKET_PATH, SOCKET_PROTOCOL } from '../protocol/events.ts';
import { Access } from './access.ts';
import { serveConnection, type Dispatch } from './connection.ts';
import { HttpError, sendJson, type Route } from './http.ts';
import { pageRoute, sessionRoute } from './page.ts';

// An `import` would also load Node's own WebSocket client, which slows every start.
const { createServer } = process.getBuiltinModule('node:http');

export interface Services extends Dispatch {
  pageFolder: string;
  /** By path. Each checks its own token. */
  routes: Record<string, Route>;
}

const pathOf = (request: IncomingMessage): string => request.url?.split('?')[0] ?? '/';

async function bind(port: number): Promise<Server> {
  // Closing an idle connection can cross a CLI's next hook on it, and that hook would be lost.
  const http = createServer({ keepAliveTimeout: 0 }).listen(port, LOOPBACK);
  await once(http, 'listening');
  return http;
}

export class LoopbackServer {
  readonly #http: Server;
  readonly #sockets = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_FRAME_BYTES,
    handleProtocols: () => SOCKET_PROTOCOL,
  });

  private constructor(
    http: Server,
    readonly access: Access,
  ) {
    this.#http = http;
  }

  /**
   * Takes the previous port and secret, so that open windows reconnect. Whoever holds that port instead
   * may have been offered the secret by those windows, so a new port comes with a new secret.
   */
  static async listen(previous: { port: number; secret: string } | null): Promise<LoopbackServer> {
    const again = previous && (await bind(previous.port).catch(() => null));
    if (again) return new LoopbackServer(again, new Access(previous.port, previous.secret));
    const http = await bind(0);
    return new LoopbackServer(http, new Access((http.address() as AddressInfo).port, newSecret()));
  }

  serve(services: Services): void {
    // A window that reconnected while the host was starting had its request dropped: make it try again.
    this.#http.closeAllConnections();
    const page = pageRoute(services.pageFolder, this.access);
    const routes = new Map(Object.entries({ ...services.routes, [SESSION_PATH]: sessionRoute(this.access) }));

    this.#http.on('request', (request, response) => {
      const route = async (): Promise<void> => {
        if (!this.access.isFromHere(request)) throw new HttpError(403, `Use ${this.access.origin}.`);
        await (routes.get(pathOf(request)) ?? page)(request, response);
      };
      route().catch((error: unknown) => {
        const { message } = error instanceof HttpError ? error : services.failureOf(error);
        if (response.headersSent) return void response.destroy();
        response.setHeader('Connection', 'close');
        sendJson(response, error instanceof HttpError ? error.status : 500, { error: message });
      });
    });

    this.#http.on('upgrade', (request, socket, head) => {
      const refusal = this.#refusalOfUpgrade(request);
      if (refusal) {
        socket.on('error', () => socket.destroy());
        socket.end(`HTTP/1.1 ${refusal}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
        return;
      }
      const isWindow = pathOf(request) === SOCKET_PATH;
      this.#sockets.handleUpgrade(request, socket, head, (accepted) =>
        serveConnection(accepted, socket, isWindow, services),
      );
    });
  }

  /** Hooks are still answered, for the agents that are ending. Sockets close when the process does. */
  refuseCommands(): void {
    this.#sockets.close();
    for (const socket of this.#sockets.clients) socket.removeAllListeners('message');
  }

  #refusalOfUpgrade(request: IncomingMessage): string | null {
    // Browsers always name the origin of a socket, so here it is required.
    if (!request.headers.origin || !this.access.isFromHere(request)) return '403 Forbidden';
    if (![SOCKET_PATH, COMMAND_SOCKET_PATH].includes(pathOf(request))) return '404 Not Found';
    const [protocol, secret = ''] = request.headers['sec-websocket-protocol']?.split(/, */) ?? [];
    return protocol === SOCKET_PROTOCOL && this.access.isSecret(secret) ? null : '401 Unauthorized';
  }
}
