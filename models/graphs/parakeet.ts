import type { Checkpoint } from '../onnx/checkpoint.ts';
import { Graph, type Pause } from '../onnx/graph.ts';
import { conformerLayer, distancesOf } from './conformer.ts';

export const PARAKEET = {
  melBands: 128,
  /** Mel frames in one encoded frame. */
  subsampling: 8,
  /** Width of an encoded frame, of a prediction and of each LSTM vector. */
  width: 640,
  lstmLayers: 2,
  /** The last token, which means that nothing more is said in this frame. */
  blank: 8192,
  /** The joint also says how many frames to move on: 0 to 4. */
  durations: 5,
} as const;

const SUBSAMPLING_CHANNELS = 256;

/** Three strided convolutions turn 10 ms mel frames into 80 ms ones. */
function subsample(graph: Graph, mel: string): string {
  const convolve = (image: string, index: number, attributes = {}): string => {
    const layer = `encoder.subsampling.layers.${index}`;
    return graph.op('Conv', [image, graph.parameter(`${layer}.weight`), graph.parameter(`${layer}.bias`)], attributes);
  };
  const halving = { strides: [2, 2], pads: [1, 1, 1, 1] };
  let image = graph.op('Relu', [convolve(graph.reshape(mel, [1, 1, -1, PARAKEET.melBands]), 0, halving)]);
  for (const index of [2, 5]) {
    image = graph.op('Relu', [
      convolve(convolve(image, index, { ...halving, group: SUBSAMPLING_CHANNELS }), index + 1),
    ]);
  }
  const frames = graph.reshape(graph.transpose(image, [0, 2, 1, 3]), [
    -1,
    (SUBSAMPLING_CHANNELS * PARAKEET.melBands) / PARAKEET.subsampling,
  ]);
  return graph.linear(frames, 'encoder.subsampling.linear');
}

/** mel (time, bands) -> frames (time / 8, width) */
async function writeEncoder(graph: Graph, pause: Pause): Promise<void> {
  let frames = subsample(graph, graph.input('mel'));
  const distances = distancesOf(graph, frames);
  for (const layer of graph.checkpoint.layers('encoder.layers')) {
    await pause();
    frames = conformerLayer(graph, frames, layer, distances);
  }
  graph.output('frames', graph.linear(frames, 'encoder_projector'));
  graph.save();
}

/** One LSTM step for a batch. A row of `memory` holds each layer's hidden and cell vectors, side by side. */
function writePredictor(graph: Graph): void {
  const part = (value: string, index: number): string =>
    graph.slice(value, 1, index * PARAKEET.width, (index + 1) * PARAKEET.width);
  const memory = graph.input('memory');
  const nextMemory: string[] = [];
  let hidden = graph.embed(graph.input('tokens', 'int32'), 'decoder.embedding');
  for (let layer = 0; layer < PARAKEET.lstmLayers; layer++) {
    const project = (value: string, side: string): string =>
      graph.multiply(
        value,
        graph.checkpoint.read(`decoder.lstm.weight_${side}_l${layer}`),
        graph.parameter(`decoder.lstm.bias_${side}_l${layer}`),
      );
    const gates = graph.op('Add', [project(hidden, 'ih'), project(part(memory, 2 * layer), 'hh')]);
    const gated = (gate: number, value: string): string =>
      graph.op('Mul', [graph.op('Sigmoid', [part(gates, gate)]), value]);
    const cell = graph.op('Add', [gated(0, graph.op('Tanh', [part(gates, 2)])), gated(1, part(memory, 2 * layer + 1))]);
    hidden = gated(3, graph.op('Tanh', [cell]));
    nextMemory.push(hidden, cell);
  }
  graph.output('predictions', graph.linear(hidden, 'decoder.decoder_projector'));
  graph.output('nextMemory', graph.op('Concat', nextMemory, { axis: 1 }));
  graph.save();
}

/** A frame and a batch of predictions -> log probabilities of the next token and of its duration. */
function writeJoint(graph: Graph): void {
  const sum = graph.op('Add', [graph.input('frame'), graph.input('predictions')]);
  const logits = graph.linear(graph.op('Relu', [sum]), 'joint.head');
  const tokens = PARAKEET.blank + 1;
  graph.output('tokens', graph.op('LogSoftmax', [graph.slice(logits, 1, 0, tokens)]));
  graph.output('durations', graph.op('LogSoftmax', [graph.slice(logits, 1, tokens, tokens + PARAKEET.durations)]));
  graph.save();
}

export async function writeParakeetGraphs(checkpoint: Checkpoint, folder: string, pause: Pause): Promise<void> {
  await writeEncoder(new Graph(checkpoint, folder, 'encoder'), pause);
  writePredictor(new Graph(checkpoint, folder, 'predictor'));
  writeJoint(new Graph(checkpoint, folder, 'joint'));
}
