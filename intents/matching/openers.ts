import type { Grammar, WordClass } from '../grammar/types.ts';
import type { Sentence } from './sentence.ts';
import { type Template, templateOf } from './template.ts';

/** What the first word of a template's readings can be. Most positions fail this test, which is one look-up. */
export class Openers {
  private readonly words = new Set<string>();
  private readonly classes = new Set<WordClass>();
  /** It opens with a slot, or may read no word at all. */
  private anything = false;

  constructor(
    readonly template: Template,
    private readonly grammar: Grammar,
  ) {
    if (this.gather(template)) this.anything = true;
  }

  admits(sentence: Sentence, at: number): boolean {
    if (this.anything || this.words.has(sentence.word(at))) return true;
    for (const wordClass of this.classes) if (sentence.is(at, wordClass)) return true;
    return false;
  }

  /** Notes the template's first words, and tells whether it can also be passed without reading one. */
  private gather(template: Template): boolean {
    switch (template.kind) {
      case 'words':
        for (const word of template.words) this.words.add(word);
        return false;
      case 'class':
        this.classes.add(template.name as WordClass);
        return false;
      case 'slot':
      case 'end':
        this.anything = true;
        return false;
      case 'sequence':
        return template.items.every((item) => this.gather(item));
      case 'choice':
        return template.items.map((item) => this.gather(item)).includes(true);
      case 'repeat':
        this.gather(template.item);
        return true;
      case 'phrase':
        return this.gather(templateOf(phraseOf(this.grammar, template.name)));
      default:
        return true;
    }
  }
}

export function phraseOf(grammar: Grammar, name: string): string {
  const source = grammar.phrases[name];
  if (source === undefined) throw new Error(`The grammar has no phrase <${name}>`);
  return source;
}

const known = new Map<Grammar, Map<string, Openers>>();

export function openersOf(grammar: Grammar, source: string): Openers {
  let bySource = known.get(grammar);
  if (!bySource) known.set(grammar, (bySource = new Map<string, Openers>()));
  let openers = bySource.get(source);
  if (!openers) bySource.set(source, (openers = new Openers(templateOf(source), grammar)));
  return openers;
}
