import { once } from 'node:events';
import { DEFAULT_MODEL_ID, SPEECH_MODELS } from '../../models/catalogue.ts';
import type { Host } from '../host/context.ts';
import type { VoiceStatus } from '../protocol/voice.ts';
import { CommandError } from '../server/command-error.ts';
import type { Phrase } from '../wording/phrase.ts';
import { VOICE_PHRASES, wordInstallFailure, wordModelAbsent, wordSpeechCrash } from '../wording/voice.ts';
import { ModelLibrary } from './model-library.ts';
import { SpeechProcess } from './speech-process.ts';

function labelOf(id: string): string {
  return SPEECH_MODELS.find((model) => model.id === id)?.label ?? id;
}

/** Gets the chosen models installed and loaded, and tells every client how that stands. */
export class SpeechEngine {
  readonly process = new SpeechProcess();
  readonly #library = new ModelLibrary();
  /** A host that only serves typed commands never downloads or loads a model. */
  #wanted = false;
  #warning: Phrase | null = null;
  #published = '';
  #modelFolder: string | null;

  constructor(private readonly host: Host) {
    this.#modelFolder = host.settings.current.voice.modelFolder;
    this.#library.on('change', () => this.#reconcile());
    this.process.on('change', () => this.#publish());
    this.process.on('started', (pid) => host.log.info(`speech process ${pid} started`));
    host.settings.on('change', () => this.#reconcile());
    host.clients.on('connect', (client) => {
      if (client.isWindow) this.want();
      client.send({ type: 'voice', status: this.#status() });
    });
    host.onStop(() => {
      this.#wanted = false;
      this.#library.stop();
      this.process.use(null);
    });
  }

  get modelId(): string {
    return this.host.settings.current.voice.model ?? DEFAULT_MODEL_ID;
  }

  /** The command model stands in until the one chosen for dictation is installed. */
  get dictationModelId(): string {
    const { dictationModel } = this.host.settings.current.voice;
    return dictationModel !== null && this.#library.has(dictationModel) ? dictationModel : this.modelId;
  }

  get running(): boolean {
    return this.process.state === 'loading' || this.process.state === 'ready';
  }

  want(): void {
    this.#wanted = true;
    this.#reconcile();
  }

  assertRunning(): void {
    if (!this.running) this.want();
    if (this.running) return;
    const { engine, problem } = this.#status();
    const installing = VOICE_PHRASES.installing[this.host.settings.current.language];
    throw new CommandError('voice-unavailable', (engine !== 'installing' && problem) || installing);
  }

  /** A recording can wait for the model, where a live turn cannot. */
  async untilInstalled(): Promise<void> {
    this.want();
    while (this.#library.isInstalling(this.modelId)) await once(this.#library, 'change');
    this.assertRunning();
  }

  /** A problem that leaves recognition working. */
  warn(warning: Phrase | null): void {
    this.#warning = warning;
    this.#publish();
  }

  /** `asked` by the user, it also downloads what is never downloaded unasked. */
  retry(asked: boolean): void {
    this.#warning = null;
    const failed = [...this.#library.failures.keys()];
    this.#library.failures.clear();
    if (asked) for (const id of [this.modelId, ...failed]) this.download(id);
    this.process.retry();
    this.want();
  }

  download(id: string): void {
    this.#setRemoved(this.#removed().filter((removed) => removed !== id));
    this.#install(id);
  }

  #install(id: string): void {
    this.#library.install(id, id === this.modelId ? this.#modelFolder : null);
  }

  async remove(id: string): Promise<void> {
    if (this.#chosen().includes(id)) {
      this.#setRemoved([...this.#removed(), id]);
      // Windows cannot delete files that a process has open.
      this.process.use(null);
    }
    await this.#library.remove(id);
  }

  #chosen(): string[] {
    const { dictationModel } = this.host.settings.current.voice;
    return dictationModel === null ? [this.modelId] : [this.modelId, dictationModel];
  }

  /** Chosen models that the user removed are not downloaded again unasked, even after a restart. */
  #removed(): string[] {
    return (this.host.manager.preferences.get('removedModels') as string[] | undefined) ?? [];
  }

  #setRemoved(ids: string[]): void {
    this.host.manager.preferences.set('removedModels', [...new Set(ids)]);
  }

  #reconcile(): void {
    const { modelFolder } = this.host.settings.current.voice;
    if (modelFolder !== this.#modelFolder) {
      this.#modelFolder = modelFolder;
      this.#library.stop();
      this.#library.failures.clear();
    }
    if (this.#wanted) {
      for (const id of this.#chosen()) {
        const local = id === this.modelId && modelFolder !== null;
        const allowed = (local || !this.host.offline) && !this.#removed().includes(id);
        if (allowed && !this.#library.failures.has(id)) this.#install(id);
      }
      this.process.use(this.#library.has(this.modelId) ? this.modelId : null);
    }
    this.#publish();
  }

  #status(): VoiceStatus {
    const { language } = this.host.settings.current;
    const [engine, problem] = this.#standing();
    return { engine, problem: problem?.[language] ?? null, models: this.#library.views(this.#chosen()) };
  }

  #standing(): [VoiceStatus['engine'], Phrase | null] {
    const { modelId } = this;
    const { failures } = this.#library;
    if (this.#library.isInstalling(modelId)) return ['installing', null];
    if (!this.#library.has(modelId)) {
      return failures.has(modelId)
        ? ['failed', this.#failure(modelId)]
        : ['missing', wordModelAbsent(labelOf(modelId))];
    }
    if (this.process.state === 'failed') return ['failed', wordSpeechCrash(this.process.detail)];
    const [otherFailure] = [...failures.keys()].map((id) => this.#failure(id));
    return [this.process.state === 'ready' ? 'ready' : 'loading', otherFailure ?? this.#warning];
  }

  #failure(id: string): Phrase | null {
    const failure = this.#library.failures.get(id);
    return failure ? wordInstallFailure(labelOf(id), failure.reason, failure.detail) : null;
  }

  #publish(): void {
    const status = this.#status();
    if (JSON.stringify(status) === this.#published) return;
    this.#published = JSON.stringify(status);
    this.host.clients.toAll({ type: 'voice', status });
  }
}
