import { compileTemplate, type Template } from '../../../intents/matching/template.ts';
import type { Phrasebook } from './types.ts';

/** Tokens are words, and slots in their braces. This one stands before a sentence and after it. */
export const EDGE = '.';

/** For each context (two tokens, one, or none), the probability of each token that follows it. */
export type Trigrams = ReadonlyMap<string, ReadonlyMap<string, number>>;

/** The last two tokens of every way to get somewhere in a template, with the share of speech that takes it. */
type Arrivals = Map<string, number>;

function add(shares: Map<string, number>, key: string, share: number): void {
  shares.set(key, (shares.get(key) ?? 0) + share);
}

/** Counts what the phrasebook's sentences would give if all were written out, without writing them out. */
export function trigramsOf({ sentences, phrases }: Phrasebook): Trigrams {
  const counts = new Map<string, Map<string, number>>();
  const compiled = new Map(Object.entries(phrases).map(([name, source]) => [name, compileTemplate(source)]));

  function say(tokens: readonly string[], arrivals: Arrivals): Arrivals {
    const next: Arrivals = new Map();
    for (const [pair, share] of arrivals) {
      const last = pair.slice(pair.indexOf(' ') + 1);
      for (const context of [pair, last, '']) {
        const followers = counts.getOrInsertComputed(context, () => new Map<string, number>());
        for (const token of tokens) add(followers, token, share / tokens.length);
      }
      for (const token of tokens) add(next, `${last} ${token}`, share / tokens.length);
    }
    return next;
  }

  function walk(template: Template, arrivals: Arrivals): Arrivals {
    switch (template.kind) {
      case 'words':
        return say(template.written, arrivals);
      case 'slot':
        return say([`{${template.name}}`], arrivals);
      case 'phrase':
        return walk(compiled.get(template.name) as Template, arrivals);
      case 'sequence':
        return template.items.reduce((reached, item) => walk(item, reached), arrivals);
      case 'choice': {
        const sizes = template.items.map((item) => (item.kind === 'words' ? item.written.length : 1));
        const options = sizes.reduce((sum, size) => sum + size);
        const next: Arrivals = new Map();
        for (const [index, item] of template.items.entries()) {
          const part = (sizes[index] ?? 0) / options;
          const taking = new Map([...arrivals].map(([pair, share]) => [pair, share * part]));
          for (const [pair, share] of walk(item, taking)) add(next, pair, share);
        }
        return next;
      }
      default:
        throw new Error(`A phrasebook has no use for ${template.kind}`);
    }
  }

  for (const [share, source] of sentences) {
    say([EDGE], walk(compileTemplate(source), new Map([[`${EDGE} ${EDGE}`, share]])));
  }
  for (const followers of counts.values()) {
    const total = [...followers.values()].reduce((sum, share) => sum + share);
    for (const [token, share] of followers) followers.set(token, share / total);
  }
  return counts;
}
