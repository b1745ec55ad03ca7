import type { AgentState } from '../../agents/types.ts';
import { foldName } from '../../agents/names/fold.ts';
import type { Capture } from '../matching/path.ts';
import type { ParseContext } from '../types.ts';

export type StateTest = (state: AgentState) => boolean;

export const onScreen: StateTest = (state) => state !== 'stored';
export const away: StateTest = (state) => state === 'stored' || state === 'sleeping';

const TARGETS = new Set(['name', 'everyone', 'those', 'others', 'pronoun', 'implied']);

/** The captures that say whom an order is for, as last corrected. */
export function targetsOf(captures: readonly Capture[]): Capture[] {
  let targets: Capture[] = [];
  let mending: Capture | undefined;
  for (const capture of captures) {
    // "Todo mundo, não o Hermes" spares Hermes.
    if (capture.name === 'unsure' && targets.at(-1)?.name === 'everyone') targets.push({ ...capture, name: 'except' });
    else if (capture.name === 'oops' || capture.name === 'unsure' || capture.name === 'only') mending = capture;
    else if (capture.name === 'except' || capture.name === 'state') targets.push(capture);
    else if (TARGETS.has(capture.name)) {
      const replaced = mending && targets.pop();
      const repeated = targets.some((other) => other.candidates && other.candidates[0] === capture.candidates?.[0]);
      if (mending && (mending.name === 'only' || repeated || capture.name !== 'name')) targets = [];
      // "O Hermes, não o Atlas" reads both ways, so it becomes a question.
      const both = mending?.name === 'unsure' && [...(replaced?.candidates ?? []), ...(capture.candidates ?? [])];
      targets.push(
        both && both.length > 0 ? { ...capture, value: undefined, candidates: [...new Set(both)] } : capture,
      );
      mending = undefined;
    }
  }
  return targets;
}

/** Turns one sentence's names, pronouns and "todos" into roster names, keeping the first thing it must ask about. */
export class Cast {
  /** The candidates of the first name that could not be settled. */
  question: string[] | undefined;
  private readonly states: Map<string, AgentState>;
  private readonly picks: (readonly string[])[];
  private readonly named = new Set<string>();
  private lastNamed: string[] = [];
  private selected: string | undefined;

  constructor({ roster, selected }: ParseContext, picks: readonly (readonly string[])[]) {
    this.states = new Map(roster.map(({ name, state }) => [name, state]));
    this.picks = [...picks];
    const wanted = selected && foldName(selected);
    this.selected = wanted ? roster.find(({ name }) => foldName(name) === wanted)?.name : undefined;
  }

  is(name: string, test: StateTest): boolean {
    const state = this.states.get(name);
    return state !== undefined && test(state);
  }

  all(test: StateTest): string[] {
    return [...this.states].filter(([, state]) => test(state)).map(([name]) => name);
  }

  /** The only candidate, the speaker's answer to an earlier question, or nobody until they are asked. */
  settle(candidates: string[]): string[] {
    return candidates.length === 1 ? candidates : this.ask(candidates);
  }

  /** Whom an order with no name is for. In "foca no Merlin e aprova" that is not surely the one agent who waits. */
  settleUnnamed(candidates: string[]): string[] {
    const namedAnother = this.lastNamed.length > 0 && !candidates.some((name) => this.lastNamed.includes(name));
    return namedAnother ? this.ask(candidates) : this.settle(candidates);
  }

  private ask(candidates: string[]): string[] {
    const picked = this.picks.shift()?.filter((name) => this.states.has(name));
    if (picked?.length) return picked;
    this.question ??= candidates;
    return [];
  }

  /** Makes these the agents that a later "ele" means. */
  mention(names: string[]): void {
    if (names.length > 0) this.lastNamed = names;
    for (const name of names) this.named.add(name);
  }

  /** After "o Docker travou", "ele" is not surely the selected agent, so it must be asked about. */
  doubtSelection(): void {
    this.selected = undefined;
  }

  /** `everyone` says whom "todos" means for this order. */
  agents(targets: readonly Capture[], everyone: StateTest = onScreen): string[] {
    const chosen = new Set<string>();
    const spared = new Set<string>();
    const spoken: string[] = [];
    let excepting = false;
    for (const [index, target] of targets.entries()) {
      if (target.name === 'except' || target.name === 'everyone') excepting = target.name === 'except';
      const state = targets[index + 1]?.name === 'state' ? targets[index + 1]?.value : undefined;
      const names = this.meaning(target, state ? (other) => other === state : everyone);
      if (target.name === 'name') spoken.push(...names);
      for (const name of names) (excepting ? spared : chosen).add(name);
    }
    this.mention(spoken);
    return [...chosen].filter((name) => !spared.has(name));
  }

  private meaning({ name, value, candidates }: Capture, everyone: StateTest): string[] {
    switch (name) {
      case 'name':
        return this.settle(candidates ?? []);
      case 'everyone':
      case 'those':
        return this.all(everyone);
      case 'others': {
        const spared =
          this.named.size > 0 ? this.named : new Set(this.meaning({ name: 'pronoun', from: 0, to: 0 }, everyone));
        return this.all(everyone).filter((other) => !spared.has(other));
      }
      case 'implied':
        return this.lastNamed;
      case 'pronoun': {
        if (value === 'plural' && this.lastNamed.length === 1) return [...this.named];
        if (this.lastNamed.length > 0) return value === 'plural' ? this.lastNamed : this.lastNamed.slice(-1);
        return this.settle(this.selected && value !== 'plural' ? [this.selected] : []);
      }
      default:
        return [];
    }
  }
}
