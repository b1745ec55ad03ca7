import { PbfWriter } from 'pbf';

// The part of onnx.proto that an inference graph needs. The numbers passed to the writer are its field numbers.

export const ELEMENT = { float32: 1, int8: 3, int32: 6, int64: 7 } as const;
export type Element = keyof typeof ELEMENT;

export type Attributes = Record<string, number | number[]>;

export interface OnnxNode {
  type: string;
  inputs: string[];
  outputs: string[];
  attributes: Attributes;
}

export interface OnnxValue {
  name: string;
  element: Element;
}

export interface OnnxConstant extends OnnxValue {
  shape: number[];
  /** The bytes themselves, or their place in a file beside the graph. */
  data: Uint8Array | { location: string; offset: number; length: number };
}

export interface OnnxGraph {
  nodes: OnnxNode[];
  constants: OnnxConstant[];
  inputs: OnnxValue[];
  outputs: OnnxValue[];
}

const IR_VERSION = 9;
const RUNTIME_DOMAIN = 'com.microsoft';
const OPSETS = { '': 20, [RUNTIME_DOMAIN]: 1 };
/** ONNX Runtime's own fused operators, which the standard lacks. */
const RUNTIME_OPERATORS = new Set(['DynamicQuantizeMatMul', 'MatMulNBits']);
const ATTRIBUTE_TYPE = { int: 2, ints: 7 };
const EXTERNAL_DATA = 1;

function writeAttribute([name, value]: [string, number | number[]], out: PbfWriter): void {
  out.writeStringField(1, name);
  if (Array.isArray(value)) out.writePackedVarint(8, value);
  else out.writeVarintField(3, value);
  out.writeVarintField(20, Array.isArray(value) ? ATTRIBUTE_TYPE.ints : ATTRIBUTE_TYPE.int);
}

function writeNode(node: OnnxNode, out: PbfWriter): void {
  for (const input of node.inputs) out.writeStringField(1, input);
  for (const output of node.outputs) out.writeStringField(2, output);
  out.writeStringField(4, node.type);
  for (const attribute of Object.entries(node.attributes)) out.writeMessage(5, writeAttribute, attribute);
  if (RUNTIME_OPERATORS.has(node.type)) out.writeStringField(7, RUNTIME_DOMAIN);
}

function writeEntry([key, value]: [string, string | number], out: PbfWriter): void {
  out.writeStringField(1, key);
  out.writeStringField(2, String(value));
}

function writeConstant({ name, element, shape, data }: OnnxConstant, out: PbfWriter): void {
  out.writePackedVarint(1, shape);
  out.writeVarintField(2, ELEMENT[element]);
  out.writeStringField(8, name);
  if (data instanceof Uint8Array) return out.writeBytesField(9, data);
  for (const entry of Object.entries(data)) out.writeMessage(13, writeEntry, entry);
  out.writeVarintField(14, EXTERNAL_DATA);
}

function writeValue({ name, element }: OnnxValue, out: PbfWriter): void {
  const writeTensorType = (): void => out.writeVarintField(1, ELEMENT[element]);
  out.writeStringField(1, name);
  out.writeMessage(2, () => out.writeMessage(1, writeTensorType, null), null);
}

function writeGraph(graph: OnnxGraph, out: PbfWriter): void {
  for (const node of graph.nodes) out.writeMessage(1, writeNode, node);
  out.writeStringField(2, 'elenco');
  for (const constant of graph.constants) out.writeMessage(5, writeConstant, constant);
  for (const input of graph.inputs) out.writeMessage(11, writeValue, input);
  for (const output of graph.outputs) out.writeMessage(12, writeValue, output);
}

function writeOpset([domain, version]: [string, number], out: PbfWriter): void {
  out.writeStringField(1, domain);
  out.writeVarintField(2, version);
}

export function encodeModel(graph: OnnxGraph): Uint8Array {
  const out = new PbfWriter();
  out.writeVarintField(1, IR_VERSION);
  out.writeMessage(7, writeGraph, graph);
  for (const opset of Object.entries(OPSETS)) out.writeMessage(8, writeOpset, opset);
  return out.finish();
}
