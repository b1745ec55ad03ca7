import { GRAMMARS } from './grammar/index.ts';
import type { Rule } from './grammar/types.ts';
import { Matcher } from './matching/matcher.ts';
import { Sentence } from './matching/sentence.ts';
import { slotReader } from './matching/slots.ts';
import { splitWords } from './matching/words.ts';
import { Cast } from './meaning/cast.ts';
import { Interpreter } from './meaning/interpreter.ts';
import { isDoubtful, marked, type Order } from './orders/order.ts';
import { dismissesAmidTalk, readOrders } from './orders/read.ts';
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

/** "Hermes, para": a message whose whole text is a control, in either language, becomes that control. */
function asControl(order: Order, matchers: readonly Matcher[]): Order {
  const { text } = order;
  if (order.action !== 'send' || !text || marked(order, 'after')) return order;
  for (const matcher of matchers) {
    for (const rule of matcher.sentence.grammar.controls) {
      const path = matcher.match(rule[1], text.from).find(({ end }) => matcher.skips(end).includes(text.to));
      if (path) return { ...order, rule, action: rule[0], captures: [...order.captures, ...path.captures] };
    }
  }
  return order;
}

function doubtsIn(orders: readonly Order[], sentence: Sentence): Doubt[] {
  return orders
    .flatMap((order) => (order.action === 'none' ? [] : order.captures.filter(isDoubtful)))
    .map(({ from, to, candidates = [] }) => ({
      ...sentence.range(from, to),
      heard: sentence.slice(from, to),
      candidates,
    }));
}

/**
 * Like `parse`, with what was in doubt and the rules that fired. `picks` holds the speaker's answers to this
 * sentence's `clarify` questions so far, in order.
 */
export function understand(
  text: string,
  context: ParseContext,
  picks: readonly (readonly string[])[] = [],
): Understanding & { rules: Rule[] } {
  const matchers = matchersFor(text, context);
  for (const matcher of matchers) {
    const said = readOrders(matcher, matcher === matchers[0]);
    if (said.length === 0) continue;
    const orders = said.map((order) => asControl(order, matchers));
    const interpreter = new Interpreter(matcher, new Cast(context, picks));
    return {
      intents: interpreter.interpret(orders),
      doubts: doubtsIn(orders, matcher.sentence),
      unfit: interpreter.unfit,
      dismissesAmidTalk: dismissesAmidTalk(matcher, orders),
      rules: [...new Set([...said, ...orders].flatMap(({ rule }) => (rule ? [rule] : [])))],
    };
  }
  return { intents: [], doubts: [], unfit: [], dismissesAmidTalk: false, rules: [] };
}

/** The intents of a sentence in spoken order, or none when it is no command. Throws only `SentenceTooLong`. */
export function parse(text: string, context: ParseContext): Intent[] {
  return understand(text, context).intents;
}
