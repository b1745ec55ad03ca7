import { z } from 'zod';
import type { FallCause } from '../../types.ts';
import { causeOfHttpFailure } from '../http-failure.ts';
import type { Signal } from '../provider.ts';
import type { Turn } from './protocol.ts';

const CAUSES_BY_CODE: Record<string, FallCause> = {
  contextWindowExceeded: 'context',
  sessionBudgetExceeded: 'billing',
  apiKeySpendLimitExceeded: 'billing',
  projectSpendLimitExceeded: 'billing',
  organizationSpendLimitExceeded: 'billing',
  rateLimitExceeded: 'rate-limit',
  flexUnavailable: 'server',
  serverOverloaded: 'server',
  internalServerError: 'server',
  unauthorized: 'credentials',
};

/** As in `{httpConnectionFailed: {httpStatusCode: 401}}`. */
const httpErrorSchema = z.record(z.string(), z.object({ httpStatusCode: z.number().nullable() }));
const CONNECTION_WORDS = /stream disconnected|error sending request|connection|timed out/i;

function causeOf({ message, codexErrorInfo: code }: NonNullable<Turn['error']>): FallCause {
  const [http] = Object.values(httpErrorSchema.safeParse(code).data ?? {});
  if (http) return causeOfHttpFailure(http.httpStatusCode, message);
  // An API key with no credit left gets this code too.
  if (code === 'usageLimitExceeded') return causeOfHttpFailure(null, message) === 'billing' ? 'billing' : 'usage-limit';
  const known = typeof code === 'string' ? CAUSES_BY_CODE[code] : undefined;
  if (known) return known;
  if (/environment variable|api key|sign in again/i.test(message)) return 'credentials';
  return causeOfHttpFailure(CONNECTION_WORDS.test(message) ? null : 400, message);
}

export function failure({ error }: Turn, resetsAt: number | undefined): Signal {
  return { type: 'failed', cause: error ? causeOf(error) : 'request', message: error?.message ?? '', resetsAt };
}
