import { mkdirSync } from 'node:fs';
import { createStream, type RotatingFileStream } from 'rotating-file-stream';

/** Lines name what happened and to which id. Secrets, prompts, transcripts and terminal output never go in. */
export class Log {
  readonly #stream: RotatingFileStream;

  constructor(folder: string) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    this.#stream = createStream('host.log', { path: folder, size: '1M', rotate: 3, mode: 0o600 });
    // A full disk must not take the agents down for the sake of a log line.
    this.#stream.on('error', () => {});
  }

  info(message: string): void {
    if (this.#stream.writable) this.#stream.write(`${new Date().toISOString()} ${message}\n`);
  }

  /** Keeps the error's kind and where it was thrown. Its message is left out, since it may quote the user's text. */
  error(message: string, error: unknown): void {
    if (!(error instanceof Error)) return this.info(`ERROR ${message}`);
    const { name, code = '', stack = '' } = error as NodeJS.ErrnoException;
    const frames = stack.replace(error.message, '').split('\n').slice(1);
    this.info([`ERROR ${message}: ${name} ${code}`, ...frames].join('\n'));
  }

  close(): Promise<void> {
    return new Promise((resolve) => (this.#stream.writable ? this.#stream.end(resolve) : resolve()));
  }
}
