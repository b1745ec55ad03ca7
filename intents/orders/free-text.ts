import type { OrderFinder } from './finder.ts';
import { marked, namesAnAgent, openText, type Order } from './order.ts';

/** A text being read word by word. */
interface Text {
  order: Order;
  words: Set<string>;
  /** It names an agent, so a closing "não, o Atlas" may correct that name and not the addressee. */
  hasName: boolean;
  /** It already speaks as an order would, so only another message is surely a new order. */
  sameMood: boolean;
  /** "E se falhar" is `open` until its "fecha o Atlas", which `binds` the rest of the sentence, as a colon does. */
  proviso?: 'open' | 'binds' | undefined;
}

/** Whether the speaker takes back or amends the message here. */
function amends({ matcher }: OrderFinder, text: Text, at: number): boolean {
  const { sentence } = matcher;
  // "Se passou ou não" is no change of mind.
  if ((sentence.pauseAt(at) || !sentence.is(at - 1, 'Function')) && matcher.has('<recant>', at)) return true;
  if (marked(text.order, 'everyone') && matcher.has('<excepting> <names> $', at)) return true;
  return !text.hasName && matcher.has('<oops> [<to>] <names> $', at);
}

/** Whether an order joined to the text by "e" or a comma is for the app, and not more of the text. */
function turnsToApp(finder: OrderFinder, text: Text, next: Order): boolean {
  const { sentence } = finder.matcher;
  if (marked(next, 'gapped')) return next.action === 'create' || namesAnAgent(next);
  const verb = sentence.word(next.verb);
  if (verb === sentence.word(text.order.verb)) return true;
  if (!marked(next, 'asked') && (sentence.is(next.verb, 'Question') || sentence.is(next.verb, 'Infinitive')))
    return false;
  // "Testes para o login e para o Atlas": a word said again continues the text.
  if (text.words.has(verb)) return false;
  return !text.sameMood || next.action === 'send';
}

function startsNewOrder(finder: OrderFinder, text: Text, at: number): boolean {
  const { matcher } = finder;
  const { sentence } = matcher;
  const corrects = sentence.pauseAt(at) || !matcher.has('<not>', at);
  const oops = corrects ? matcher.longest('<oops>', at) : undefined;
  const joined = oops !== undefined || sentence.pauseAt(at) || matcher.has('<then>', at);
  if (!joined && !matcher.has('<tell>', at)) return false;
  if (matcher.has('{exact} {exact}', at - 1) && !sentence.stopAt(at)) return false;

  const next = finder.bestAt(oops?.end ?? at, joined && !matcher.has('{exact}', at - 1) ? text.order : undefined);
  if (!next || next.action === 'none' || marked(next, 'vague', 'implied')) return false;
  if (oops || sentence.stopAt(at) || sentence.unquoteAt(at)) return true;
  if (text.proviso === 'open' && !matcher.has('<and>', at)) text.proviso = 'binds';
  if (text.proviso === 'binds' || [at - 2, at - 3].some((from) => matcher.startsWith('<recipients>', from)))
    return false;
  if (joined) return turnsToApp(finder, text, next);
  // "Manda o Hermes testar manda o Atlas revisar", as a recogniser writes it.
  const imperative = !sentence.is(at - 1, 'Function') && !sentence.is(next.verb, 'Infinitive');
  return imperative && next.verb === at && next.action === 'send' && namesAnAgent(next);
}

/** Settles where an order's free text ends: at the end of the sentence, or where a new order to the app begins. */
export function withText(finder: OrderFinder, order: Order): Order {
  const { matcher } = finder;
  const { sentence } = matcher;
  const open = openText(order);
  if (!open) return order;
  const { from } = open;
  const quoted = sentence.openQuoteAt(from);
  let to = open.name === 'rest' || (sentence.quoteAt(from) && !quoted) ? sentence.length : from + 1;

  const sameMood = sentence.grammar.shapes.Infinitive
    ? sentence.is(from, 'Verb') && !sentence.is(from, 'Infinitive')
    : finder.readingsAt(from).some(namesAnAgent);
  const text: Text = { order, words: new Set(), hasName: false, sameMood };
  if (matcher.startsWith('!, <proviso>', from - 1)) text.proviso = 'open';
  for (let inQuotes = quoted; to < sentence.length; to++) {
    inQuotes = sentence.openQuoteAt(to) || (inQuotes && !sentence.unquoteAt(to));
    if (inQuotes) continue;
    text.words.add(sentence.word(to - 1));
    text.hasName ||= matcher.has('{exact}', to - 1);
    text.sameMood ||= matcher.startsWith('<relative>', to - 1);
    if (sentence.stopAt(to - 1)) text.proviso = undefined;
    if (to > from + 1 && matcher.startsWith('<proviso>', to - 1)) text.proviso ??= 'open';
    if (sentence.colonAt(to)) text.proviso = 'binds';
    // Fillers before a connector are still the speaker's words: "testar de novo e fecha o Atlas".
    if (!sentence.pauseAt(to) && !matcher.startsWith('<then> | <oops> | <excepting> | <tell>', to)) continue;
    if (amends(finder, text, to) || startsNewOrder(finder, text, to)) break;
  }
  return { ...order, end: to, text: { from, to } };
}
