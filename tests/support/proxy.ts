import { createServer, request } from 'node:http';
import { listen } from './listen.ts';

/** An HTTP proxy that forwards plain requests to this server on loopback, whatever their host. It refuses tunnels. */
export async function startProxy(origin?: string) {
  const asked: string[] = [];
  const server = createServer(({ url = '', method, headers }, response) => {
    const { host, pathname } = new URL(url);
    asked.push(host);
    request(`${origin}${pathname}`, { method, headers }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers));
    })
      .on('error', () => response.writeHead(502).end())
      .end();
  }).on('connect', (_, socket) => socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n'));
  return { url: await listen(server.unref()), asked };
}
