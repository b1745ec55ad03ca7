import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

export interface Weights {
  values: Float32Array;
  shape: number[];
}

interface Entry {
  shape: number[];
  data_offsets: [number, number];
}

const HEADER_LENGTH_BYTES = 8;

/** A float32 safetensors file, read one tensor at a time so that memory does not grow with the model. */
export class Checkpoint {
  readonly #file: number;
  readonly #entries: Record<string, Entry>;
  readonly #dataStart: number;
  #bytesRead = 0;

  constructor(path: string) {
    this.#file = openSync(path, 'r');
    const headerBytes = Number(Buffer.from(this.#bytes(0, HEADER_LENGTH_BYTES)).readBigUInt64LE());
    const header = Buffer.from(this.#bytes(HEADER_LENGTH_BYTES, headerBytes)).toString();
    this.#entries = JSON.parse(header) as Record<string, Entry>;
    this.#dataStart = HEADER_LENGTH_BYTES + headerBytes;
  }

  get fractionRead(): number {
    return Math.min(1, this.#bytesRead / fstatSync(this.#file).size);
  }

  has(name: string): boolean {
    return name in this.#entries;
  }

  /** The prefixes `stack.0`, `stack.1`, ... of a stack of layers. */
  layers(stack: string): string[] {
    const names = Object.keys(this.#entries);
    const layers: string[] = [];
    while (names.some((name) => name.startsWith(`${stack}.${layers.length}.`)))
      layers.push(`${stack}.${layers.length}`);
    return layers;
  }

  read(name: string): Weights {
    const entry = this.#entries[name];
    if (!entry) throw new Error(`The checkpoint has no tensor ${name}`);
    const [start, end] = entry.data_offsets;
    return { values: new Float32Array(this.#bytes(this.#dataStart + start, end - start)), shape: entry.shape };
  }

  close(): void {
    closeSync(this.#file);
  }

  #bytes(position: number, length: number): ArrayBuffer {
    const bytes = new Uint8Array(length);
    this.#bytesRead += readSync(this.#file, bytes, 0, length, position);
    return bytes.buffer;
  }
}
