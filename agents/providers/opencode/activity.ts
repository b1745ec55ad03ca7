import { z } from 'zod';
import { Dialogs } from '../dialogs.ts';
import type { Signal } from '../provider.ts';
import { permissionSchema, questionSchema, statusSchema, type Event, type Part, type Status } from './events.ts';
import { permissionDialog, questionDialog, withdraw } from './requests.ts';
import type { OpencodeServer } from './server.ts';
import { Turn } from './turn.ts';

export interface ActivityListener {
  onPrompt(sessionId: string, text: string): void;
  emit(signal: Signal): void;
}

/** What one opencode process is doing, by its events. A session is a conversation or a subagent. */
export class Activity {
  readonly busy = new Map<string, Status['type']>();
  readonly dialogs = new Dialogs();
  readonly #subagents = new Set<string>();
  /** Those of every session that has worked since all were last idle. */
  readonly #turns = new Map<string, Turn>();
  #stopping = false;
  #userMessageId = '';
  /** Forking a conversation replays its messages, so one counts as a prompt only if work follows. */
  #prompt: { sessionId: string; text: string } | undefined;

  constructor(
    private readonly server: OpencodeServer,
    private readonly cwd: string,
    private readonly listener: ActivityListener,
  ) {}

  /** How the turn ended, once, when its subagents have ended too. */
  takeEnding(): Signal | undefined {
    if (this.busy.size > 0) return undefined;
    const [, turn] = [...this.#turns].findLast(([sessionId]) => !this.#subagents.has(sessionId)) ?? [];
    const ending = this.#hopeless() ?? turn?.ending;
    this.#turns.clear();
    this.#stopping = false;
    return ending;
  }

  /** Catches up with what happened while no events came. */
  async resync(): Promise<void> {
    const [statuses, permissions, questions] = await Promise.all([
      this.server.read(z.record(z.string(), statusSchema), '/session/status'),
      this.server.read(z.array(permissionSchema), '/permission'),
      this.server.read(z.array(questionSchema), '/question'),
    ]);
    this.busy.clear();
    this.dialogs.close(() => true);
    for (const [sessionId, status] of Object.entries(statuses ?? {})) this.#takeStatus(sessionId, status);
    for (const dialog of [
      ...(permissions ?? []).map((request) => permissionDialog(request, this.server, this.cwd)),
      ...(questions ?? []).map((request) => questionDialog(request, this.server)),
    ]) {
      if (this.busy.has(dialog.owner)) this.dialogs.open(dialog);
    }
  }

  async abort(): Promise<void> {
    // Aborting leaves the dialogs on screen.
    const dialogs = this.dialogs.all;
    await Promise.all([...this.busy.keys()].map((sessionId) => this.server.post(`/session/${sessionId}/abort`)));
    await Promise.all(dialogs.map((dialog) => withdraw(dialog, this.server)));
  }

  follow(event: Event): void {
    this.#take(event);
    if (this.#stopping || !this.#hopeless()) return;
    this.#stopping = true;
    void this.abort();
  }

  #hopeless(): Signal | undefined {
    return this.#turns.values().find(({ hopeless }) => hopeless)?.hopeless;
  }

  #take({ type, properties }: Event): void {
    switch (type) {
      case 'server.connected':
        return;
      case 'session.created':
      case 'session.updated':
        if (properties.info.parentID) this.#subagents.add(properties.info.id);
        return;
      case 'session.status':
        return this.#takeStatus(properties.sessionID, properties.status);
      case 'session.error':
        this.#confirmPrompt(properties.sessionID);
        return this.#turns.get(properties.sessionID)?.onError(properties.error);
      case 'message.updated':
        if (properties.info.role === 'user') this.#userMessageId = properties.info.id;
        else this.#turns.get(properties.sessionID)?.onReply(properties.info);
        return;
      case 'message.part.updated':
        return this.#takePart(properties.sessionID, properties.part);
      case 'file.edited':
        return this.listener.emit({ type: 'tool', editedFiles: [properties.file] });
      case 'permission.asked':
        return this.dialogs.open(permissionDialog(properties, this.server, this.cwd));
      case 'question.asked':
        return this.dialogs.open(questionDialog(properties, this.server));
      default:
        return this.dialogs.close(({ id }) => id === properties.requestID);
    }
  }

  #begin(sessionId: string): Turn {
    return this.#turns.getOrInsertComputed(sessionId, () => new Turn());
  }

  #takeStatus(sessionId: string, status: Status): void {
    if (status.type === 'idle') {
      if (this.#turns.get(sessionId)?.isWindingDown) return;
      this.busy.delete(sessionId);
      return this.dialogs.close(({ owner }) => owner === sessionId);
    }
    this.busy.set(sessionId, status.type);
    this.#begin(sessionId).onStatus(status);
    this.#confirmPrompt(sessionId);
  }

  #takePart(sessionId: string, part: Part): void {
    if (part.type === 'tool' && this.busy.has(sessionId)) this.listener.emit({ type: 'tool', editedFiles: [] });
    this.#turns.get(sessionId)?.onPart(part);
    const isPrompt = part.type === 'text' && !part.synthetic && part.messageID === this.#userMessageId;
    if (!isPrompt || this.#subagents.has(sessionId)) return;
    this.#prompt = { sessionId, text: part.text };
    if (this.busy.has(sessionId)) this.#confirmPrompt(sessionId);
  }

  #confirmPrompt(sessionId: string): void {
    if (this.#prompt?.sessionId !== sessionId) return;
    const { text } = this.#prompt;
    this.#prompt = undefined;
    this.#begin(sessionId);
    this.listener.onPrompt(sessionId, text);
  }
}
