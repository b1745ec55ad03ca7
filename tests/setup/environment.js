import { TestEnvironment } from 'jest-environment-node';

/** Native modules return Node's own typed arrays, which onnxruntime rejects unless the sandbox shares their classes. */
export default class extends TestEnvironment {
  constructor(...options) {
    super(...options);
    Object.assign(this.global, { Float32Array, Int32Array, BigInt64Array });
  }
}
