import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';

export type Route = (request: IncomingMessage, response: ServerResponse) => void | Promise<void>;

/** Ends a route with this status. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export function bearerToken(request: IncomingMessage): string {
  return /^Bearer (.+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
}

export async function readJson(request: IncomingMessage, limitBytes: number): Promise<unknown> {
  if (request.method !== 'POST') throw new HttpError(405, 'Use POST.');
  async function* limited(): AsyncGenerator<Buffer> {
    let size = 0;
    for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > limitBytes) throw new HttpError(413, `The body is over ${limitBytes} bytes.`);
      yield chunk;
    }
  }
  return json(limited()).catch((error: unknown) => {
    throw error instanceof HttpError ? error : new HttpError(400, 'The body is not JSON.');
  });
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
  response.end(JSON.stringify(body));
}
