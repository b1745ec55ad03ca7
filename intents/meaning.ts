import { foldName } from '../agents/names/fold.ts';
import type { AgentState } from '../agents/types.ts';
import { type Cast, onScreen, type StateTest, targetsOf } from './cast.ts';
import { type Creation, creationIntents } from './creation.ts';
import type { Capture, Matcher } from './matching/matcher.ts';
import type { Sentence } from './matching/sentence.ts';
import { captured, type Order } from './orders.ts';
import type { Intent } from './types.ts';

const fallen: StateTest = (state) => state === 'fallen';
const waiting: StateTest = (state) => state === 'waiting';
const away: StateTest = (state) => state === 'stored' || state === 'sleeping';

/** No intent is about nobody. */
function about(agents: string[], intent: (agents: string[]) => Intent): Intent[] {
  return agents.length > 0 ? [intent(agents)] : [];
}

/** Holds one sentence's orders against the roster, by the rules of docs/phrases.md. */
export class Interpreter {
  private intents: Intent[] = [];
  /** What the previous order created, which "manda ele..." gives a task to. */
  private newborn: Creation[] = [];

  constructor(
    private readonly matcher: Matcher,
    private readonly cast: Cast,
    /** The control that an order's whole text spells, if any. */
    private readonly controlOf: (order: Order) => Order | undefined,
  ) {}

  private get sentence(): Sentence {
    return this.matcher.sentence;
  }

  interpret(orders: readonly Order[]): Intent[] {
    for (const order of orders) {
      const intents = this.forNewborn(order) ?? this.meaning(order);
      if (order.action !== 'none') this.newborn = intents.filter((intent) => intent.type === 'create');
      for (const intent of intents) this.add(intent);
    }
    const { question } = this.cast;
    return question ? [{ type: 'clarify', candidates: question }] : this.intents;
  }

  private add(intent: Intent): void {
    const last = this.intents.at(-1);
    if (intent.type !== 'create' && JSON.stringify(last) === JSON.stringify(intent)) return;
    // A message brings its agent back by itself.
    if (intent.type === 'send' && last?.type === 'summon') {
      last.agents = last.agents.filter((name) => !intent.agents.includes(name));
      if (last.agents.length === 0) this.intents.pop();
    }
    this.intents.push(intent);
  }

  private textOf({ text }: Order): string | undefined {
    return text && this.sentence.quote(text.from, text.to);
  }

  /** "Abre um agente e manda ele testar": the agent is not on the roster yet, so the message is its first task. */
  private forNewborn(order: Order): Intent[] | undefined {
    const targets = targetsOf(order.captures);
    const names = this.newborn.flatMap((creation) => creation.names ?? []);
    const pointed = (target: Capture): boolean => target.name === 'pronoun' || target.name === 'implied';
    const called = (creation: Creation, { from, to }: Capture): boolean =>
      creation.names?.length === 1 && foldName(creation.names[0] ?? '') === foldName(this.sentence.slice(from, to));
    const meant = this.newborn.filter((creation) => targets.some((one) => pointed(one) || called(creation, one)));
    if (meant.length === 0 || targets.length !== 1 || order.action === 'none' || order.action === 'create')
      return undefined;
    const task = order.action === 'send' && this.textOf(order);
    if (task && meant.every((creation) => creation.task === undefined)) {
      for (const creation of meant) creation.task = task;
      return [];
    }
    if (order.action === 'focus') return about(names.slice(-1), (agents) => ({ type: 'focus', agents }));
    this.cast.settle([]);
    return [];
  }

  private meaning(order: Order): Intent[] {
    const { cast } = this;
    const { action } = order;
    const mark = (name: string): string | undefined => captured(order, name)?.value;
    const targets = targetsOf(order.captures);
    switch (action) {
      case 'none':
        cast.mention(targets.flatMap(({ candidates }) => (candidates?.length === 1 ? candidates : [])));
        return [];
      case 'create':
        return creationIntents(order.captures, this.textOf(order), cast);
      case 'send':
        return this.message(order);
      case 'summon':
        return about(cast.agents(targets, away), (agents) => ({ type: action, agents }));
      case 'dismiss':
      case 'interrupt':
      case 'sleep':
      case 'focus':
      case 'recap':
        return about(cast.agents(targets), (agents) => ({ type: action, agents }));
      case 'resume':
        return this.resumption(order, targets);
      case 'leave':
        return about(this.inState(targets, fallen).fit, (agents) => ({ type: action, agents }));
      case 'answer': {
        const said = mark('choice');
        const choice = said === 'yes' || said === 'no' ? said : Number(mark('number'));
        const { fit, unfit } = this.inState(targets, waiting);
        const answers = choice === 0 ? [] : about(fit, (agents) => ({ type: action, agents, choice }));
        return [...answers, ...this.plainMessage(unfit, this.textOf(order))];
      }
      case 'status': {
        const filter = mark('filter') as AgentState | undefined;
        const agents = cast.agents(targets);
        return [{ type: action, ...(agents.length > 0 ? { agents } : filter && { filter }) }];
      }
      case 'search': {
        const query = order.text && this.matcher.withoutFillers(order.text.from, order.text.to);
        return query ? [{ type: action, query }] : [];
      }
      case 'open':
        return [{ type: action, panel: mark('panel') === 'settings' ? 'settings' : 'roster' }];
      case 'rename':
        return about(cast.agents(targets), (agents) => ({ type: action, agents, name: mark('title') ?? '' }));
      case 'account':
        return about(cast.agents(targets), (agents) => ({ type: action, agents, account: mark('account') ?? '' }));
      case 'project':
        return [{ type: action, project: mark('project') ?? '' }];
      default:
        return [{ type: action }];
    }
  }

  /** Splits an order's agents by a state. With no name, it goes to the only agent in that state. */
  private inState(targets: readonly Capture[], test: StateTest): { fit: string[]; unfit: string[] } {
    const { cast } = this;
    const fitting = cast.all(test);
    if (targets.length === 0) return { fit: fitting.length > 0 ? cast.settle(fitting) : [], unfit: [] };
    const agents = cast.agents(targets, fitting.length > 0 ? test : onScreen);
    return { fit: agents.filter((name) => cast.is(name, test)), unfit: agents.filter((name) => !cast.is(name, test)) };
  }

  private plainMessage(agents: string[], text: string | undefined): Intent[] {
    return text ? about(agents, (to) => ({ type: 'send', agents: to, text })) : [];
  }

  private resumption(order: Order, targets: readonly Capture[]): Intent[] {
    const { fit, unfit } = this.inState(targets, fallen);
    const when = captured(order, 'when') && ({ when: 'provider' } as const);
    const resumed = about(fit, (agents) => ({ type: 'resume', agents, ...when }));
    if (order.text) return [...resumed, ...this.plainMessage(unfit, this.textOf(order))];
    if (when || targets.some(({ name }) => name === 'everyone')) return resumed;
    // "Continua o Hermes" is a message to one who has not fallen; "retoma o Hermes" can only fetch one who is away.
    const verb = captured(order, 'said');
    if (verb) return [...resumed, ...this.plainMessage(unfit, this.sentence.slice(verb.from - 1, verb.from))];
    const absent = unfit.filter((name) => this.cast.is(name, away));
    return [...resumed, ...about(absent, (agents) => ({ type: 'summon', agents }))];
  }

  private message(order: Order): Intent[] {
    const { cast } = this;
    const split = order.captures.findIndex(({ name }) => name === 'after');
    const [before] = split < 0 ? [] : cast.agents(targetsOf(order.captures.slice(0, split)));
    const control = split < 0 && this.controlOf(order);
    if (control) return this.meaning(control);

    const text = this.textOf(order) ?? '';
    const agents = cast.agents(targetsOf(order.captures.slice(split + 1)));
    const after = before ?? this.awaited(order);
    if (captured(order, 'reply') && agents.length === 1 && agents.every((name) => cast.is(name, waiting))) {
      return [{ type: 'reply', agents, text }];
    }
    return about(agents, (to) => ({ type: 'send', agents: to, text, ...(after && { after }) }));
  }

  /** The agent in a text that closes with "quando o Atlas terminar". The words stay in the text. */
  private awaited({ text }: Order): string | undefined {
    const LONGEST_CLAUSE = 10;
    for (let at = Math.max((text?.from ?? 0) + 1, (text?.to ?? 0) - LONGEST_CLAUSE); text && at < text.to; at++) {
      const clause = this.matcher.match('<after>', at).find(({ end }) => end === text.to);
      const name = clause && captured(clause, 'name');
      if (name?.candidates?.length === 1) return name.candidates[0];
    }
    return undefined;
  }
}
