import type { Rule } from '../grammar/types.ts';
import type { Matcher } from '../matching/matcher.ts';
import { joinPaths } from '../matching/path.ts';
import { lastNameTie, pointsBack } from './last-name.ts';
import { captured, isDoubtful, marked, openText, type Order } from './order.ts';

/**
 * What follows a reading, best first: nothing or another order, its own text, a remark, stray words. A rule marked
 * `@fallback` counts only when nothing else does.
 */
const ENDINGS = ['clean', 'text', 'remark', 'stray', 'fallback'] as const;
type Ending = (typeof ENDINGS)[number];

const NEAR_EXCEPTION = '<excepting> | [{any}] [{any}] [{any}] {name}';

/** Finds the order that starts at a position, choosing among the rules' readings by how each ends. */
export class OrderFinder {
  private readonly known = new Map<number, Order[]>();

  constructor(readonly matcher: Matcher) {}

  /** Every reading of every rule, whatever comes after it. */
  readingsAt(at: number): Order[] {
    let readings = this.known.get(at);
    if (!readings) this.known.set(at, (readings = this.read(at)));
    return readings;
  }

  /** The best reading. A denied or postponed order comes back with the action `none`. */
  bestAt(at: number, previous?: Order): Order | undefined {
    const gapped = previous
      ? this.matcher.sentence.grammar.gapped.filter(([action]) => action === previous.action)
      : [];
    let best: { order: Order; rank: number } | undefined;
    let vetoed: Order | undefined;
    for (const order of [...this.readingsAt(at), ...this.read(at, gapped)]) {
      const ending = this.endingOf(order);
      if (ending === 'vetoed' && order.end > (vetoed?.end ?? 0)) vetoed = order;
      if (!ending || ending === 'vetoed') continue;
      const rank = ENDINGS.indexOf(marked(order, 'fallback') ? 'fallback' : ending);
      const gain = best ? best.rank - rank || order.end - best.order.end || best.order.cost - order.cost : 1;
      if (gain > 0) best = { order, rank };
    }
    // In "fecha o Hermes e o Atlas amanhã" the veto also stops the shorter "fecha o Hermes".
    if (best && (!vetoed || best.order.end >= vetoed.end || openText(best.order))) return best.order;
    return vetoed && { ...vetoed, action: 'none' };
  }

  private read(at: number, rules?: readonly Rule[]): Order[] {
    const { matcher } = this;
    const orders: Order[] = [];
    for (const opening of matcher.match('<opening>', at)) {
      const verb = matcher.skips(opening.end).at(-1) ?? at;
      for (const rule of rules ?? matcher.rulesAt(opening.end)) {
        if (at > 0 && rule[1].startsWith('@first')) continue;
        for (const body of matcher.match(rule[1], opening.end)) {
          const path = joinPaths(opening, body);
          if (marked(path, at > 0 ? 'first' : 'implied') || (marked(path, 'gerund') && !marked(path, 'asked')))
            continue;
          const text = captured(path, 'words');
          orders.push({
            ...path,
            ...(text && { text }),
            rule,
            verb,
            action: marked(path, 'negated') ? 'none' : rule[0],
          });
        }
      }
    }
    return orders;
  }

  private endingOf(order: Order): Ending | 'vetoed' | undefined {
    const { matcher } = this;
    const ending = this.endingWithRest(order);
    const tie = ending && ending !== 'vetoed' && lastNameTie(matcher, order);
    if (!tie) return ending;
    if (tie === 'apart' || (tie === 'loose' && (ending === 'remark' || ending === 'stray'))) return undefined;
    // In "fecha o Atlas e a Circe, acorda ela" nobody means to close Circe first.
    const topic = order.action === 'dismiss' && !matcher.has('<then>', order.end);
    return topic && this.readingsAt(order.end).some(pointsBack) ? undefined : ending;
  }

  private endingWithRest(order: Order): Ending | 'vetoed' | undefined {
    const { matcher } = this;
    const { end } = order;
    const alone = this.endingAlone(order);
    if (alone === 'text' || alone === 'clean') return alone;
    if (alone && matcher.has('<beforehand>', end)) return 'vetoed';
    const corrected = matcher.match('<oops>', end).some((oops) => this.startsOrder(oops.end));
    if (corrected || matcher.has('<oops> <repair>', end)) return 'clean';
    // With no pause before it, a "não" may deny the order before it as well as the one after.
    if (this.startsOrder(end) && !matcher.has('!, <not>', end)) return 'clean';
    // "Fecha todos, o Hermes fica": a name or a "menos" after "todos" is some exception that was not understood.
    const exception = order.action === 'dismiss' ? `${NEAR_EXCEPTION} | {words} {exact}` : NEAR_EXCEPTION;
    const spares = marked(order, 'everyone') && matcher.has(exception, end);
    return spares || matcher.has('<veto>', end) ? 'vetoed' : alone;
  }

  private startsOrder(at: number): boolean {
    // In "fecha o Teseu e o Atlas continua" the last word is said of Atlas, and is no order of its own.
    const apart = this.matcher.has(', | <then>', at) || this.matcher.has('!<not> <oops>', at - 1);
    return this.readingsAt(at).some(
      (order) => (apart || !marked(order, 'vague', 'implied')) && this.endingAlone(order),
    );
  }

  /** How a reading ends, without looking for another order after it. */
  private endingAlone(order: Order): Ending | undefined {
    const { matcher } = this;
    const { sentence } = matcher;
    const { end } = order;
    if (openText(order)) return 'text';
    if (matcher.has(marked(order, 'everyone') ? '$ | <except>' : '$', end)) return 'clean';
    if (order.action === 'none' || matcher.has('<oops> <repair> | <retract>', end)) return 'remark';
    if (marked(order, 'strict', 'vague')) {
      return !marked(order, 'pronoun') && matcher.has(', <reason>', end) ? 'remark' : undefined;
    }
    if (matcher.skips(end).some((at) => sentence.pauseAt(at)) || matcher.has('<reason>', end)) return 'remark';
    // "Fechar o Hermes é um erro" and "para o Hermes funcionar" only open like orders.
    if (marked(order, 'weak') || (sentence.is(order.verb, 'Infinitive') && !marked(order, 'asked'))) return undefined;
    if (matcher.has('<then>', end)) return 'remark';
    // In "fecha todos os outros terminais" the stray word says which ones.
    if (order.action === 'dismiss' && marked(order, 'everyone', 'others')) return undefined;
    return !order.captures.some(isDoubtful) && matcher.has('<aside>', end) ? 'stray' : undefined;
  }
}
