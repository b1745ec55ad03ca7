export type ModelFailure = 'unknown' | 'missing' | 'network' | 'damaged' | 'disk';

/** A model problem that the user can act on. `reason` lets the interface word it in its own language. */
export class ModelError extends Error {
  override readonly name = 'ModelError';

  constructor(
    readonly reason: ModelFailure,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
