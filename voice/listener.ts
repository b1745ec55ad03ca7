import { setImmediate as nextLoop } from 'node:timers/promises';
import { EnergyGate } from './energy-gate.ts';
import { FrameCutter, framesIn } from './frames.ts';
import type { SpeechDetector } from './speech-detector.ts';
import { rulesFor, type TurnMode } from './turn.ts';
import { LEAD_FRAMES, Utterance, type Transcribe, type Transcript } from './utterance.ts';

/** Turns one turn's sound into text, and its text into a `Reading`. */
export interface Reader<Reading> {
  transcribe: Transcribe;
  read(transcript: Transcript): Promise<Reading>;
}

/** Where one turn's results go. It gets exactly one `end` or `drop`. */
export interface TurnSink<Reading> extends Reader<Reading> {
  /** False once it is clear that the speech is not meant for the app: no early decodes are then asked of it. */
  wanted: boolean;
  /** `pause`: the speaker has been silent since this text ended. */
  progress(stage: 'partial' | 'pause', reading: Reading): void;
  /** Whether the words stop in mid-sentence, so that the silence after them is a pause to think. */
  trailsOff(reading: Reading): boolean;
  end(reading: Reading): void;
  drop(): void;
}

export interface HandsFree<Reading> {
  endOfTurnMs: number;
  begin(): Promise<TurnSink<Reading>>;
  /** A keyword engine, which sees every frame. When it fires, the turn starts afresh from there. */
  spot?(frame: Float32Array): boolean;
}

interface OpenTurn<Reading> {
  held: boolean;
  sink: TurnSink<Reading>;
  utterance: Utterance;
  /** A decode to make once all the sound received has been looked at, and the speech that it is for. */
  wish: { stage: 'partial' | 'pause'; speech: number } | null;
  atPause: { speech: number; reading: Reading } | null;
}

const LONGEST_BACKLOG = framesIn(600_000);

/** Live sound to turns. Everything it is told happens in order, however long a decode takes. */
export class Listener<Reading> {
  readonly #steps: (() => void | Promise<void>)[] = [];
  #running: Promise<void> | null = null;
  readonly #cutter = new FrameCutter();
  readonly #gate = new EnergyGate();
  #detector: SpeechDetector | null = null;
  #speaking = false;
  /** Hands-free's latest frames: the start of the next turn, also of one whose key comes down a moment late. */
  #lead: Float32Array[] = [];
  #handsFree: HandsFree<Reading> | null = null;
  #turn: OpenTurn<Reading> | null = null;

  constructor(private readonly newDetector: () => SpeechDetector) {}

  /** Resolves when everything told so far has been dealt with. */
  async settled(): Promise<void> {
    await this.#running;
  }

  push(samples: Float32Array): void {
    if (this.#steps.length > LONGEST_BACKLOG) throw new Error('Recognition fell ten minutes behind the microphone');
    for (const frame of this.#cutter.cut(samples)) this.#enqueue(() => this.#take(frame));
  }

  press(mode: 'command' | 'dictation', sink: TurnSink<Reading>): void {
    this.#enqueue(() => {
      this.#drop();
      this.#detector = null;
      this.#open(mode, sink, 0);
    });
  }

  release(): void {
    for (const frame of this.#cutter.flush()) this.#enqueue(() => this.#take(frame));
    this.#enqueue(() => (this.#turn?.held ? this.#end(this.#turn) : undefined));
  }

  cancel(): void {
    this.#enqueue(() => this.#drop());
  }

  setHandsFree(handsFree: HandsFree<Reading> | null): void {
    this.#enqueue(() => {
      if (!this.#turn?.held) this.#drop();
      this.#handsFree = handsFree;
      this.#lead = [];
    });
  }

  /** Runs other work that needs the recogniser, between two steps of the live sound. */
  between(work: () => Promise<void>): void {
    this.#enqueue(work);
  }

  #enqueue(step: () => void | Promise<void>): void {
    this.#steps.push(step);
    this.#running ??= this.#run();
  }

  async #run(): Promise<void> {
    await Promise.resolve();
    for (;;) {
      const step = this.#steps.shift();
      if (step) await step();
      else if (this.#turn?.wish) await this.#decodeEarly(this.#turn);
      else break;
    }
    this.#running = null;
  }

  async #take(frame: Float32Array): Promise<void> {
    const handsFree = this.#turn?.held ? null : this.#handsFree;
    if (!handsFree && !this.#turn) return;
    if (handsFree?.spot?.(frame)) {
      this.#lead = [];
      return this.#drop();
    }

    if (this.#gate.passes(frame) || this.#speaking || this.#turn) {
      this.#speaking = await (this.#detector ??= this.newDetector()).isSpeech(frame);
    } else this.#detector = null;

    if (handsFree && this.#speaking && !this.#turn) {
      this.#open('hands-free', await handsFree.begin(), handsFree.endOfTurnMs);
    }
    const turn = this.#turn;
    if (handsFree && this.#lead.push(frame) > LEAD_FRAMES) this.#lead.shift();
    if (!turn) return;
    const cue = await turn.utterance.add(frame, this.#speaking);
    if (cue === 'end') {
      const thinking = turn.utterance.mayWaitLonger && turn.sink.trailsOff(await this.#readingOf(turn));
      if (!thinking) await this.#end(turn);
    } else if (cue && turn.sink.wanted) turn.wish = { stage: cue, speech: turn.utterance.speech };
  }

  #open(mode: TurnMode, sink: TurnSink<Reading>, endOfTurnMs: number): void {
    const utterance = new Utterance(rulesFor(mode, endOfTurnMs), sink.transcribe, this.#lead.splice(0));
    this.#turn = { held: mode !== 'hands-free', sink, utterance, wish: null, atPause: null };
  }

  async #decodeEarly(turn: OpenTurn<Reading>): Promise<void> {
    const { speech } = turn.utterance;
    const paused = turn.wish?.stage === 'pause' && turn.wish.speech === speech;
    const overtaken = turn.wish?.stage === 'pause' && !paused;
    turn.wish = null;
    if (overtaken) return;
    const transcript = await turn.utterance.transcript();
    const reading = await turn.sink.read(paused ? transcript : { ...transcript, recognition: null });
    if (!paused) return turn.sink.progress('partial', reading);
    turn.atPause = { speech, reading };

    // Decoding blocks the process. Only the sound that came meanwhile tells whether this is still a pause.
    await nextLoop();
    await nextLoop();
    this.#steps.push(() => {
      if (turn === this.#turn) turn.sink.progress(turn.utterance.speech === speech ? 'pause' : 'partial', reading);
    });
  }

  async #readingOf(turn: OpenTurn<Reading>): Promise<Reading> {
    const { speech } = turn.utterance;
    if (turn.atPause?.speech !== speech) {
      turn.atPause = { speech, reading: await turn.sink.read(await turn.utterance.transcript()) };
    }
    return turn.atPause.reading;
  }

  async #end(turn: OpenTurn<Reading>): Promise<void> {
    this.#turn = null;
    this.#speaking = false;
    this.#lead = [];
    turn.sink.end(await this.#readingOf(turn));
  }

  #drop(): void {
    this.#turn?.sink.drop();
    this.#turn = null;
    this.#speaking = false;
  }
}
