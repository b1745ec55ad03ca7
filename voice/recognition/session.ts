import { join } from 'node:path';
import { InferenceSession, Tensor } from 'onnxruntime-node';

export function openGraph(folder: string, name: string, threads: number): Promise<InferenceSession> {
  return InferenceSession.create(join(folder, `${name}.onnx`), {
    intraOpNumThreads: threads,
    logSeverityLevel: 3,
    extra: {
      session: {
        // Threads that spin between calls take the cores that the agents and our other graphs need.
        force_spinning_stop: '1',
        // Processors without VNNI overflow on signed 8-bit weights unless the runtime converts them.
        x64quantprecision: '1',
      },
    },
  });
}

export function floatsOf(outputs: InferenceSession.ReturnType, name: string): Float32Array {
  return outputs[name]?.data as Float32Array;
}

export function rowOf(matrix: Float32Array, row: number, width: number): Float32Array {
  return matrix.subarray(row * width, (row + 1) * width);
}

export function matrix(values: Float32Array, width: number): Tensor {
  return new Tensor(values, [values.length / width, width]);
}

export function stacked(rows: readonly Float32Array[], width: number): Tensor {
  const values = new Float32Array(rows.length * width);
  rows.forEach((row, index) => values.set(row, index * width));
  return matrix(values, width);
}
