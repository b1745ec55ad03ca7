import { randomBytes } from 'node:crypto';

/** 256 random bits, safe in a URL, a header or an environment variable. */
export const newSecret = (): string => randomBytes(32).toString('base64url');
