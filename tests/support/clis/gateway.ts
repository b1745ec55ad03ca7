import type { IncomingMessage, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Step } from './model-api.ts';

const VERBATIM = 418;
const EVENT_STREAM = { 'content-type': 'text/event-stream' };

/** A response that aimock cannot make, sent as it is. Like any failure, it is repeated while the CLI retries. */
export const verbatim = (status: number, body: string | object, headers: Record<string, string> = {}): Step => ({
  status: VERBATIM,
  message: JSON.stringify({ status, headers, body: typeof body === 'string' ? body : JSON.stringify(body) }),
});

export const eventStream = (...events: object[]) =>
  verbatim(200, events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''), EVENT_STREAM);

/** Stands in front of the mock for Codex and opencode, and adds what they need and it lacks. */
export function gateway(mockUrl: () => string) {
  const cutRequests = new Set<string>();

  async function handleRequest(request: IncomingMessage, response: ServerResponse, path: string) {
    const body = await text(request);
    const dropped = new AbortController();
    response.on('close', () => dropped.abort());
    try {
      const headers = { 'content-type': 'application/json' };
      const reply = await fetch(mockUrl() + path, { method: 'POST', body, headers, signal: dropped.signal });
      const content = await reply.text();
      if (reply.status === VERBATIM) {
        const raw = JSON.parse(JSON.parse(content).error.message);
        response.writeHead(raw.status, raw.headers).end(raw.body);
      } else {
        // Codex groups tools in namespaces, which a scripted call writes as "namespace/tool".
        const namespaced = content.replace(/"name":"(\w+)\/(\w+)"/g, '"namespace":"$1","name":"$2"');
        response.writeHead(reply.status, { 'content-type': reply.headers.get('content-type')! }).end(namespaced);
      }
    } catch {
      // opencode spreads its retries over a minute, with no setting against it, unless the server says otherwise.
      if (cutRequests.has(body)) response.writeHead(503, { 'retry-after-ms': '1' }).end();
      else response.writeHead(200, EVENT_STREAM).write(': cut\n\n', () => response.destroy());
      cutRequests.add(body);
    }
    return true;
  }

  return { handleRequest };
}
