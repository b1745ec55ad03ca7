import { FRAME_MS, framesIn, joinFrames, powerOf } from './frames.ts';
import type { Recognition } from './recognition/recogniser.ts';
import {
  advance,
  beginTurn,
  closeSegment,
  LEAST_SPEECH,
  mayWaitLonger,
  type Cue,
  type Turn,
  type TurnRules,
} from './turn.ts';

/** Kept before the first speech and after the last, since the detector misses soft edges. Nothing between is cut. */
export const LEAD_FRAMES = framesIn(500);
const TAIL_FRAMES = framesIn(250);
/** Speech with no pause at all is cut at the quietest of its last frames. */
const CUT_SEARCH_FRAMES = framesIn(2000);

export type Transcribe = (samples: Float32Array) => Promise<Recognition>;

export interface Transcript {
  text: string;
  /** How much of the sound was speech. */
  speechMs: number;
  /** What the recogniser made of the whole text; `null` when there was no speech, or several segments of it. */
  recognition: Recognition | null;
}

/** The sound and text of one turn. It holds one segment of sound at most, and decodes no speech twice over. */
export class Utterance {
  #turn: Turn;
  #frames: Float32Array[];
  readonly #closed: string[] = [];
  #decoded: { speech: number; recognition: Recognition } | null = null;

  constructor(
    private readonly rules: TurnRules,
    private readonly transcribe: Transcribe,
    lead: readonly Float32Array[] = [],
  ) {
    this.#turn = beginTurn(rules);
    this.#frames = [...lead];
  }

  /** Frames of speech so far. While it stays the same, so does the transcript. */
  get speech(): number {
    return this.#turn.speech;
  }

  /** Whether an `end` cue may be passed over. */
  get mayWaitLonger(): boolean {
    return mayWaitLonger(this.#turn, this.rules);
  }

  async add(frame: Float32Array, isSpeech: boolean): Promise<Exclude<Cue, 'cut'> | null> {
    const [turn, cue] = advance(this.#turn, isSpeech, this.rules);
    this.#turn = turn;
    this.#frames.push(frame);
    if (turn.segment.speech === 0 && this.#frames.length > LEAD_FRAMES) this.#frames.shift();
    if (cue !== 'cut') return cue;
    await this.#cut();
    return null;
  }

  async transcript(): Promise<Transcript> {
    const open = await this.#decodeSegment();
    const text = [...this.#closed, open?.text].filter(Boolean).join(' ');
    return { text, speechMs: this.speech * FRAME_MS, recognition: this.#closed.length === 0 ? open : null };
  }

  async #decodeSegment(): Promise<Recognition | null> {
    const { speech, silence, segment } = this.#turn;
    if (segment.speech < LEAST_SPEECH) return null;
    if (this.#decoded?.speech !== speech) {
      const samples = joinFrames(this.#frames.slice(0, this.#frames.length - Math.max(0, silence - TAIL_FRAMES)));
      this.#decoded = { speech, recognition: await this.transcribe(samples) };
    }
    return this.#decoded.recognition;
  }

  async #cut(): Promise<void> {
    let carried: Float32Array[] = [];
    if (this.#turn.silence === 0) {
      const powers = this.#frames.slice(-CUT_SEARCH_FRAMES).map(powerOf);
      carried = this.#frames.splice(powers.indexOf(Math.min(...powers)) - powers.length);
    }
    const closed = await this.#decodeSegment();
    if (closed?.text) this.#closed.push(closed.text);
    this.#frames = carried.length > 0 ? carried : this.#frames.slice(-Math.min(this.#turn.silence, LEAD_FRAMES));
    this.#turn = closeSegment(this.#turn, carried.length);
    this.#decoded = null;
  }
}
