import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Checkpoint, Weights } from './checkpoint.ts';
import { ELEMENT, encodeModel, type Attributes, type Element, type OnnxGraph } from './encode.ts';
import { quantiseRows, transposed } from './quantise.ts';

/** Awaited between layers, so that the caller can report progress or stop the work. */
export type Pause = () => Promise<void>;

/** Shape inference reads small constants, and cannot when they are outside the graph's file. */
const INLINE_BYTES = 1024;
const PAGE_BYTES = 4096;

/** Builds one ONNX graph from a checkpoint. Values are named by strings; weights go to disk as they are added. */
export class Graph {
  readonly #graph: OnnxGraph = { nodes: [], constants: [], inputs: [], outputs: [] };
  #names = 0;
  #weightBytes = 0;

  constructor(
    readonly checkpoint: Checkpoint,
    private readonly folder: string,
    private readonly name: string,
  ) {}

  input(name: string, element: Element = 'float32'): string {
    this.#graph.inputs.push({ name, element });
    return name;
  }

  output(name: string, value: string): void {
    this.#graph.nodes.push({ type: 'Identity', inputs: [value], outputs: [name], attributes: {} });
    this.#graph.outputs.push({ name, element: 'float32' });
  }

  save(): void {
    writeFileSync(join(this.folder, `${this.name}.onnx`), encodeModel(this.#graph), { flush: true });
    appendFileSync(join(this.folder, `${this.name}.weights`), '', { flush: true });
  }

  op(type: string, inputs: string[], attributes: Attributes = {}): string {
    const output = this.#newName();
    this.#graph.nodes.push({ type, inputs, outputs: [output], attributes });
    return output;
  }

  floats({ values, shape }: Weights): string {
    return this.#constant('float32', values, shape);
  }

  scalar(value: number): string {
    return this.floats({ values: Float32Array.of(value), shape: [] });
  }

  /** A scalar for a number, a vector for an array. */
  integers(values: number | number[]): string {
    const shape = Array.isArray(values) ? [values.length] : [];
    return this.#constant('int64', BigInt64Array.from([values].flat(), BigInt), shape);
  }

  parameter(name: string): string {
    return this.floats(this.checkpoint.read(name));
  }

  reshape(value: string, shape: number[]): string {
    return this.op('Reshape', [value, this.integers(shape)]);
  }

  transpose(value: string, perm: number[]): string {
    return this.op('Transpose', [value], { perm });
  }

  slice(value: string, axis: number, start: number, end: number): string {
    return this.op('Slice', [value, this.integers([start]), this.integers([end]), this.integers([axis])]);
  }

  /** The length of one axis, as a vector of one. */
  length(value: string, axis: number): string {
    return this.op('Shape', [value], { start: axis, end: axis + 1 });
  }

  layerNorm(value: string, layer: string): string {
    return this.op('LayerNormalization', [value, this.parameter(`${layer}.weight`), this.parameter(`${layer}.bias`)]);
  }

  /** A dense layer or a 1x1 convolution of the checkpoint, in int8. */
  linear(value: string, layer: string): string {
    const bias = this.checkpoint.has(`${layer}.bias`) ? this.parameter(`${layer}.bias`) : undefined;
    return this.multiply(value, this.checkpoint.read(`${layer}.weight`), bias);
  }

  /** `value` times the transpose of `weights`, in int8. */
  multiply(value: string, weights: Weights, bias?: string): string {
    const quantised = quantiseRows(weights);
    const matrix = this.#constant('int8', transposed(quantised), [quantised.columns, quantised.rows]);
    const scales = this.floats({ values: quantised.scales, shape: [quantised.rows] });
    return this.op('DynamicQuantizeMatMul', [value, matrix, scales, ...(bias ? ['', bias] : [])]);
  }

  /** Looks tokens up in a table kept in int8. */
  embed(tokens: string, layer: string): string {
    const { values, scales, rows, columns } = quantiseRows(this.checkpoint.read(`${layer}.weight`));
    const found = this.op('Gather', [this.#constant('int8', values, [rows, columns]), tokens]);
    const scale = this.op('Gather', [this.floats({ values: scales, shape: [rows, 1] }), tokens]);
    return this.op('Mul', [this.op('Cast', [found], { to: ELEMENT.float32 }), scale]);
  }

  #newName(): string {
    return `v${this.#names++}`;
  }

  #constant(element: Element, values: ArrayBufferView, shape: number[]): string {
    const name = this.#newName();
    const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    this.#graph.constants.push({
      name,
      element,
      shape,
      data: bytes.length > INLINE_BYTES ? this.#store(bytes) : bytes,
    });
    return name;
  }

  /** Each tensor starts on a page, so that the runtime can map it instead of copying. */
  #store(bytes: Uint8Array): { location: string; offset: number; length: number } {
    const place = { location: `${this.name}.weights`, offset: this.#weightBytes, length: bytes.length };
    const padding = new Uint8Array(-bytes.length & (PAGE_BYTES - 1));
    for (const part of [bytes, padding]) appendFileSync(join(this.folder, place.location), part);
    this.#weightBytes += bytes.length + padding.length;
    return place;
  }
}
