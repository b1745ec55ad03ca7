import type { AgentNotice } from '../../agents/types.ts';
import { synthesize } from '../../voice/synthesize.ts';
import type { Host } from '../host/context.ts';
import type { VoiceEvent } from '../protocol/voice.ts';
import type { Exchange } from '../protocol/views.ts';
import type { Client } from '../server/client.ts';
import { wordNotice } from '../wording/notices.ts';
import { VOICE_PHRASES } from '../wording/voice.ts';
import type { Opening } from './admission.ts';
import { isEcho } from './echo.ts';
import type { SpeechEngine } from './engine.ts';
import type { HandsFree } from './hands-free.ts';

interface Line {
  text: string;
  /** Once it has been heard whole, in the canvas of `projectId`. */
  opens: Opening | null;
  projectId: string | null;
}

/** When many agents speak up at once, the oldest news is left to the screen. */
const LONGEST_QUEUE = 4;
/** Only a window that has hung takes longer. */
const LONGEST_SPEECH_MS = 90_000;
/** Wireless speakers can be a couple of seconds behind. */
const ECHO_MS = 3000;

/** Reads replies and notices aloud, one at a time, in the window that last had focus, never over the user. */
export class SpokenReplies {
  #queue: Line[] = [];
  #playing: { line: Line; window: Client; event: Extract<VoiceEvent, { type: 'speak' }> } | null = null;
  #timer: NodeJS.Timeout | undefined;
  #lastId = 0;
  #said = { text: '', at: 0 };

  constructor(
    private readonly host: Host,
    private readonly engine: SpeechEngine,
    private readonly handsFree: HandsFree,
    private readonly userIsSpeaking: () => boolean,
  ) {
    host.manager.on('notice', (notice) => this.#announce(notice));
    host.clients.on('disconnect', (client) => {
      if (client === this.#playing?.window) this.finished(this.#lastId, false);
    });
    host.onStop(() => clearTimeout(this.#timer));
  }

  /** The answer to a spoken command goes before any news. */
  reply({ reply, examples }: Exchange, window: Client, opens: Opening | null): void {
    if (!this.host.settings.current.voice.spokenReplies) return;
    const [line = ''] = reply.split('\n');
    // The last word of such a reply leads into the examples, which are left to the screen.
    const text = examples.length > 0 ? line.replace(/\s\S+:$/, '') : line;
    this.#queue.unshift({ text, opens, projectId: window.projectId });
  }

  /** For a turn that begins now: tells whether its words are our own. */
  echoTest(): (heard: string) => boolean {
    const { text, at } = this.#said;
    const recent = this.#playing !== null || Date.now() - at < ECHO_MS;
    return (heard) => recent && isEcho(heard, text);
  }

  /** Plays the next line, if this is a moment for it. */
  proceed(): void {
    const { language, voice } = this.host.settings.current;
    const window = this.handsFree.window ?? this.host.clients.lastFocused();
    this.#queue = window && !voice.meetingMode ? this.#queue.filter(({ opens }) => this.stillAsks(opens)) : [];
    if (!window || this.#playing || this.userIsSpeaking()) return;
    const line = this.#queue.shift();
    if (!line) return;
    if (window !== this.handsFree.window || window.projectId !== line.projectId) line.opens = null;
    const asks = line.opens?.kind === 'asked' || line.opens?.kind === 'question';
    const text = asks ? `${line.text} ${VOICE_PHRASES.yourTurn[language]}` : line.text;
    const speechId = ++this.#lastId;
    this.#playing = { line, window, event: { type: 'speak', speechId, text, language } };
    this.#said = { text, at: Date.now() };
    this.#timer = setTimeout(() => this.finished(speechId, false), LONGEST_SPEECH_MS);
    window.send(this.#playing.event);
  }

  async synthesize(speechId: number): Promise<void> {
    if (this.#playing?.event.speechId !== speechId) return;
    const { window, event } = this.#playing;
    try {
      window.send({ ...event, wav: (await synthesize(event.text, event.language)).toString('base64') });
    } catch {
      this.engine.warn(VOICE_PHRASES.noLocalVoice);
      this.finished(speechId, false);
    }
  }

  finished(speechId: number, heard: boolean): void {
    if (this.#playing?.event.speechId !== speechId) return;
    const { opens } = this.#playing.line;
    clearTimeout(this.#timer);
    this.#playing = null;
    this.#said.at = Date.now();
    if (heard && opens) this.handsFree.open(opens);
    this.proceed();
  }

  /** False once the agent's question has been answered or replaced. */
  stillAsks(opening: Opening | null): boolean {
    if (opening?.kind !== 'question') return true;
    return this.host.manager
      .list()
      .some(({ id, question }) => id === opening.agentId && question?.id === opening.question.id);
  }

  #announce(notice: AgentNotice): void {
    const { language, notices, voice } = this.host.settings.current;
    if (notice.kind !== 'finished' && notice.kind !== 'waiting' && notice.kind !== 'fallen') return;
    if (!voice.spokenReplies || !notices[notice.kind].spoken) return;
    const { title, body } = wordNotice(notice, language);
    const { id: agentId, name, projectId } = notice.agent;
    const asks = notice.kind === 'waiting' && notice.question.kind !== 'screen';
    const opens: Opening | null = asks ? { kind: 'question', agentId, name, question: notice.question } : null;
    this.#queue.push({ text: asks ? `${title}. ${body}.` : `${title}.`, opens, projectId });
    if (this.#queue.length > LONGEST_QUEUE) this.#queue.shift();
    this.proceed();
  }
}
