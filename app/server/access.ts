import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { newSecret } from '../../agents/new-secret.ts';
import { originOf } from '../protocol/address.ts';

/** A printed link may wait for its reader, but should not stay good in an old terminal. */
const TICKET_LIFE_MS = 60 * 60_000;

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Who may talk to the server: our own page and command, and nobody who merely reaches the port. */
export class Access {
  readonly origin: string;
  readonly #tickets = new Map<string, { folder: string | null; expiresAt: number }>();

  constructor(
    readonly port: number,
    readonly secret: string,
  ) {
    this.origin = originOf(port);
  }

  /** Both are compared with our own address, never with each other: after DNS rebinding a site picks the two. */
  isFromHere({ headers }: IncomingMessage): boolean {
    return `http://${headers.host}` === this.origin && (headers.origin ?? this.origin) === this.origin;
  }

  isSecret(candidate: string): boolean {
    return timingSafeEqual(digest(candidate), digest(this.secret));
  }

  /** A link that opens one window. Unlike the secret, it is harmless once seen in a browser's arguments. */
  newLink(folder: string | null): string {
    for (const [ticket, { expiresAt }] of this.#tickets) if (expiresAt < Date.now()) this.#tickets.delete(ticket);
    const ticket = newSecret();
    this.#tickets.set(ticket, { folder, expiresAt: Date.now() + TICKET_LIFE_MS });
    return `${this.origin}/#ticket=${ticket}`;
  }

  redeem(ticket: string): { secret: string; folder: string | null } | null {
    const issued = this.#tickets.get(ticket);
    this.#tickets.delete(ticket);
    return issued && issued.expiresAt >= Date.now() ? { secret: this.secret, folder: issued.folder } : null;
  }
}
