import { setTimeout as sleep } from 'node:timers/promises';
import { createParser } from 'eventsource-parser';
import getPort from 'get-port';
import type { z } from 'zod';
import { newSecret } from '../../new-secret.ts';

const HOST = '127.0.0.1';
const USER = 'opencode';
const RECONNECT_MS = 100;
/** Only ends a call to a frozen server: a healthy one takes milliseconds, or seconds while it starts. */
const CALL_LIMIT_MS = 60_000;

/** The HTTP server inside one opencode process, behind a password made for this launch. */
export class OpencodeServer {
  readonly #password = newSecret();
  readonly #calls = new Set<AbortController>();
  #closed = false;

  private constructor(private readonly port: number) {}

  /** opencode takes seconds to open its port, and meanwhile `getPort` gives it to no other agent. */
  static async reserve(): Promise<OpencodeServer> {
    return new OpencodeServer(await getPort({ host: HOST }));
  }

  /** The host is named because the user's configuration may open the server to the network. */
  get args(): string[] {
    return ['--hostname', HOST, '--port', String(this.port)];
  }

  get env(): Record<string, string> {
    return { OPENCODE_SERVER_USERNAME: USER, OPENCODE_SERVER_PASSWORD: this.#password };
  }

  /** `undefined` when the call fails. With a `body` it is a POST. */
  async read<Value>(schema: z.ZodType<Value>, path: string, body?: object): Promise<Value | undefined> {
    return this.#call(path, body, async (response) => schema.parse(await response.json()));
  }

  async post(path: string, body: object = {}): Promise<boolean> {
    return (await this.#call(path, body, (response) => response.text())) !== undefined;
  }

  /** Until closed. The stream ends whenever opencode reloads, as after a login, and opens with `server.connected`. */
  async subscribe(onEvent: (event: unknown) => void): Promise<void> {
    while (!this.#closed) {
      await this.#call('/event', undefined, async ({ body }, limit) => {
        const parser = createParser({ onEvent: ({ data }) => onEvent(JSON.parse(data)) });
        for await (const text of body?.pipeThrough(new TextDecoderStream()) ?? []) {
          // A heartbeat comes every few seconds.
          limit.refresh();
          parser.feed(text);
        }
      });
      await sleep(RECONNECT_MS);
    }
  }

  close(): void {
    this.#closed = true;
    for (const call of this.#calls) call.abort();
  }

  async #call<Value>(
    path: string,
    body: object | undefined,
    take: (response: Response, limit: NodeJS.Timeout) => Promise<Value>,
  ): Promise<Value | undefined> {
    if (this.#closed) return undefined;
    const call = new AbortController();
    const limit = setTimeout(() => call.abort(), CALL_LIMIT_MS);
    this.#calls.add(call);
    try {
      const response = await fetch(`http://${HOST}:${this.port}${path}`, {
        method: body ? 'POST' : 'GET',
        body: body && JSON.stringify(body),
        headers: { authorization: `Basic ${btoa(`${USER}:${this.#password}`)}`, 'content-type': 'application/json' },
        signal: call.signal,
      });
      return response.ok ? await take(response, limit) : undefined;
    } catch {
      return undefined;
    } finally {
      clearTimeout(limit);
      this.#calls.delete(call);
      call.abort();
    }
  }
}
