import { TestEnvironment } from 'jest-environment-node';

/** onnxruntime and the Vorbis decoder check the class of their buffers, so the sandbox must share these with Node. */
export default class extends TestEnvironment {
  constructor(...options) {
    super(...options);
    Object.assign(this.global, { Float32Array, Int32Array, BigInt64Array, WebAssembly });
  }
}
