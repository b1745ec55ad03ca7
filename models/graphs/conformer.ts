import type { Graph } from '../onnx/graph.ts';

const WIDTH = 1024;
const HEADS = 8;
const HEAD_WIDTH = WIDTH / HEADS;
const KERNEL = 9;
const BATCH_NORM_EPSILON = 1e-5;
/** The longest input, in 80 ms frames: a little over 30 s. */
const MAX_FRAMES = 384;

/** What every layer's attention needs to know about the distances between frames. */
export interface Distances {
  /** Sinusoids for each distance that occurs in the input, from the largest down to its negative. */
  sinusoids: string;
  /** For each pair of frames, where its distance falls in a flattened (frame, distance) matrix. */
  pairs: string;
}

export function distancesOf(graph: Graph, frames: string): Distances {
  const rows = 2 * MAX_FRAMES - 1;
  const values = Float32Array.from({ length: rows * WIDTH }, (_, at) => {
    const column = at % WIDTH;
    const angle = (MAX_FRAMES - 1 - Math.floor(at / WIDTH)) / 10_000 ** ((column - (column % 2)) / WIDTH);
    return column % 2 === 0 ? Math.sin(angle) : Math.cos(angle);
  });
  const count = graph.length(frames, 0);
  const last = graph.op('Sub', [count, graph.integers(1)]);
  const keys = graph.op('Range', [graph.integers(0), graph.op('Squeeze', [count]), graph.integers(1)]);
  const rowStarts = graph.op('Mul', [graph.reshape(keys, [-1, 1]), graph.op('Add', [last, last])]);
  const start = graph.op('Sub', [graph.integers(MAX_FRAMES), count]);
  const end = graph.op('Add', [graph.integers(MAX_FRAMES), last]);
  return {
    sinusoids: graph.op('Slice', [graph.floats({ values, shape: [rows, WIDTH] }), start, end]),
    pairs: graph.op('Add', [rowStarts, graph.op('Add', [keys, last])]),
  };
}

function swish(graph: Graph, value: string): string {
  return graph.op('Mul', [value, graph.op('Sigmoid', [value])]);
}

function halfFeedForward(graph: Graph, frames: string, layer: string): string {
  const hidden = swish(graph, graph.linear(frames, `${layer}.linear1`));
  const { values, shape } = graph.checkpoint.read(`${layer}.linear2.weight`);
  for (let at = 0; at < values.length; at++) values[at] = (values[at] ?? 0) / 2;
  return graph.multiply(hidden, { values, shape });
}

function attention(graph: Graph, frames: string, layer: string, distances: Distances): string {
  const heads = (value: string, projection: string, order: number[]): string =>
    graph.transpose(graph.reshape(graph.linear(value, `${layer}.${projection}`), [-1, HEADS, HEAD_WIDTH]), order);
  const queries = heads(frames, 'q_proj', [1, 0, 2]);
  const biased = (bias: string): string =>
    graph.op('Add', [queries, graph.reshape(graph.parameter(`${layer}.${bias}`), [HEADS, 1, HEAD_WIDTH])]);

  const distanceKeys = heads(distances.sinusoids, 'relative_k_proj', [1, 2, 0]);
  const byDistance = graph.reshape(graph.op('MatMul', [biased('bias_v'), distanceKeys]), [HEADS, -1]);
  const scores = graph.op('Add', [
    graph.op('MatMul', [biased('bias_u'), heads(frames, 'k_proj', [1, 2, 0])]),
    graph.op('Gather', [byDistance, distances.pairs], { axis: 1 }),
  ]);
  const weights = graph.op('Softmax', [graph.op('Mul', [scores, graph.scalar(HEAD_WIDTH ** -0.5)])]);
  const mixed = graph.op('MatMul', [weights, heads(frames, 'v_proj', [1, 0, 2])]);
  return graph.linear(graph.reshape(graph.transpose(mixed, [1, 0, 2]), [-1, WIDTH]), `${layer}.o_proj`);
}

/** The depthwise convolution with its batch normalisation folded in. */
function depthwise(graph: Graph, frames: string, layer: string): string {
  const read = (name: string): Float32Array => graph.checkpoint.read(`${layer}.${name}`).values;
  const [variance, mean] = [read('norm.running_var'), read('norm.running_mean')];
  const gain = read('norm.weight').map((weight, at) => weight / Math.sqrt((variance[at] ?? 0) + BATCH_NORM_EPSILON));
  const bias = read('norm.bias').map((shift, at) => shift - (mean[at] ?? 0) * (gain[at] ?? 0));
  const kernel = read('depthwise_conv.weight').map((weight, at) => weight * (gain[Math.floor(at / KERNEL)] ?? 0));

  // Written as an image one pixel high, because the runtime has fast depthwise kernels only in two dimensions.
  const image = graph.transpose(graph.reshape(frames, [1, 1, -1, WIDTH]), [0, 3, 1, 2]);
  const reach = (KERNEL - 1) / 2;
  const convolved = graph.op(
    'Conv',
    [
      image,
      graph.floats({ values: kernel, shape: [WIDTH, 1, 1, KERNEL] }),
      graph.floats({ values: bias, shape: [WIDTH] }),
    ],
    { group: WIDTH, pads: [0, reach, 0, reach] },
  );
  return graph.reshape(graph.transpose(convolved, [0, 2, 3, 1]), [-1, WIDTH]);
}

function convolution(graph: Graph, frames: string, layer: string): string {
  const both = graph.linear(frames, `${layer}.pointwise_conv1`);
  const gate = graph.op('Sigmoid', [graph.slice(both, 1, WIDTH, 2 * WIDTH)]);
  const gated = graph.op('Mul', [graph.slice(both, 1, 0, WIDTH), gate]);
  return graph.linear(swish(graph, depthwise(graph, gated, layer)), `${layer}.pointwise_conv2`);
}

/** One FastConformer layer over frames of shape (time, WIDTH). */
export function conformerLayer(graph: Graph, input: string, layer: string, distances: Distances): string {
  let frames = input;
  const add = (norm: string, block: (normalised: string) => string): void => {
    frames = graph.op('Add', [frames, block(graph.layerNorm(frames, `${layer}.${norm}`))]);
  };
  add('norm_feed_forward1', (value) => halfFeedForward(graph, value, `${layer}.feed_forward1`));
  add('norm_self_att', (value) => attention(graph, value, `${layer}.self_attn`, distances));
  add('norm_conv', (value) => convolution(graph, value, `${layer}.conv`));
  add('norm_feed_forward2', (value) => halfFeedForward(graph, value, `${layer}.feed_forward2`));
  return graph.layerNorm(frames, `${layer}.norm_out`);
}
