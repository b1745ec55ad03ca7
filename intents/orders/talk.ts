import { captureOf } from '../matching/path.ts';
import type { OrderFinder } from './finder.ts';
import { marked, type Order } from './order.ts';

/** After this many words that are no order, the rest of the sentence is talk. */
const LONGEST_TALK = 60;
/** Unknown words that may come right before an order: a greeting or a nickname, not a subject. */
const MOST_STRAY_WORDS = 3;

/** A mistyped "não", "nunca", "never" or "don't" must not pass for a harmless word. */
const MAYBE_NEGATION = /^(n.*|d.{0,4}|.?ao|.)$/;

/** What is known of the words being passed over. */
interface Talk {
  /** Where the current clause began, and how many of its words are unknown. */
  clause: number;
  strays: number;
  mentions: Order[];
}

/** Whether an order may start in the middle of a clause, with no pause before it. */
function breaksIn({ matcher }: OrderFinder, order: Order, at: number, talk: Talk): boolean {
  const { sentence } = matcher;
  if (marked(order, 'negated')) return true;
  // "O Hermes travou para ele", as a recogniser writes it.
  const refersBack = talk.mentions.length > 0 && marked(order, 'pronoun', 'implied');
  if (refersBack && matcher.has('<settled>', at - 1)) return true;
  if (marked(order, 'vague', 'strict')) return false;
  if (matcher.has('<so>', at)) return true;
  if (marked(order, 'weak', 'vocative') || sentence.is(order.verb, 'Infinitive')) return false;
  // In "timeout derruba o Atlas" the unknown word is a subject, and a dismissal is too costly to guess.
  const mostStrays = order.action === 'dismiss' ? 0 : MOST_STRAY_WORDS;
  return talk.strays <= mostStrays || (matcher.has('<then>', at) && sentence.is(talk.clause, 'Verb'));
}

/** Stands for talk about someone or something else that the order's pronoun may mean: "o Docker travou, fecha ele". */
function rivalsOf({ matcher }: OrderFinder, order: Order, from: number, to: number): Order[] {
  if (!marked(order, 'pronoun')) return [];
  const rival = order.action === 'dismiss' || order.action === 'interrupt' ? '<someone> | <something>' : '<someone>';
  for (let at = from; at < to; at++) {
    if (matcher.match(rival, at).some(({ end }) => end <= to))
      return [{ ...captureOf('rival', at, to, 0), action: 'none', verb: at }];
  }
  return [];
}

/** Looks for an order past words that are none. The agents they mention come first, for a later "ele". */
export function ordersPastTalk(finder: OrderFinder, from: number): Order[] {
  const { matcher } = finder;
  const { sentence } = matcher;
  const talk: Talk = { clause: from, strays: 0, mentions: [] };
  let framed = false;
  for (let word = from; word < Math.min(sentence.length - 1, from + LONGEST_TALK); word++) {
    const at = word + 1;
    const mention = matcher
      .match('{name}', word)
      .find(({ captures }) => captures[0]?.from === word && captures[0].sure);
    if (mention) talk.mentions.push({ ...mention, action: 'none', verb: word });
    if (!matcher.skips(talk.clause).includes(at)) {
      const known = mention ?? (sentence.is(word, 'Common') || sentence.is(word, 'Inflected'));
      talk.strays += known || MAYBE_NEGATION.test(sentence.word(word)) ? Infinity : 1;
    }
    const postponed = word === talk.clause && matcher.has('[<then>] <later>', word);
    // "Pay for us, run the tests and close Atlas" is a message to someone whose name was mis-heard.
    const addressed = word === talk.clause && sentence.is(word, 'Code') && !matcher.skips(from).includes(word);
    framed =
      !sentence.stopAt(at) &&
      (framed || postponed || addressed || matcher.has('<frame>', word) || sentence.quoteAt(at));

    const order = framed ? undefined : finder.bestAt(at);
    if (order && (sentence.pauseAt(at) || breaksIn(finder, order, at, talk)))
      return [...rivalsOf(finder, order, from, at), ...talk.mentions, order];
    if (sentence.pauseAt(at)) Object.assign(talk, { clause: at, strays: 0 });
  }
  return [];
}
