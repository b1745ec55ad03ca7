import type { Action, Rule } from './grammar/types.ts';
import { type Capture, joinPaths, type Matcher, type Path } from './matching/matcher.ts';

/** One thing the speaker asked for, before it is held against the roster. */
export interface Order {
  action: Action;
  rule: Rule;
  /** The position of its verb, and the position after its last word. */
  verb: number;
  end: number;
  captures: readonly Capture[];
  /** Its free text, as positions. */
  text?: { from: number; to: number };
}

/** How an order ends, best first: at the end or at another order, in its text, before a remark, before stray words. */
const ENDINGS = ['clean', 'text', 'remark', 'stray'] as const;
type Ending = (typeof ENDINGS)[number];

type Reading = Order & Path;

/** After this many words that are no order, the sentence is talk. */
const LONGEST_TALK = 60;
const MOST_STRAY_WORDS = 3;
const GAPPED: Rule = ['send', '<gapped>', ''];
const MENTION: Rule = ['none', '{name}', ''];

export function captured(order: { captures: readonly Capture[] }, name: string): Capture | undefined {
  return order.captures.findLast((capture) => capture.name === name);
}

function openText(order: Order): Capture | undefined {
  return captured(order, 'text') ?? captured(order, 'rest');
}

/** Cuts a sentence into orders, leaving out talk and whatever the speaker took back. */
export class OrderReader {
  private readonly readings = new Map<string, Reading[]>();

  constructor(private readonly matcher: Matcher) {}

  /** In a language that is not the speaker's, only a sentence that opens with an unmistakable order counts. */
  read(native: boolean): Order[] {
    const { matcher } = this;
    const orders: Order[] = [];
    let at = 0;
    let afterSend = false;
    const opener = this.bestAt(0);
    if (!native && (!opener || captured(opener, 'first'))) return [];
    while (at < matcher.sentence.length) {
      const found: Order | undefined = this.bestAt(at, afterSend) ?? this.afterTalk(at, orders);
      if (!found) break;
      const order = this.withText(found);
      // "Don't close Hermes and stop Atlas" may deny both.
      const denied = orders.at(-1)?.action === 'none' && matcher.has('!, <and>', at) && orders.at(-1)?.end === at;
      const corrected = this.withCorrections(denied ? { ...order, action: 'none' } : order);
      orders.push(corrected);
      at = corrected.end;
      afterSend = order.action === 'send';
    }
    return orders;
  }

  /** Every reading of every rule at a position, whatever comes after it. */
  private readingsAt(at: number, afterSend = false): Reading[] {
    const key = `${at} ${afterSend}`;
    let readings = this.readings.get(key);
    if (readings) return readings;
    const { matcher } = this;
    readings = [];
    for (const opening of matcher.match('<opening>', at)) {
      const { rules } = matcher.sentence.grammar;
      const verb = matcher.skips(opening.end).at(-1) ?? at;
      for (const rule of afterSend ? [...rules, GAPPED] : rules) {
        for (const body of matcher.match(rule[1], opening.end)) {
          const path = joinPaths(opening, body);
          if (captured(path, at > 0 ? 'first' : 'implied')) continue;
          const textless = captured(path, 'words');
          const text = textless && { text: { from: textless.from, to: textless.to } };
          readings.push({ ...path, ...text, rule, verb, action: captured(path, 'negated') ? 'none' : rule[0] });
        }
      }
    }
    this.readings.set(key, readings);
    return readings;
  }

  /** How a reading ends if no other order follows it, or nothing if it cannot end there. */
  private endingAlone(reading: Reading): Ending | undefined {
    const { matcher } = this;
    const { sentence } = matcher;
    const { end } = reading;
    if (openText(reading)) return 'text';
    if (matcher.has('$', end)) return 'clean';
    if (reading.action === 'none') return 'remark';
    if (matcher.has('<oops> <repair> | <retract>', end)) return 'remark';
    const paused = matcher.skips(end).some((at) => sentence.pauseAt(at));
    if (captured(reading, 'everyone') && matcher.has('<except>', end)) return 'clean';
    if (captured(reading, 'strict') ?? captured(reading, 'vague'))
      return matcher.has(', <reason>', end) && !captured(reading, 'pronoun') ? 'remark' : undefined;
    if (paused || matcher.has('<reason>', end)) return 'remark';
    // "Fechar o Hermes é um erro" and "para o Hermes funcionar" open like orders.
    const bare = sentence.is(reading.verb, 'Infinitive') && !captured(reading, 'asked');
    if (bare || captured(reading, 'weak')) return undefined;
    if (matcher.has('<then>', end)) return 'remark';
    const misheard = reading.captures.some(({ name, value }) => name === 'name' && value === undefined);
    return !misheard && matcher.has('<aside>', end) ? 'stray' : undefined;
  }

  private startsOrder(at: number): boolean {
    return this.readingsAt(at).some((reading) => this.endingAlone(reading));
  }

  private bestAt(at: number, afterSend = false): Order | undefined {
    const { matcher } = this;
    let best: { reading: Reading; rank: number } | undefined;
    let vetoed: Reading | undefined;
    for (const reading of this.readingsAt(at, afterSend)) {
      const { end } = reading;
      let ending = this.endingAlone(reading);
      if (ending !== 'text' && ending !== 'clean') {
        const corrected = matcher.match('<oops>', end).some((oops) => this.startsOrder(oops.end));
        const mended = corrected || matcher.has('<oops> <repair>', end);
        const blocked = !mended && matcher.has('<veto>', end);
        if (mended || (this.startsOrder(end) && !matcher.has('!, <not>', end))) ending = 'clean';
        else if (blocked) {
          if (end > (vetoed?.end ?? 0)) vetoed = reading;
          continue;
        }
      }
      if (!ending) continue;
      const rank = captured(reading, 'fallback') ? ENDINGS.length : ENDINGS.indexOf(ending);
      const gain = best ? best.rank - rank || end - best.reading.end || best.reading.cost - reading.cost : 1;
      if (gain > 0) best = { reading, rank };
    }
    // A veto after the whole list also stops the shorter readings of it.
    const stands = best && (!vetoed || best.reading.end >= vetoed.end || openText(best.reading));
    return stands ? best?.reading : vetoed && { ...vetoed, action: 'none' };
  }

  /** Looks for an order past words that are none, noting the agents they mention for a later "ele". */
  private afterTalk(from: number, orders: Order[]): Order | undefined {
    const { matcher } = this;
    const { sentence } = matcher;
    let clause = from;
    let framed = false;
    let mentioned = false;
    let strays = 0;
    for (let at = from + 1; at < Math.min(sentence.length, from + LONGEST_TALK); at++) {
      const last = at - 1;
      const mention = matcher
        .match('{name}', last)
        .find(({ cost, captures }) => cost <= 2 && captures[0]?.from === last);
      if (mention) orders.push({ ...mention, action: 'none', rule: MENTION, verb: last });
      mentioned ||= mention !== undefined;
      framed = !sentence.stopAt(at) && (framed || sentence.is(last, 'Frame') || sentence.quoteAt(at));
      const filler = matcher.skips(clause).includes(at);
      if (!filler) strays += mention || sentence.is(last, 'Common') || sentence.is(last, 'Inflected') ? Infinity : 1;

      const order = framed ? undefined : this.bestAt(at);
      if (sentence.pauseAt(at)) [clause, strays] = [at, 0];
      if (!order) continue;
      if (sentence.pauseAt(at)) return order;
      if (order.action === 'none' && captured(order, 'negated')) return order;
      if (captured(order, 'vague') || (captured(order, 'strict') && !captured(order, 'implied'))) continue;
      const plain =
        !captured(order, 'weak') &&
        !captured(order, 'implied') &&
        !sentence.is(order.verb, 'Infinitive') &&
        !captured(order, 'vocative');
      if (plain && strays <= MOST_STRAY_WORDS) return order;
      if (matcher.has('<then>', at) && (matcher.has('<so>', at) || (plain && sentence.is(clause, 'Verb'))))
        return order;
      // "O Hermes travou para ele", as a recogniser writes it.
      const resumes = captured(order, 'pronoun') ?? captured(order, 'implied');
      if (mentioned && resumes && matcher.has('<settled>', last)) return order;
    }
    return undefined;
  }

  /** Whether the words at `at` leave the text that began at `from` and speak to the app again. */
  private leavesText(order: Order, from: number, at: number, said: ReadonlySet<string>): boolean {
    const { matcher } = this;
    const { sentence } = matcher;
    const paused = sentence.pauseAt(at);
    if ((paused || !sentence.is(at - 1, 'Function')) && matcher.has('<recant>', at)) return true;
    if (captured(order, 'everyone') && matcher.has('<excepting> <names> $', at)) return true;
    const oops = matcher.longest('<oops>', at);
    if (oops && !said.has('{name}') && matcher.has('<oops> <addressees> $', at)) return true;
    const corrects = oops && (paused || !matcher.has('<not>', at));
    const afterSend = order.action === 'send' && !matcher.has('{name}', at - 1);
    const joined = corrects || paused || matcher.has('<then>', at);
    if (!joined && !matcher.has('<tell>', at)) return false;
    if (!paused && matcher.skips(at).length > 1 && !matcher.has('<then>', at - 1) && !joined) return false;

    const next = this.bestAt(corrects ? oops.end : at, afterSend && joined);
    if (!next || captured(next, 'vague') || captured(next, 'implied')) return false;
    if (next.action === 'none') return false;
    const named = next.captures.some(({ candidates }) => candidates?.length);
    if (!joined)
      return next.action === 'send' && named && !sentence.is(at - 1, 'Function') && !sentence.is(at, 'Infinitive');
    if (sentence.stopAt(at) || sentence.unquoteAt(at) || corrects) return true;
    if (next.rule === GAPPED) return named;
    if (sentence.is(next.verb, 'Question') && !captured(next, 'asked')) return false;
    if (sentence.word(next.verb) === sentence.word(order.verb)) return true;
    if (sentence.is(next.verb, 'Infinitive') && !captured(next, 'asked')) return false;
    // "Testes para o login e para o Atlas": a word said again continues the text.
    if (said.has(sentence.word(next.verb))) return false;
    // With no turn of mood to go by, only another message is surely a new order.
    const sameMood = sentence.grammar.shapes.Infinitive
      ? sentence.is(from, 'Verb') && !sentence.is(from, 'Infinitive')
      : this.readingsAt(from).some((inner) => inner.captures.some(({ candidates }) => candidates?.length));
    return !sameMood || next.action === 'send';
  }

  private withText(order: Order): Order {
    const { matcher } = this;
    const { sentence } = matcher;
    const open = openText(order);
    if (!open) return order;
    const { from } = open;
    const quoted = /["“«]$/.test(sentence.words[from]?.before ?? '');
    let to = open.name === 'rest' || (sentence.quoteAt(from) && !quoted) ? sentence.length : from + 1;
    while (quoted && to < sentence.length && !sentence.unquoteAt(to)) to++;
    const said = new Set<string>();
    for (; to < sentence.length; to++) {
      said.add(sentence.word(to - 1));
      if (matcher.has('&<oops>', to) && this.mentions(from, to)) said.add('{name}');
      if (this.leavesText(order, from, to, said)) break;
    }
    return { ...order, end: to, text: { from, to } };
  }

  private mentions(from: number, to: number): boolean {
    for (let at = Math.max(from, to - LONGEST_TALK); at < to; at++) if (this.matcher.has('{name}', at)) return true;
    return false;
  }

  /** Applies "não, o Atlas" to the order before it, or drops an order that was replaced or taken back. */
  private withCorrections(said: Order): Order {
    const { matcher } = this;
    let order = said;
    for (;;) {
      const { end } = order;
      const oops = matcher.match('<oops>', end).findLast((path) => !captured(path, 'unsure') && this.bestAt(path.end));
      const replaced = oops && (matcher.sentence.pauseAt(oops.end) || !matcher.has(', <not> !<oops>', end));
      const repair = matcher.longest(
        captured(order, 'everyone') ? '<oops> <repair> | <except>' : '<oops> <repair>',
        end,
      );
      const whole = replaced && (!repair || (this.bestAt(oops.end)?.end ?? 0) >= repair.end);
      const retraction = matcher.longest(order.text ? '<recant>' : '<retract>', end);
      if (retraction?.end === matcher.sentence.length) return { ...order, action: 'none', end: retraction.end };
      if (whole) return { ...order, action: 'none', end: oops.end };
      if (!repair) return retraction ? { ...order, action: 'none', end: retraction.end } : order;
      order = { ...order, end: repair.end, captures: [...order.captures, ...repair.captures] };
    }
  }
}
