import type { Rule, WordClass } from '../grammar/types.ts';
import { joinPaths, keepCheapest, type Path, step } from './path.ts';
import type { Sentence } from './sentence.ts';
import { stutterEnds } from './stutter.ts';
import { type Templates, templatesOf } from './template-index.ts';
import type { Openers, Template } from './template.ts';

export type SlotReader = (slot: string, at: number, matcher: Matcher) => Path[];

// These bounds keep the work at each position constant, so time grows only with the sentence's length.
const LONGEST_LIST = 50;
const MOST_FILLERS = 8;
/** A list is read whole, or without its last few items when they belong to what follows. */
const ITEMS_GIVEN_BACK = 3;
const REMEMBERED_POSITIONS = 200;

const NO_PATHS: readonly Path[] = [];

/** Finds every way a template can be read at a position of one sentence, remembering each phrase it has tried. */
export class Matcher {
  private readonly known = new Map<number, Map<Template | string, readonly Path[]>>();
  private readonly templates: Templates;
  private readonly landings: (number[] | undefined)[] = [];
  private skipping = true;

  constructor(
    readonly sentence: Sentence,
    private readonly readSlot: SlotReader,
  ) {
    this.templates = templatesOf(sentence.grammar);
  }

  match(source: string, at: number): readonly Path[] {
    return this.walk(this.templates.of(source), at);
  }

  /** The grammar's rules that are worth trying here, in their order. */
  rulesAt(at: number): readonly Rule[] {
    const words = this.skips(at).map((from) => this.sentence.word(from));
    return this.templates.rulesFor(words);
  }

  /** The reading that goes furthest. */
  longest(source: string, at: number): Path | undefined {
    return this.match(source, at).reduce<Path | undefined>((a, b) => (a && a.end > b.end ? a : b), undefined);
  }

  has(source: string, at: number): boolean {
    return this.match(source, at).length > 0;
  }

  /** Like `has`, with no filler skipped on the way. */
  startsWith(source: string, at: number): boolean {
    const openers = this.templates.openersOf(this.templates.of(source));
    if (!openers.optional && openers.slots.length === 0 && !this.opensAt(openers, at)) return false;
    return this.match(source, at).some(({ cost }) => cost === 0);
  }

  /** `at`, then each position reached from it by skipping fillers and stutters. */
  skips(at: number): readonly number[] {
    if (!this.skipping) return [at];
    let found = this.landings[at];
    if (!found) {
      found = [at];
      this.skipping = false;
      for (const from of found) {
        if (found.length > MOST_FILLERS) break;
        const ends = [...this.match('<filler>', from).map(({ end }) => end), ...stutterEnds(this.sentence, from)];
        for (const end of ends) if (!found.includes(end)) found.push(end);
      }
      this.skipping = true;
      this.landings[at] = found;
    }
    return found;
  }

  private remember(key: Template | string, at: number, find: () => readonly Path[]): readonly Path[] {
    let here = this.known.get(at);
    if (!here) {
      // Reading moves forward, so starting afresh costs little and keeps memory flat.
      if (this.known.size > REMEMBERED_POSITIONS) this.known.clear();
      this.known.set(at, (here = new Map<Template | string, readonly Path[]>()));
    }
    let paths = here.get(key);
    if (!paths) here.set(key, (paths = find()));
    return paths;
  }

  private slot(name: string, at: number): readonly Path[] {
    // This one is asked of every word of a text, and is cheaper to repeat than to remember.
    if (name === 'exact') return this.readSlot(name, at, this);
    return this.remember(name, at, () => this.readSlot(name, at, this));
  }

  private opensAt({ words, classes }: Openers, at: number): boolean {
    if (words.has(this.sentence.word(at))) return true;
    for (const wordClass of classes) if (this.sentence.is(at, wordClass)) return true;
    return false;
  }

  /** False only when the template has no reading here. */
  private mayOpen(template: Template, at: number): boolean {
    const openers = this.templates.openersOf(template);
    if (openers.optional) return true;
    for (const from of this.skips(at)) if (this.opensAt(openers, from)) return true;
    for (const name of openers.slots) if (this.slot(name, at).length > 0) return true;
    return false;
  }

  private extend(paths: readonly Path[], item: Template): Path[] {
    const longer: Path[] = [];
    for (const path of paths) for (const next of this.walk(item, path.end)) keepCheapest(longer, joinPaths(path, next));
    return longer;
  }

  private repeat(item: Template, at: number): Path[] {
    const seen = new Set([at]);
    const rounds = [[step(at)]];
    for (let last = rounds[0]; last?.length && rounds.length <= LONGEST_LIST; last = rounds.at(-1)) {
      const reached = this.extend(last, item).filter(({ end }) => !seen.has(end));
      for (const { end } of reached) seen.add(end);
      rounds.push(reached);
    }
    return rounds.filter((_, count) => count === 0 || count >= rounds.length - 2 - ITEMS_GIVEN_BACK).flat();
  }

  private walk(template: Template, at: number): readonly Path[] {
    const { sentence } = this;
    switch (template.kind) {
      case 'words': {
        let paths = NO_PATHS;
        for (const from of this.skips(at)) {
          if (template.words.has(sentence.word(from))) paths = [...paths, step(from + 1, from - at)];
        }
        return paths;
      }
      case 'sequence': {
        if (!this.mayOpen(template, at)) return NO_PATHS;
        let paths: readonly Path[] | undefined;
        for (const item of template.items) {
          paths = paths ? this.extend(paths, item) : this.walk(item, at);
          if (paths.length === 0) break;
        }
        return paths ?? [step(at)];
      }
      case 'choice': {
        if (!this.mayOpen(template, at)) return NO_PATHS;
        const paths: Path[] = [];
        for (const item of template.items) for (const path of this.walk(item, at)) keepCheapest(paths, path);
        return paths;
      }
      case 'repeat':
        return this.repeat(template.item, at);
      case 'phrase': {
        if (!this.mayOpen(template, at)) return NO_PATHS;
        const phrase = this.templates.phrase(template.name);
        return this.skipping ? this.remember(phrase, at, () => this.walk(phrase, at)) : this.walk(phrase, at);
      }
      case 'slot':
        return this.slot(template.name, at);
      case 'class':
        return sentence.is(at, template.name as WordClass) ? [step(at + 1)] : NO_PATHS;
      case 'mark':
        return [{ end: at, cost: 0, captures: [{ name: template.name, value: template.value, from: at, to: at }] }];
      case 'ahead':
      case 'not':
        return this.walk(template.item, at).length > 0 === (template.kind === 'ahead') ? [step(at)] : NO_PATHS;
      case 'pause':
        return sentence.pauseAt(at) ? [step(at)] : NO_PATHS;
      case 'end':
        return this.skips(at).includes(sentence.length) ? [step(sentence.length)] : NO_PATHS;
    }
  }
}
