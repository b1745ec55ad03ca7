import { isUtf8 } from 'node:buffer';
import { once } from 'node:events';
import { z } from 'zod';
import { AGENT_STATES } from '../../agents/types.ts';
import { parse } from '../../intents/parse.ts';
import { LANGUAGES } from '../../intents/types.ts';
import { byteLines } from './lines.ts';
import { printJson } from './print.ts';

/** Room for a roster of ten thousand agents. */
const MAX_LINE_BYTES = 1024 * 1024;

/** Also as a locale is written: `pt-BR`, `en_US`. */
const languageSchema = z.preprocess(
  (tag) => (typeof tag === 'string' ? tag.trim().toLowerCase().split(/[-_]/)[0] : tag),
  z.enum(LANGUAGES),
);

const lineSchema = z
  .object({
    text: z.string().optional(),
    audio: z.string().min(1).optional(),
    roster: z.array(z.object({ name: z.string().trim().min(1), state: z.enum(AGENT_STATES) })),
    selected: z.string().optional(),
    language: languageSchema.default('pt'),
    wake: z.boolean().default(false),
    accounts: z.array(z.string()).optional(),
    projects: z.array(z.string()).optional(),
  })
  .refine(({ text, audio }) => (text === undefined) !== (audio === undefined), 'give either "text" or "audio"');

type Line = z.infer<typeof lineSchema>;

/** `null` for a blank line. */
function readLine(bytes: Buffer | null): Line | null {
  if (!bytes) throw new Error(`the line is over ${MAX_LINE_BYTES} bytes`);
  if (!isUtf8(bytes) || bytes.includes(0)) throw new Error('the line is not UTF-8; save the file as UTF-8');
  // `trim` also drops a byte-order mark and a carriage return.
  const json = bytes.toString().trim();
  if (!json) return null;
  const value: unknown = JSON.parse(json);
  if (typeof value !== 'object' || !value || Array.isArray(value)) throw new Error('the line is not a JSON object');
  // Many JSON writers spell an absent field as null.
  const line = lineSchema.safeParse(Object.fromEntries(Object.entries(value).filter(([, field]) => field !== null)));
  if (line.success) return line.data;
  const [{ path, message }] = line.error.issues as [z.core.$ZodIssue];
  throw new Error(path.length > 0 ? `${path.join('.')}: ${message}` : message);
}

async function answer({ text = '', audio, wake, ...context }: Line): Promise<object> {
  if (audio === undefined) return { intents: parse(text, context) };
  const { hearRecording } = await import('../speech/hear-recording.ts');
  return hearRecording(audio, context, wake);
}

export async function parseLines(): Promise<void> {
  let number = 0;
  for await (const bytes of byteLines(process.stdin, MAX_LINE_BYTES)) {
    number += 1;
    try {
      const line = readLine(bytes);
      if (line) printJson(await answer(line));
    } catch (error) {
      const cause = error instanceof SyntaxError ? `not JSON (${error.message})` : (error as Error).message;
      printJson({ error: `line ${number}: ${cause}` });
    }
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
  }
}
