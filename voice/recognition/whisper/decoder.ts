import { Tensor, type InferenceSession } from 'onnxruntime-node';
import { WHISPER } from '../../../models/graphs/whisper.ts';
import { floatsOf, rowOf } from '../session.ts';

type Tensors = Record<string, Tensor>;

/** The decoder after some tokens of one clip. It never changes, so several texts can go on from the same point. */
export class Decoder {
  private constructor(
    private readonly graph: InferenceSession,
    private readonly audio: Tensors,
    private readonly past: Tensors,
    readonly length: number,
  ) {}

  static start(graph: InferenceSession, audio: Tensors): Decoder {
    const empty = Object.entries(audio).map(([name, { dims }]): [string, Tensor] => [
      name.replace('audio', 'past'),
      new Tensor(new Float32Array(), [dims[0] ?? 0, 0, WHISPER.headWidth]),
    ]);
    return new Decoder(graph, audio, Object.fromEntries(empty), 0);
  }

  /** `following` holds the log probabilities of what comes after each of the last `wanted` tokens. */
  async feed(tokens: readonly number[], wanted = 1): Promise<{ next: Decoder; following: Float32Array[] }> {
    const length = this.length + tokens.length;
    const mask = new Float32Array(tokens.length * length);
    tokens.forEach((_, row) => rowOf(mask, row, length).fill(-Infinity, this.length + row + 1));
    const outputs = await this.graph.run({
      ...this.audio,
      ...this.past,
      tokens: new Tensor(Int32Array.from(tokens)),
      positions: new Tensor(Int32Array.from(tokens, (_, index) => this.length + index)),
      mask: new Tensor(mask, [tokens.length, length]),
      first: new Tensor(BigInt64Array.of(BigInt(tokens.length - wanted))),
    });
    const past = Object.keys(this.past).map((name) => [name, outputs[name.replace('past', 'next')]]);
    const scores = floatsOf(outputs, 'following');
    return {
      next: new Decoder(this.graph, this.audio, Object.fromEntries(past) as Tensors, length),
      following: Array.from({ length: wanted }, (_, row) => rowOf(scores, row, scores.length / wanted)),
    };
  }
}
