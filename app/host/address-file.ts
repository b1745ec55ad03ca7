import { readFileSync } from 'node:fs';
import { paths } from './paths.ts';

/** It outlives the host, whose successor takes the same port and secret. `pid` is `null` after a clean exit. */
export interface Address {
  port: number;
  secret: string;
  pid: number | null;
}

/** `null` when there is none, or it is unreadable: the next host writes a new one. */
export function readAddress(): Address | null {
  try {
    const { port, secret, pid } = JSON.parse(readFileSync(paths.address, 'utf8')) as Address;
    return Number.isInteger(port) && port > 0 && /^[\w-]{43}$/.test(secret) ? { port, secret, pid } : null;
  } catch {
    return null;
  }
}
