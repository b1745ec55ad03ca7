import type { ChildProcess } from 'node:child_process';
import { EventEmitter } from 'node:events';
import { forkEntry } from '../host/fork-entry.ts';
import type { FromSpeech, ToSpeech } from './messages.ts';

interface SpeechProcessEvents {
  message: [message: FromSpeech];
  /** A new process, which knows nothing yet. */
  started: [pid: number | undefined];
  /** The turns it held are lost. */
  ended: [];
  change: [];
}

/** A process that dies this often within the period is left down until the user asks again. */
const MOST_CRASHES = 3;
const CRASH_PERIOD_MS = 60_000;

/** Keeps the speech process running with one model, and starts it again when it dies. */
export class SpeechProcess extends EventEmitter<SpeechProcessEvents> {
  state: 'stopped' | 'loading' | 'ready' | 'failed' = 'stopped';
  /** Why it last died. */
  detail = '';
  #modelId: string | null = null;
  #child: ChildProcess | null = null;
  #crashes: number[] = [];

  /** `null` stops it. */
  use(modelId: string | null): void {
    if (modelId === this.#modelId) return;
    this.#modelId = modelId;
    this.#crashes = [];
    this.#replace(modelId);
  }

  retry(): void {
    this.#crashes = [];
    if (this.state === 'failed') this.#replace(this.#modelId);
  }

  send(message: ToSpeech): void {
    // A write to a process that has just died fails; its `close` follows and deals with that.
    this.#child?.send(message, () => undefined);
  }

  #replace(modelId: string | null, otherwise: 'stopped' | 'failed' = 'stopped'): void {
    const old = this.#child;
    old?.kill('SIGKILL');
    this.#child = modelId === null ? null : this.#start(modelId);
    this.state = this.#child ? 'loading' : otherwise;
    if (old) this.emit('ended');
    if (this.#child) this.emit('started', this.#child.pid);
    this.emit('change');
  }

  #start(modelId: string): ChildProcess {
    const child = forkEntry('app/speech/main.js', [modelId], { serialization: 'advanced' });
    let lastWords: string | null = null;
    child.on('message', (message: FromSpeech) => {
      if (child !== this.#child) return;
      if (message.type === 'fatal') lastWords = message.detail;
      else if (message.type !== 'ready') this.emit('message', message);
      else {
        this.state = 'ready';
        this.emit('change');
      }
    });
    child.on('error', ({ message }) => (lastWords = message));
    child.on('close', (code, signal) => {
      if (child !== this.#child) return;
      this.detail = lastWords ?? `exit ${signal ?? code}`;
      this.#crashes = [...this.#crashes.filter((at) => Date.now() - at < CRASH_PERIOD_MS), Date.now()];
      this.#replace(this.#crashes.length < MOST_CRASHES ? modelId : null, 'failed');
    });
    return child;
  }
}
