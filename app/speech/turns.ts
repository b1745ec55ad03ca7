import { randomUUID } from 'node:crypto';
import { OneAtATime } from '../../agents/one-at-a-time.ts';
import { hasFreeText } from '../../intents/kinds.ts';
import type { Conversation } from '../conversation/conversation.ts';
import type { Turn } from '../conversation/turn.ts';
import type { Heard } from '../hearing/hear.ts';
import { trailsOff } from '../hearing/trailing-off.ts';
import type { Host } from '../host/context.ts';
import type { Hearing, TalkMode } from '../protocol/voice.ts';
import type { Exchange } from '../protocol/views.ts';
import type { Client } from '../server/client.ts';
import { CommandError } from '../server/command-error.ts';
import { wordProblem } from '../wording/notices.ts';
import { VOICE_PHRASES } from '../wording/voice.ts';
import { admit, admitAll, type Admitted } from './admission.ts';
import { briefFor } from './brief.ts';
import { Dictations } from './dictations.ts';
import type { SpeechEngine } from './engine.ts';
import { HandsFree } from './hands-free.ts';
import type { FromSpeech } from './messages.ts';
import { SpokenReplies } from './spoken-replies.ts';

interface LiveTurn {
  client: Client;
  mode: Hearing['mode'];
  /** The canvas as it stood when the user began to speak. */
  moment: Turn;
  admit(heard: Heard): Admitted | null;
  /** The latest text shown; `null` while nothing was. */
  text: string | null;
  /** Its window is gone or its key was taken over, so its words are kept and not acted on. */
  abandoned: boolean;
  /** A turn's results are dealt with one after the other. */
  work: OneAtATime;
}

/** The host's side of live turns: sound goes to the speech process, and what it hears to the conversation. */
export class Turns {
  readonly handsFree: HandsFree;
  readonly replies: SpokenReplies;
  readonly #dictations: Dictations;
  readonly #open = new Map<string, LiveTurn>();
  #held: LiveTurn | null = null;

  constructor(
    private readonly host: Host,
    private readonly engine: SpeechEngine,
    private readonly conversation: Conversation,
  ) {
    this.handsFree = new HandsFree(host, engine);
    this.replies = new SpokenReplies(host, engine, this.handsFree, () =>
      this.#open.values().some(({ mode, text }) => mode !== 'hands-free' || text !== null),
    );
    this.#dictations = new Dictations(host);
    engine.process.on('message', (message) => this.#take(message)).on('ended', () => this.#loseAll());
    host.clients.on('audio', (client, bytes) => {
      if (client === (this.#held?.client ?? this.handsFree.window)) engine.process.send({ type: 'audio', bytes });
    });
    host.clients.on('disconnect', (client) => {
      if (client === this.#held?.client) this.#abandon();
    });
  }

  press(client: Client, mode: TalkMode): void {
    const { language, voice } = this.host.settings.current;
    try {
      if (voice.meetingMode) throw new CommandError('meeting-mode', VOICE_PHRASES.meeting[language]);
      this.engine.assertRunning();
      const moment = this.conversation.begin(client);
      this.#abandon();
      const turnId = randomUUID();
      this.#held = this.#add(turnId, { client, mode, moment, admit: admitAll });
      const brief = briefFor(mode, moment.context, voice, this.engine);
      this.engine.process.send({ type: 'press', turnId, mode, brief });
    } catch (error) {
      client.send({ type: 'turn-over' });
      throw error;
    }
  }

  release(client: Client): void {
    if (client !== this.#held?.client) return;
    this.#held = null;
    this.engine.process.send({ type: 'release' });
  }

  cancel(client: Client): void {
    if (client !== (this.#held?.client ?? this.handsFree.window)) return;
    for (const [turnId, turn] of this.#open) {
      if (turn === this.#held || turn.mode === 'hands-free') this.#close(turnId, turn);
    }
    this.handsFree.open(null);
    this.engine.process.send({ type: 'cancel' });
  }

  #add(turnId: string, start: Pick<LiveTurn, 'client' | 'mode' | 'moment' | 'admit'>): LiveTurn {
    const turn = { ...start, text: null, abandoned: false, work: new OneAtATime() };
    this.#open.set(turnId, turn);
    return turn;
  }

  #abandon(): void {
    const turn = this.#held;
    if (!turn) return;
    turn.abandoned = true;
    turn.client.send({ type: 'turn-over' });
    this.release(turn.client);
  }

  #beginHandsFree(turnId: string): void {
    const { window: client, spotting } = this.handsFree;
    const opening = this.#usableOpening();
    if (!client || (spotting && !opening)) return this.engine.process.send({ type: 'brief', turnId, brief: null });
    const moment = this.conversation.begin(client);
    const isEcho = this.replies.echoTest();
    this.#add(turnId, {
      ...{ client, mode: 'hands-free', moment },
      admit: (heard) => (heard.transcript && !isEcho(heard.transcript) ? admit(heard, opening, moment.context) : null),
    });
    const { voice } = this.host.settings.current;
    const brief = briefFor(opening ? 'command' : 'hands-free', moment.context, voice, this.engine);
    this.engine.process.send({ type: 'brief', turnId, brief });
  }

  /** A question takes a bare answer only while it is still the one being asked. */
  #usableOpening(): HandsFree['opening'] {
    const { opening, window } = this.handsFree;
    const pending = window?.projectId && this.conversation.pending(window.projectId);
    if (opening?.kind === 'asked') return pending ? opening : null;
    return opening?.kind === 'question' && (pending || !this.replies.stillAsks(opening)) ? null : opening;
  }

  #take(message: FromSpeech): void {
    if (message.type === 'began') return this.#beginHandsFree(message.turnId);
    if (message.type !== 'heard' && message.type !== 'dropped') return;
    const turn = this.#open.get(message.turnId);
    if (!turn) return;
    if (message.type === 'dropped') return this.#close(message.turnId, turn);
    const { turnId, stage, heard } = message;
    if (stage === 'end') this.#forget(turnId, turn);
    this.#then(turn, () => (stage === 'end' ? this.#finish(turn, heard) : this.#show(turn, stage, heard)));
  }

  #then(turn: LiveTurn, step: () => void | Promise<void>): void {
    turn.work
      .run(async () => step())
      .catch((error: unknown) => {
        this.host.log.error('a spoken turn failed', error);
        turn.client.send({ type: 'notice', notice: wordProblem(error, this.host.settings.current.language) });
      });
  }

  async #show(turn: LiveTurn, stage: 'partial' | 'pause', heard: Heard): Promise<void> {
    const { client, mode, moment } = turn;
    const intents = turn.admit(heard)?.intents;
    if (!intents || turn.abandoned) return;
    turn.text = heard.command;
    const understood = intents.length > 0 ? moment.preview(heard.command, intents) : '';
    const hearing = { mode, transcript: heard.command, understood };
    client.send({ type: 'hearing', hearing });
    const reply = stage === 'pause' && intents.length > 0 && (await moment.early(heard.command, intents));
    if (reply) client.send({ type: 'hearing', hearing: { ...hearing, reply } });
  }

  async #finish(turn: LiveTurn, heard: Heard): Promise<void> {
    const { client, mode, moment } = turn;
    const admitted = turn.admit(heard);
    client.send({ type: 'hearing', hearing: null });
    if (mode === 'dictation' && heard.command) {
      if (turn.abandoned) this.#dictations.keep(client, heard.command, VOICE_PHRASES.dictationCut);
      else await this.#dictations.deliver(client, moment, heard.command);
    } else if (mode === 'hands-free' && heard.woke && !heard.command) {
      this.handsFree.open({ kind: 'woken' });
    } else if (mode === 'hands-free' && admitted?.intents.some(hasFreeText) && trailsOff(heard, moment.context)) {
      await moment.abandon();
      this.#dictations.keep(client, heard.command, VOICE_PHRASES.unfinished);
    } else if (admitted && !turn.abandoned) {
      const exchange = await moment.finish(heard.command, admitted.intents, { ...admitted, doubt: heard.doubt });
      if (exchange.outcome !== 'unknown' || !admitted.quietIfUnknown) this.#answer(turn, exchange);
    }
    this.replies.proceed();
  }

  #answer({ client, mode }: LiveTurn, exchange: Exchange): void {
    const asked = exchange.outcome === 'asked';
    const followUp = mode === 'hands-free' ? ({ kind: 'follow-up' } as const) : null;
    this.handsFree.open(asked && followUp ? { kind: 'asked', aloud: false } : followUp);
    this.replies.reply(exchange, client, asked ? { kind: 'asked', aloud: true } : followUp);
  }

  #forget(turnId: string, turn: LiveTurn): void {
    this.#open.delete(turnId);
    if (turn !== this.#held) return;
    this.#held = null;
    turn.client.send({ type: 'turn-over' });
  }

  #close(turnId: string, turn: LiveTurn): void {
    this.#forget(turnId, turn);
    this.#then(turn, async () => {
      if (turn.text !== null) turn.client.send({ type: 'hearing', hearing: null });
      await turn.moment.abandon();
      this.replies.proceed();
    });
  }

  #loseAll(): void {
    const { language } = this.host.settings.current;
    for (const [turnId, turn] of this.#open) {
      this.#close(turnId, turn);
      if (turn.mode === 'dictation' && turn.text) {
        this.#dictations.keep(turn.client, turn.text, VOICE_PHRASES.dictationCut);
      } else if (turn.mode !== 'hands-free' || turn.text !== null) {
        const notice = { ...wordProblem('', language), body: VOICE_PHRASES.interrupted[language] };
        turn.client.send({ type: 'notice', notice });
      }
    }
  }
}
