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
export type WordShape = 'Infinitive' | 'Inflected' | 'ThirdPerson' | 'Adverb';

/** The phrases that the parser itself asks for. A grammar adds its own freely. */
export const CORE_PHRASES = [
  'filler', // may be skipped between any two words of an order
  'opening', // what may come before an order's verb
  'not', // denies the order after it
  'and',
  'then', // joins two orders
  'so', // joins talk to the order it leads to
  'frame', // in talk: reported speech, a condition or a habit, after which no order counts
  'later', // opens a clause of talk: a time to come, after which no order counts
  'someone', // in talk: a name that a later "ele" may mean, though it is not surely an agent's
  'something', // in talk: a thing that can be closed or stopped, as an agent can
  'settled', // closes a statement about an agent
  'reason', // after an order: opens an explanation
  'veto', // after an order: postpones or undoes it
  'beforehand', // after an order: something else must happen before it
  'several', // after a list: the remark is about all of it
  'thanks',
  'aside', // after an order: harmless stray words
  'oops', // signals a self-correction
  'unsure', // an `oops` that may instead deny what follows it
  'too', // makes a correction an addition
  'repair', // the part of an order that is said again
  'undo', // "deixa pra lá"
  'retract', // takes an order back
  'recant', // takes a message back
  'relative', // opens a clause, inside a text, whose verbs look like orders
  'proviso', // inside a text: the order after it is the agent's to weigh
  'recipients', // inside a text: "pro Atlas e pro Perseu"
  'after', // "quando o Atlas terminar"
  'lately', // closes a search without being part of it
  'tell',
  'names',
  'to',
  'excepting',
  'except',
  'particle', // may stand inside a new name
  'confirm', // whole replies to the app's own questions
  'decline',
  'pick',
] as const;

export interface Grammar {
  language: Language;
  lexicon: Record<WordClass, string>;
  shapes: Partial<Record<WordShape, RegExp>>;
  /** Chat spellings and the word each stands for. */
  shorthand: ReadonlyMap<string, string>;
  /** Spellings by value, joined by `|`. */
  numbers: Record<number, string>;
  phrases: Record<(typeof CORE_PHRASES)[number], string> & Record<string, string>;
  rules: readonly Rule[];
  /** Orders that borrow the verb of the one before: "manda o Hermes testar e o Atlas revisar". */
  gapped: readonly Rule[];
  /** Texts that, said alone to an agent, are a control and not a message. */
  controls: readonly Rule[];
}
