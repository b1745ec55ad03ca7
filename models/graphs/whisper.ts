import type { Checkpoint } from '../onnx/checkpoint.ts';
import { Graph, type Pause } from '../onnx/graph.ts';

export const WHISPER = { melBands: 80, headWidth: 64, maxTokens: 448 } as const;

/** Keys and values, each of shape (heads, time, head width). */
type Memory = [keys: string, values: string];

function heads(graph: Graph, value: string, layer: string): string {
  return graph.transpose(graph.reshape(graph.linear(value, layer), [0, -1, WHISPER.headWidth]), [1, 0, 2]);
}

function memoryOf(graph: Graph, value: string, layer: string): Memory {
  return [heads(graph, value, `${layer}.k_proj`), heads(graph, value, `${layer}.v_proj`)];
}

/** Adds one attention block to `states`. `remember` gives what to attend to, from the normalised states. */
function attend(graph: Graph, states: string, layer: string, remember: (own: string) => Memory, mask?: string): string {
  const normalised = graph.layerNorm(states, `${layer}_layer_norm`);
  const [keys, values] = remember(normalised);
  const queries = graph.op('Mul', [
    heads(graph, normalised, `${layer}.q_proj`),
    graph.scalar(WHISPER.headWidth ** -0.5),
  ]);
  const scores = graph.op('MatMul', [queries, graph.transpose(keys, [0, 2, 1])]);
  const weights = graph.op('Softmax', [mask ? graph.op('Add', [scores, mask]) : scores]);
  const mixed = graph.reshape(graph.transpose(graph.op('MatMul', [weights, values]), [1, 0, 2]), [0, -1]);
  return graph.op('Add', [states, graph.linear(mixed, `${layer}.out_proj`)]);
}

function feedForward(graph: Graph, states: string, layer: string): string {
  const hidden = graph.op('Gelu', [graph.linear(graph.layerNorm(states, `${layer}.final_layer_norm`), `${layer}.fc1`)]);
  return graph.op('Add', [states, graph.linear(hidden, `${layer}.fc2`)]);
}

/** mel (time, bands), up to 30 s -> the keys and values of the audio for each decoder layer. */
async function writeEncoder(graph: Graph, pause: Pause): Promise<void> {
  let signal = graph.transpose(graph.reshape(graph.input('mel'), [1, -1, WHISPER.melBands]), [0, 2, 1]);
  for (const stride of [1, 2]) {
    const parameters = ['weight', 'bias'].map((name) => graph.parameter(`model.encoder.conv${stride}.${name}`));
    signal = graph.op('Gelu', [graph.op('Conv', [signal, ...parameters], { strides: [stride], pads: [1, 1] })]);
  }
  let states = graph.transpose(graph.op('Squeeze', [signal, graph.integers([0])]), [1, 0]);
  const positions = graph.parameter('model.encoder.embed_positions.weight');
  states = graph.op('Add', [states, graph.op('Slice', [positions, graph.integers([0]), graph.length(states, 0)])]);
  for (const layer of graph.checkpoint.layers('model.encoder.layers')) {
    await pause();
    states = attend(graph, states, `${layer}.self_attn`, (own) => memoryOf(graph, own, `${layer}.self_attn`));
    states = feedForward(graph, states, layer);
  }
  states = graph.layerNorm(states, 'model.encoder.layer_norm');
  for (const [index, layer] of graph.checkpoint.layers('model.decoder.layers').entries()) {
    const [keys, values] = memoryOf(graph, states, `${layer}.encoder_attn`);
    graph.output(`audio.keys.${index}`, keys);
    graph.output(`audio.values.${index}`, values);
  }
  graph.save();
}

/**
 * New tokens, with the audio and the `past.*` of earlier tokens -> `next.*`, and the log probabilities of what
 * follows each of the new tokens from index `first` on.
 */
async function writeDecoder(graph: Graph, pause: Pause): Promise<void> {
  const mask = graph.input('mask');
  let states = graph.op('Add', [
    graph.embed(graph.input('tokens', 'int32'), 'model.decoder.embed_tokens'),
    graph.op('Gather', [graph.parameter('model.decoder.embed_positions.weight'), graph.input('positions', 'int32')]),
  ]);
  for (const [index, layer] of graph.checkpoint.layers('model.decoder.layers').entries()) {
    await pause();
    const extend = (kind: string, added: string): string => {
      const all = graph.op('Concat', [graph.input(`past.${kind}.${index}`), added], { axis: 1 });
      graph.output(`next.${kind}.${index}`, all);
      return all;
    };
    const withPast = (own: string): Memory => {
      const [keys, values] = memoryOf(graph, own, `${layer}.self_attn`);
      return [extend('keys', keys), extend('values', values)];
    };
    const audio: Memory = [graph.input(`audio.keys.${index}`), graph.input(`audio.values.${index}`)];
    states = attend(graph, states, `${layer}.self_attn`, withPast, mask);
    states = attend(graph, states, `${layer}.encoder_attn`, () => audio);
    states = feedForward(graph, states, layer);
  }
  const wanted = graph.op('Slice', [states, graph.input('first', 'int64'), graph.integers([WHISPER.maxTokens])]);
  const vocabulary = graph.checkpoint.read('model.decoder.embed_tokens.weight');
  const logits = graph.multiply(graph.layerNorm(wanted, 'model.decoder.layer_norm'), vocabulary);
  graph.output('following', graph.op('LogSoftmax', [logits]));
  graph.save();
}

export async function writeWhisperGraphs(checkpoint: Checkpoint, folder: string, pause: Pause): Promise<void> {
  await writeEncoder(new Graph(checkpoint, folder, 'encoder'), pause);
  await writeDecoder(new Graph(checkpoint, folder, 'decoder'), pause);
}
