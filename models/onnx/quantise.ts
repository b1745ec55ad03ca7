import type { Weights } from './checkpoint.ts';

export interface Quantised {
  values: Int8Array;
  scales: Float32Array;
  rows: number;
  columns: number;
}

// Looked up once: in a sandbox such as Jest's, reading a global for every weight takes minutes.
const { abs, floor } = Math;
const INT8_MAX = 127;
/** Transposing in tiles keeps both sides in the processor's cache. */
const TILE = 32;

/** Symmetric int8 with one scale per row, which for a layer's weights is one per output channel. */
export function quantiseRows(weights: Weights): Quantised {
  const source = weights.values;
  const rows = weights.shape[0] ?? 1;
  const columns = source.length / rows;
  const values = new Int8Array(source.length);
  const scales = new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    const [start, end] = [row * columns, (row + 1) * columns];
    let peak = 0;
    for (let at = start; at < end; at++) {
      const size = abs(source[at] ?? 0);
      if (size > peak) peak = size;
    }
    const scale = peak / INT8_MAX || 1;
    scales[row] = scale;
    for (let at = start; at < end; at++) values[at] = floor((source[at] ?? 0) / scale + 0.5);
  }
  return { values, scales, rows, columns };
}

export function transposed({ values, rows, columns }: Quantised): Int8Array {
  const result = new Int8Array(values.length);
  for (let first = 0; first < rows; first += TILE) {
    const last = Math.min(rows, first + TILE);
    for (let column = 0; column < columns; column++) {
      for (let row = first; row < last; row++) result[column * rows + row] = values[row * columns + column] ?? 0;
    }
  }
  return result;
}
