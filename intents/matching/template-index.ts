import type { Grammar, Rule, WordClass } from '../grammar/types.ts';
import { compileTemplate, type Openers, type Template } from './template.ts';

interface RuleIndex {
  byWord: Map<string, Rule[]>;
  always: Rule[];
}

/** One grammar's templates, each compiled when first used. */
export class Templates {
  private readonly compiled = new Map<string, Template>();
  private index: RuleIndex | undefined;

  constructor(private readonly grammar: Grammar) {}

  of(source: string): Template {
    let template = this.compiled.get(source);
    if (!template) this.compiled.set(source, (template = compileTemplate(source)));
    return template;
  }

  phrase(name: string): Template {
    const source = this.grammar.phrases[name];
    if (source === undefined) throw new Error(`The grammar has no phrase <${name}>`);
    return this.of(source);
  }

  openersOf(template: Template): Openers {
    if (template.openers) return template.openers;
    const openers: Openers = { words: new Set(), classes: [], slots: [], optional: false };
    openers.optional = this.gather(template, openers);
    return (template.openers = openers);
  }

  /** The rules that can open with one of these words, or with something other than a listed word. */
  rulesFor(words: readonly string[]): readonly Rule[] {
    const { rules } = this.grammar;
    const { byWord, always } = (this.index ??= this.indexRules(rules));
    const lists = words.map((word) => byWord.get(word) ?? always);
    return (lists.length === 1 && lists[0]) || rules.filter((rule) => lists.some((list) => list.includes(rule)));
  }

  private indexRules(rules: readonly Rule[]): RuleIndex {
    const all = rules.map((rule) => {
      const { words, classes, slots, optional } = this.openersOf(this.of(rule[1]));
      return { rule, words, open: optional || classes.length + slots.length > 0 };
    });
    const rulesOf = (word: string): Rule[] =>
      all.filter(({ words, open }) => open || words.has(word)).map(({ rule }) => rule);
    const words = new Set(all.flatMap(({ words }) => [...words]));
    return { byWord: new Map([...words].map((word) => [word, rulesOf(word)])), always: rulesOf('') };
  }

  /** Notes what the template can open with, and tells whether it is optional. */
  private gather(template: Template, into: Openers): boolean {
    switch (template.kind) {
      case 'words':
        for (const word of template.words) into.words.add(word);
        return false;
      case 'class':
        if (!into.classes.includes(template.name as WordClass)) into.classes.push(template.name as WordClass);
        return false;
      case 'slot':
        if (!into.slots.includes(template.name)) into.slots.push(template.name);
        return false;
      case 'sequence':
        return template.items.every((item) => this.gather(item, into));
      case 'choice':
        return template.items.map((item) => this.gather(item, into)).includes(true);
      case 'repeat':
        this.gather(template.item, into);
        return true;
      case 'phrase':
        return this.gather(this.phrase(template.name), into);
      default:
        return true;
    }
  }
}

const known = new Map<Grammar, Templates>();

export function templatesOf(grammar: Grammar): Templates {
  let templates = known.get(grammar);
  if (!templates) known.set(grammar, (templates = new Templates(grammar)));
  return templates;
}
