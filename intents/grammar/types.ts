import type { Intent, Language } from '../types.ts';

/** `none` marks sentences that only look like orders. */
export type Action = Exclude<Intent['type'], 'clarify' | 'reply'> | 'none';

/** The template syntax is described in matching/template.ts, the marks in docs/grammar.md. */
export type Rule = readonly [action: Action, template: string, example: string];

export type WordClass =
  /** Articles, pronouns, prepositions, auxiliaries: words that give a sentence another shape. */
  | 'Function'
  /** Everyday and technical nouns, never taken for an unknown or mis-heard name. */
  | 'Thing'
  /** Two kinds of Thing: what agents work on, and what they never do. */
  | 'Software'
  | 'Household'
  | 'Person'
  /** A verb as it opens a task. */
  | 'Verb'
  /** A verb said only of software work. */
  | 'Code'
  | 'Question'
  /** Reported speech, a condition or a habit: an order after it is not an order for now. */
  | 'Frame';

/** Word classes told by a word's ending. */
export type WordShape = 'Infinitive' | 'Inflected' | 'Adverb';

/** The phrases that the parser itself asks for. A grammar adds its own freely. */
export type CorePhrase =
  /** May be skipped between any two words of an order. */
  | 'filler'
  /** What may come before an order's verb. */
  | 'opening'
  /** Joins two orders. */
  | 'then'
  /** After an order: opens an explanation; forbids running it now; is harmless. */
  | 'reason'
  | 'veto'
  | 'aside'
  /** Self-correction: its signal, the part said again, and taking an order back without or with a text. */
  | 'oops'
  /** A bare "não" after a pause, which may deny what follows instead; and "também", which adds instead. */
  | 'unsure'
  | 'too'
  | 'repair'
  | 'retract'
  | 'recant'
  /** In talk before an order: reported speech or a condition; a consequence; the end of a statement. */
  | 'frame'
  | 'so'
  | 'settled'
  /** Closes a search without being part of it. */
  | 'lately'
  | 'not'
  | 'and'
  | 'tell'
  | 'names'
  | 'addressees'
  | 'except'
  | 'excepting'
  | 'particle'
  /** A second addressee sharing the verb of a `send`. */
  | 'gapped'
  /** "Quando o Atlas terminar". */
  | 'after'
  /** Whole replies to the app's own questions. */
  | 'confirm'
  | 'decline'
  | 'pick';

export interface Grammar {
  language: Language;
  lexicon: Record<WordClass, string>;
  shapes: Partial<Record<WordShape, RegExp>>;
  /** Spellings by value, joined by `|`. */
  numbers: Record<number, string>;
  phrases: Record<CorePhrase, string> & Record<string, string>;
  rules: readonly Rule[];
  /** Texts that, said alone to an agent, are a control and not a message. */
  controls: readonly Rule[];
  /** Words to bias a recogniser towards. */
  commandWords: string;
}
