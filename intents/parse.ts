import { Cast } from './cast.ts';
import { GRAMMARS } from './grammar/index.ts';
import type { Rule } from './grammar/types.ts';
import { Matcher } from './matching/matcher.ts';
import { Sentence } from './matching/sentence.ts';
import { slotReader } from './matching/slots.ts';
import { splitWords } from './matching/words.ts';
import { Interpreter } from './meaning.ts';
import { type Order, OrderReader } from './orders.ts';
import { type Doubt, type Intent, LANGUAGES, type ParseContext, type Understanding } from './types.ts';

export const MAX_SENTENCE_LENGTH = 100_000;

export class SentenceTooLong extends Error {
  readonly limit = MAX_SENTENCE_LENGTH;

  constructor(length: number) {
    super(`The sentence has ${length} characters; the limit is ${MAX_SENTENCE_LENGTH}.`);
  }
}

/** A matcher for each language, the speaker's own first. */
export function matchersFor(text: string, context: ParseContext): Matcher[] {
  if (text.length > MAX_SENTENCE_LENGTH) throw new SentenceTooLong(text.length);
  const words = splitWords(text);
  const readSlot = slotReader(context);
  const languages = [context.language, ...LANGUAGES.filter((language) => language !== context.language)];
  return languages.map((language) => new Matcher(new Sentence(text, words, GRAMMARS[language]), readSlot));
}

/** "Hermes, para": the order as a control, when its whole text is one in either language. */
function controlOf(order: Order, matchers: readonly Matcher[]): Order | undefined {
  const { text } = order;
  if (!text) return undefined;
  for (const matcher of matchers) {
    for (const rule of matcher.sentence.grammar.controls) {
      const path = matcher.match(rule[1], text.from).find(({ end }) => matcher.skips(end).includes(text.to));
      if (path) return { ...order, rule, action: rule[0], captures: [...order.captures, ...path.captures] };
    }
  }
  return undefined;
}

function doubtsIn(orders: readonly Order[], sentence: Sentence): Doubt[] {
  return orders
    .flatMap((order) => (order.action === 'none' ? [] : order.captures))
    .filter(({ name, value }) => name === 'name' && value === undefined)
    .map(({ from, to, candidates = [] }) => ({
      ...sentence.range(from, to),
      heard: sentence.slice(from, to),
      candidates,
    }));
}

/**
 * Like `parse`, with the names that were in doubt and the rules that fired. `picks` holds the speaker's answers to
 * this sentence's `clarify` questions so far, in order.
 */
export function understand(
  text: string,
  context: ParseContext,
  picks: readonly (readonly string[])[] = [],
): Understanding & { rules: Rule[] } {
  const matchers = matchersFor(text, context);
  for (const [index, matcher] of matchers.entries()) {
    const orders = new OrderReader(matcher).read(index === 0);
    const spoken = orders.filter(({ rule }) => matcher.sentence.grammar.rules.includes(rule));
    if (spoken.length === 0) continue;
    const controls = new Map(
      orders.map((order) => [order, order.action === 'send' ? controlOf(order, matchers) : undefined]),
    );
    const intents = new Interpreter(matcher, new Cast(context, picks), (order) => controls.get(order)).interpret(
      orders,
    );
    const rules = spoken.flatMap((order) => [order, controls.get(order) ?? []].flat().map(({ rule }) => rule));
    return { intents, doubts: doubtsIn(orders, matcher.sentence), rules };
  }
  return { intents: [], doubts: [], rules: [] };
}

/** The intents of a sentence in spoken order, or none when it is no command. Throws only `SentenceTooLong`. */
export function parse(text: string, context: ParseContext): Intent[] {
  return understand(text, context).intents;
}
