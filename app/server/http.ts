import type { IncomingMessage, ServerResponse } from 'node:http';
import readBody, { type RawBodyError } from 'raw-body';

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
  try {
    return JSON.parse(await readBody(request, { limit: limitBytes, encoding: 'utf8' }));
  } catch (error) {
    const isTooLarge = (error as RawBodyError).type === 'entity.too.large';
    throw isTooLarge
      ? new HttpError(413, `The body is over ${limitBytes} bytes.`)
      : new HttpError(400, 'The body is not JSON.');
  }
}

export function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
  response.end(JSON.stringify(body));
}
