/** A refusal meant for a model: in English, and saying what it can do instead. */
export class Forbidden extends Error {}
