import { Tensor, type InferenceSession } from 'onnxruntime-node';
import { PARAKEET } from '../../../models/graphs/parakeet.ts';
import { floatsOf, matrix, rowOf, stacked } from '../session.ts';

const MEMORY_WIDTH = 2 * PARAKEET.lstmLayers * PARAKEET.width;
const NO_MEMORY = new Float32Array(MEMORY_WIDTH);

/** Log probabilities of the next token, and of how many frames it lasts. */
export interface Odds {
  tokens: Float32Array;
  durations: Float32Array;
}

export interface PredictorState {
  prediction: Float32Array;
  memory: Float32Array;
}

/** A sequence of tokens. Searches over one clip share these, and with them the predictor's work. */
export class Prefix {
  state?: PredictorState;
  #children?: Map<number, Prefix>;

  constructor(
    readonly token: number,
    readonly parent?: Prefix,
  ) {}

  get tokens(): number[] {
    return this.parent ? [...this.parent.tokens, this.token] : [];
  }

  followedBy(token: number): Prefix {
    return (this.#children ??= new Map<number, Prefix>()).getOrInsertComputed(token, () => new Prefix(token, this));
  }
}

async function predict(predictor: InferenceSession, prefixes: Prefix[]): Promise<void> {
  if (prefixes.length === 0) return;
  const outputs = await predictor.run({
    tokens: new Tensor(Int32Array.from(prefixes, (prefix) => prefix.token)),
    memory: stacked(
      prefixes.map((prefix) => prefix.parent?.state?.memory ?? NO_MEMORY),
      MEMORY_WIDTH,
    ),
  });
  for (const [row, prefix] of prefixes.entries()) {
    prefix.state = {
      prediction: rowOf(floatsOf(outputs, 'predictions'), row, PARAKEET.width),
      memory: rowOf(floatsOf(outputs, 'nextMemory'), row, MEMORY_WIDTH),
    };
  }
}

/** The predictor's state at the start of speech, or after it has read `tokens`. */
export async function stateAfter(predictor: InferenceSession, tokens: readonly number[]): Promise<PredictorState> {
  let prefix: Prefix | undefined;
  for (const token of [PARAKEET.blank, ...tokens]) await predict(predictor, [(prefix = new Prefix(token, prefix))]);
  return prefix?.state as PredictorState;
}

/** One encoded clip: what may be said at each frame, after each prefix. Computed on demand, in batches. */
export class Lattice {
  readonly start = new Prefix(PARAKEET.blank);
  readonly frameCount: number;

  constructor(
    private readonly frames: Float32Array,
    opening: PredictorState,
    private readonly predictor: InferenceSession,
    private readonly joint: InferenceSession,
  ) {
    this.start.state = opening;
    this.frameCount = frames.length / PARAKEET.width;
  }

  async oddsAt(frame: number, wanted: readonly Prefix[]): Promise<Map<Prefix, Odds>> {
    const prefixes = [...new Set(wanted)];
    await predict(
      this.predictor,
      prefixes.filter((prefix) => !prefix.state),
    );
    const outputs = await this.joint.run({
      frame: matrix(rowOf(this.frames, frame, PARAKEET.width), PARAKEET.width),
      predictions: stacked(
        prefixes.flatMap((prefix) => prefix.state?.prediction ?? []),
        PARAKEET.width,
      ),
    });
    const oddsOf = (row: number): Odds => ({
      tokens: rowOf(floatsOf(outputs, 'tokens'), row, PARAKEET.blank + 1),
      durations: rowOf(floatsOf(outputs, 'durations'), row, PARAKEET.durations),
    });
    return new Map(prefixes.map((prefix, row) => [prefix, oddsOf(row)]));
  }
}
