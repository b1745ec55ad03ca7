import type { ChildProcess } from 'node:child_process';
import { EventEmitter } from 'node:events';
import { SPEECH_MODELS } from '../../models/catalogue.ts';
import type { InstallProgress } from '../../models/install.ts';
import { isInstalled, modelsFolder, removeModel } from '../../models/store.ts';
import { forkEntry } from '../host/fork-entry.ts';
import type { SpeechModelView } from '../protocol/voice.ts';
import type { FromInstaller } from './messages.ts';

export type InstallFailure = Omit<Extract<FromInstaller, { type: 'failed' }>, 'type'>;

/** Which speech models are on disk or on their way. Each installation runs in a process of its own. */
export class ModelLibrary extends EventEmitter<{ change: [] }> {
  /** The last failure of each model, until it is tried again. */
  readonly failures = new Map<string, InstallFailure>();
  readonly #installing = new Map<string, { child: ChildProcess; progress: InstallProgress }>();

  has(id: string): boolean {
    return SPEECH_MODELS.some((model) => model.id === id) && isInstalled(id, modelsFolder());
  }

  isInstalling(id: string): boolean {
    return this.#installing.has(id);
  }

  views(inUse: readonly string[]): SpeechModelView[] {
    return SPEECH_MODELS.map(({ id, label, downloadBytes }) => {
      const progress = this.#installing.get(id)?.progress;
      const state = progress?.phase ?? (this.has(id) ? 'installed' : 'absent');
      return { id, label, downloadBytes, state, progress: progress?.fraction ?? 0, inUse: inUse.includes(id) };
    });
  }

  /** `from` is a folder that holds the published files, in place of a download. */
  install(id: string, from: string | null): void {
    if (this.has(id) || this.isInstalling(id)) return;
    this.failures.delete(id);
    const child = forkEntry('app/speech/install/main.js', from ? [id, from] : [id]);
    const job = { child, progress: { phase: 'downloading', fraction: 0 } as InstallProgress };
    let failure: InstallFailure | null = null;
    this.#installing.set(id, job);
    child.on('message', (message: FromInstaller) => {
      if (message.type === 'failed') failure = message;
      else job.progress = message;
      this.emit('change');
    });
    child.on('error', ({ message }) => (failure = { reason: 'disk', detail: message }));
    child.on('close', (code, signal) => {
      if (this.#installing.get(id) !== job) return;
      this.#installing.delete(id);
      if (!this.has(id)) this.failures.set(id, failure ?? { reason: 'damaged', detail: `exit ${signal ?? code}` });
      this.emit('change');
    });
    this.emit('change');
  }

  /** Also stops its download. */
  async remove(id: string): Promise<void> {
    this.#abandon(id);
    this.failures.delete(id);
    await removeModel(id, modelsFolder());
    this.emit('change');
  }

  /** What was downloaded so far is kept, and the next installation goes on from there. */
  stop(): void {
    for (const id of this.#installing.keys()) this.#abandon(id);
  }

  #abandon(id: string): void {
    const child = this.#installing.get(id)?.child;
    this.#installing.delete(id);
    if (child?.connected) child.disconnect();
  }
}
