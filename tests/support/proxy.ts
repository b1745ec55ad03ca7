import { createServer } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { listen } from './listen.ts';

/** An HTTP proxy that tunnels to this server on loopback, whichever host it is asked for. With none it refuses. */
export async function startProxy(origin?: string) {
  const asked: string[] = [];
  const server = createServer().on('connect', ({ url = '' }, socket) => {
    asked.push(url);
    if (!origin) return void socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(socket, connect(Number(new URL(origin).port), '127.0.0.1'), socket, () => {});
  });
  return { url: await listen(server.unref()), asked };
}
