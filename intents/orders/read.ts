import type { Action } from '../grammar/types.ts';
import type { Matcher } from '../matching/matcher.ts';
import { OrderFinder } from './finder.ts';
import { withText } from './free-text.ts';
import { marked, type Order } from './order.ts';
import { ordersPastTalk } from './talk.ts';

/** Nobody corrects one order more often than this; past it the order is dropped. */
const MOST_CORRECTIONS = 10;
/** "No wait, never mind" still takes the order back when "wait" was heard as "weight". */
const RETRACTION = '<retract> | !{name} {any} [!{name} {any}] [!{name} {any}] <undo> $';
const ENDS_WORK = new Set<Action>(['dismiss', 'interrupt', 'sleep']);

/** Applies "não, o Atlas" to the order before it, or drops an order that was replaced or taken back. */
function withCorrections(finder: OrderFinder, first: Order): Order {
  const { matcher } = finder;
  let order = first;
  const dropped = (end: number): Order => ({ ...order, action: 'none', end });
  for (let count = 0; count < MOST_CORRECTIONS; count++) {
    const { end } = order;
    const retraction = matcher.longest(order.text ? '<recant>' : RETRACTION, end);
    if (retraction?.end === matcher.sentence.length) return dropped(retraction.end);

    const repair = matcher.longest(marked(order, 'everyone') ? '<oops> <repair> | <except>' : '<oops> <repair>', end);
    // In "fecha o Atlas, não fecha o Hermes" the "não" denies the second order and corrects nothing.
    const unsure = matcher.has('<unsure>', end);
    const oops = unsure ? [] : matcher.match('<oops>', end);
    const restart = oops.findLast((path) => (finder.bestAt(path.end)?.end ?? -1) >= (repair?.end ?? 0));
    // In "a Medusa não fecha" the verb is denied, and not said anew.
    const again = restart && finder.bestAt(restart.end);
    if (again && marked(again, 'implied', 'vague') && matcher.has('<not> !, !<oops>', end)) return dropped(again.end);
    if (restart) return matcher.has('<too>', again?.end ?? 0) ? order : dropped(restart.end);
    if (!repair) return retraction ? dropped(retraction.end) : order;
    const doubt = unsure ? [{ name: 'unsure', from: end, to: end }] : [];
    const said = repair.captures.filter(({ name }) => !unsure || name !== 'oops');
    order = { ...order, end: repair.end, captures: [...order.captures, ...doubt, ...said] };
  }
  return dropped(order.end);
}

/**
 * Cuts a sentence into orders. Talk is left out, and whatever was denied or taken back has the action `none`.
 * In a language that is not the speaker's, the sentence must open with an order that could be nothing else.
 */
export function readOrders(matcher: Matcher, native: boolean): Order[] {
  const finder = new OrderFinder(matcher);
  const opener = finder.bestAt(0);
  if (!native && (!opener || marked(opener, 'first', 'vocative'))) return [];

  const orders: Order[] = [];
  let waits = false;
  for (let at = 0; at < matcher.sentence.length;) {
    const previous = orders.at(-1);
    const direct = finder.bestAt(at, previous);
    const found = direct ? [direct] : ordersPastTalk(finder, at);
    const next = found.pop();
    if (!next) break;
    // "Don't close Hermes and stop Atlas" may deny both.
    const denied = previous && marked(previous, 'negated') && matcher.has('!, <and> !<so>', at);
    // "Quando o Hermes terminar, manda o Atlas revisar e fecha o Hermes": only a message can be kept for later.
    waits = !matcher.sentence.stopAt(at) && (waits || (previous !== undefined && marked(previous, 'after')));
    const postponed = waits && ENDS_WORK.has(next.action);
    const order = withCorrections(finder, withText(finder, denied || postponed ? { ...next, action: 'none' } : next));
    orders.push(...found, order);
    at = Math.max(order.end, at + 1);
  }
  return orders;
}

/** Whether a dismissal stands after or before words that are no order, or beside another dismissal. */
export function dismissesAmidTalk(matcher: Matcher, orders: readonly Order[]): boolean {
  const dismissals = orders.filter(({ action }) => action === 'dismiss').length;
  if (dismissals === 0) return false;
  return dismissals > 1 || !new OrderFinder(matcher).bestAt(0) || !matcher.has('$', orders.at(-1)?.end ?? 0);
}
