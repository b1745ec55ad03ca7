import type { Matcher } from '../matching/matcher.ts';
import { captured, marked, type Order } from './order.ts';

/**
 * The last name of a list may instead open the next clause: "fecha o Atlas, a Medusa eu quero". It is `loose` when only
 * a pause joins it to the list, and `apart` when it is thanked, or asked about in a sentence of its own.
 */
export function lastNameTie(matcher: Matcher, order: Order): 'firm' | 'loose' | 'apart' | undefined {
  const { sentence } = matcher;
  const [before, last] = order.captures.filter(({ name }) => name === 'name').slice(-2);
  if (!before || !last || order.text || marked(order, 'oops', 'unsure', 'except')) return undefined;
  const gap = Array.from({ length: last.from - before.to + 1 }, (_, index) => before.to + index);
  const joined = gap.some((at) => matcher.startsWith('<and>', at));
  const stopped = gap.some((at) => sentence.stopAt(at));
  if (stopped && sentence.questionAt(last.to) && order.action !== 'status') return 'apart';
  if (!joined && gap.some((at) => matcher.startsWith('<thanks>', at))) return 'apart';
  if (matcher.has('<several>', order.end)) return 'firm';
  return stopped || (!joined && gap.some((at) => sentence.pauseAt(at))) ? 'loose' : 'firm';
}

/** Whether an order is about the one agent just named: "acorda ela", "aprova". */
export function pointsBack(order: Order): boolean {
  const pronoun = captured(order, 'pronoun');
  if (pronoun) return pronoun.value !== 'plural';
  return !marked(order, 'name', 'everyone', 'others') && (order.action === 'answer' || order.action === 'resume');
}
