import { z } from 'zod';

// The parts of the app server's protocol that we read. `codex app-server generate-ts` prints all of it.

/** JSON-RPC: a request has both `id` and `method`, a notification only `method`, a response only `id`. */
export interface Message {
  id?: string | number;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: unknown;
}

/** What cannot be read is still relayed. */
export function parseMessage(line: string): Message {
  try {
    return { ...(JSON.parse(line) as Message) };
  } catch {
    return {};
  }
}

export const text = z.string().catch('');
export const listOf = <Item extends z.ZodType>(item: Item): z.ZodCatch<z.ZodArray<Item>> => z.array(item).catch([]);

export const openedThreadSchema = z.object({
  thread: z.object({
    id: z.string(),
    /** A title being written, or a side chat. */
    ephemeral: z.boolean().catch(false),
    parentThreadId: z.string().nullish(),
    status: z.object({ type: text }).catch({ type: '' }),
  }),
});

const itemSchema = z.object({
  type: text,
  id: text,
  status: text,
  clientId: text,
  text,
  content: listOf(z.object({ text })),
  changes: listOf(z.object({ path: text, kind: z.object({ move_path: z.string().nullish() }) })),
  questions: listOf(z.object({ title: text, options: listOf(text) })),
});

const turnSchema = z.object({
  id: text,
  status: text,
  error: z.object({ message: text, codexErrorInfo: z.unknown() }).nullish(),
});

const limitWindow = z.object({ usedPercent: z.number(), resetsAt: z.number() }).nullish().catch(null);

const event = <Method extends string, Shape extends z.ZodRawShape>(
  method: Method,
  shape: Shape,
): z.ZodObject<{ method: z.ZodLiteral<Method>; params: z.ZodObject<Shape & { threadId: typeof text }> }> =>
  z.object({ method: z.literal(method), params: z.object({ ...shape, threadId: text }) });

export const notificationSchema = z.discriminatedUnion('method', [
  event('turn/started', { turn: turnSchema }),
  event('turn/completed', { turn: turnSchema }),
  event('item/started', { item: itemSchema }),
  event('item/completed', { item: itemSchema }),
  event('error', { willRetry: z.boolean() }),
  event('thread/status/changed', { status: z.object({ type: text }) }),
  event('serverRequest/resolved', { requestId: z.union([z.string(), z.number()]) }),
  event('account/rateLimits/updated', { rateLimits: z.object({ primary: limitWindow, secondary: limitWindow }) }),
]);

export type Item = z.infer<typeof itemSchema>;
export type Turn = z.infer<typeof turnSchema>;
export type Notification = z.infer<typeof notificationSchema>;
