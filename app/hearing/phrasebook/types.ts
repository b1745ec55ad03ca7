/**
 * What people usually say to Elenco in one language. It only guides the recogniser's ear: the grammar, which accepts
 * far more, decides what a sentence means.
 *
 * Templates have the syntax of intents/matching/template.ts, and each option of a choice is as likely as the others.
 * `{name}` is an agent, `{myth}` a name that may be created, `{term}` jargon or the user's vocabulary, `{any}` any word
 * at all, and every other slot one of `words`.
 */
export interface Phrasebook {
  /** Each with its share of everything said. */
  sentences: readonly (readonly [share: number, template: string])[];
  phrases: Record<string, string>;
  /** The commonest first. */
  words: Record<string, string>;
}
