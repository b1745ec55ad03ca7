import sirv from 'sirv';
import { z } from 'zod';
import type { Access } from './access.ts';
import { HttpError, readJson, sendJson, type Route } from './http.ts';

const sessionSchema = z.object({ ticket: z.string() });
const SESSION_BODY_BYTES = 1024;

/** The page's files hold nothing private, so they need no secret. */
export function pageRoute(folder: string, { origin }: Access): Route {
  const policy = [
    "default-src 'none'",
    "script-src 'self'",
    // xterm.js writes its colours into style elements.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "font-src 'self' data:",
    "manifest-src 'self'",
    `connect-src 'self' ${origin.replace('http', 'ws')}`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
  // `dev` looks files up per request, so an upgrade under a running host is served whole.
  const files = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    response.setHeader('Content-Security-Policy', policy);
    response.setHeader('Permissions-Policy', 'microphone=(self), camera=(), geolocation=()');
    response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
    response.setHeader('Cross-Origin-Resource-Policy', 'same-origin');
    response.setHeader('Referrer-Policy', 'no-referrer');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    files(request, response);
  };
}

/** Trades the ticket of a one-time link for the secret. */
export function sessionRoute(access: Access): Route {
  return async (request, response) => {
    const body = sessionSchema.safeParse(await readJson(request, SESSION_BODY_BYTES));
    const session = body.success && access.redeem(body.data.ticket);
    if (!session) throw new HttpError(401, 'This link was already used or has expired. Run `elenco` for a new one.');
    sendJson(response, 200, session);
  };
}
