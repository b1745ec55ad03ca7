import { z } from 'zod';

// The parts of opencode's events that we read. Its server describes all of them at `GET /doc`.

const text = z.string().catch('');

const errorSchema = z.object({
  name: text,
  data: z.object({
    message: text,
    statusCode: z.number().optional(),
    responseBody: text,
    responseHeaders: z.record(z.string(), z.string()).catch({}),
  }),
});

export const statusSchema = z.object({
  type: z.enum(['idle', 'busy', 'retry']),
  message: text,
  /** When the next retry is due. */
  next: z.number().catch(0),
});

export const sessionSchema = z.object({ id: z.string(), title: text, parentID: z.string().optional() });

const messageSchema = z.object({
  id: z.string(),
  role: text,
  finish: text,
  time: z.object({ completed: z.number().optional() }).catch({}),
  /** A compaction's summary. On a user's message it is an object. */
  summary: z.boolean().catch(false),
  error: errorSchema.optional().catch(undefined),
});

export const partSchema = z.object({
  type: text,
  messageID: text,
  text,
  synthetic: z.boolean().catch(false),
  state: z.object({ status: text }).optional(),
});

export const permissionSchema = z.object({
  id: z.string(),
  sessionID: z.string(),
  permission: text,
  patterns: z.array(z.string()).catch([]),
  metadata: z.object({ command: z.string().optional(), filepath: z.string().optional() }).catch({}),
});

export const questionSchema = z.object({
  id: z.string(),
  sessionID: z.string(),
  questions: z.array(z.object({ question: text, options: z.array(z.object({ label: text })).catch([]) })),
});

const sessionID = z.string();

export const eventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('server.connected'), properties: z.unknown() }),
  z.object({
    type: z.literal(['session.created', 'session.updated']),
    properties: z.object({ info: sessionSchema }),
  }),
  z.object({ type: z.literal('session.status'), properties: z.object({ sessionID, status: statusSchema }) }),
  z.object({ type: z.literal('session.error'), properties: z.object({ sessionID, error: errorSchema }) }),
  z.object({ type: z.literal('message.updated'), properties: z.object({ sessionID, info: messageSchema }) }),
  z.object({ type: z.literal('message.part.updated'), properties: z.object({ sessionID, part: partSchema }) }),
  z.object({ type: z.literal('file.edited'), properties: z.object({ file: z.string() }) }),
  z.object({ type: z.literal('permission.asked'), properties: permissionSchema }),
  z.object({ type: z.literal('question.asked'), properties: questionSchema }),
  z.object({
    type: z.literal(['permission.replied', 'question.replied', 'question.rejected']),
    properties: z.object({ requestID: z.string() }),
  }),
]);

export type Event = z.infer<typeof eventSchema>;
export type Status = z.infer<typeof statusSchema>;
export type Message = z.infer<typeof messageSchema>;
export type Part = z.infer<typeof partSchema>;
export type SessionError = z.infer<typeof errorSchema>;
export type PermissionRequest = z.infer<typeof permissionSchema>;
export type QuestionRequest = z.infer<typeof questionSchema>;
