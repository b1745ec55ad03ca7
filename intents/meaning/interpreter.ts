import { foldName } from '../../agents/names/fold.ts';
import type { AgentState } from '../../agents/types.ts';
import type { Matcher } from '../matching/matcher.ts';
import type { Capture } from '../matching/path.ts';
import { captured, marked, type Order } from '../orders/order.ts';
import type { Intent, Unfit } from '../types.ts';
import { away, type Cast, onScreen, targetsOf } from './cast.ts';
import { type Creation, creationIntents } from './creation.ts';

/** "Assim que a Ana Paula tiver terminado" is about the longest way to name whom a text waits for. */
const LONGEST_AFTER = 10;

/** No intent is about nobody. */
function about(agents: string[], intent: (agents: string[]) => Intent): Intent[] {
  return agents.length > 0 ? [intent(agents)] : [];
}

function message(agents: string[], text: string | undefined): Intent[] {
  return text ? about(agents, (to) => ({ type: 'send', agents: to, text })) : [];
}

/** Holds one sentence's orders against the roster, by the rules in docs/phrases.md. */
export class Interpreter {
  readonly unfit: Unfit[] = [];
  private readonly intents: Intent[] = [];
  /** What the previous order created, which "manda ele..." gives a task to. */
  private newborn: Creation[] = [];

  constructor(
    private readonly matcher: Matcher,
    private readonly cast: Cast,
  ) {}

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
      const told = new Set(intent.agents);
      last.agents = last.agents.filter((name) => !told.has(name));
      if (last.agents.length === 0) this.intents.pop();
    }
    this.intents.push(intent);
  }

  private textOf({ text }: Order): string | undefined {
    return text && this.matcher.sentence.quote(text.from, text.to);
  }

  /** "Abre um agente e manda ele testar": the agent is not on the roster yet, so the message is its first task. */
  private forNewborn(order: Order): Intent[] | undefined {
    const [target, ...others] = targetsOf(order.captures);
    if (!target || others.length > 0 || order.action === 'none' || order.action === 'create') return undefined;
    const heard = foldName(this.matcher.sentence.slice(target.from, target.to));
    const pointed = target.name === 'pronoun' || target.name === 'implied';
    const meant = this.newborn.filter(
      ({ names }) => pointed || (names?.length === 1 && foldName(names[0] ?? '') === heard),
    );
    if (meant.length === 0) return undefined;

    const task = order.action === 'send' && this.textOf(order);
    if (task && meant.every((creation) => creation.task === undefined)) {
      for (const creation of meant) creation.task = task;
    } else if (order.action === 'focus') {
      return about(meant.at(-1)?.names?.slice(-1) ?? [], (agents) => ({ type: 'focus', agents }));
    } else this.cast.settle([]);
    return [];
  }

  private meaning(order: Order): Intent[] {
    const { cast } = this;
    const { action: type } = order;
    const mark = (name: string): string => captured(order, name)?.value ?? '';
    const targets = targetsOf(order.captures);
    switch (type) {
      case 'none':
        if (marked(order, 'rival')) cast.doubtSelection();
        cast.mention(targets.flatMap(({ candidates }) => (candidates?.length === 1 ? candidates : [])));
        return [];
      case 'create':
        return creationIntents(order.captures, this.textOf(order), cast);
      case 'send':
        return this.sending(order);
      case 'summon':
        return about(cast.agents(targets, away), (agents) => ({ type, agents }));
      case 'dismiss':
      case 'interrupt':
      case 'sleep':
      case 'focus':
      case 'recap':
        return about(cast.agents(targets), (agents) => ({ type, agents }));
      case 'resume':
        return this.resuming(order, targets);
      case 'leave':
        return this.onlyFor('fallen', order, (agents) => ({ type, agents }));
      case 'answer': {
        const said = mark('choice');
        const choice = said === 'yes' || said === 'no' ? said : Number(mark('number'));
        return choice === 0 ? [] : this.onlyFor('waiting', order, (agents) => ({ type, agents, choice }));
      }
      case 'status': {
        const filter = mark('filter') as AgentState | '';
        const agents = cast.agents(targets);
        return [{ type, ...(agents.length > 0 ? { agents } : filter && { filter }) }];
      }
      case 'search':
        return order.text ? [{ type, query: this.query(order.text) }] : [];
      case 'open':
        return [{ type, panel: mark('panel') === 'settings' ? 'settings' : 'roster' }];
      case 'rename':
        return about(cast.agents(targets), (agents) => ({ type, agents, name: mark('title') }));
      case 'account':
        return about(cast.agents(targets), (agents) => ({ type, agents, account: mark('account') }));
      case 'project':
        return [{ type, project: mark('project') }];
      default:
        return [{ type }];
    }
  }

  /** The words searched for, less a closing "ontem" or "por favor". */
  private query({ from, to }: { from: number; to: number }): string {
    const closes = (at: number): boolean => this.matcher.match('<lately>', at).some(({ end }) => end >= to);
    let end = from + 1;
    while (end < to && !closes(end)) end++;
    return this.matcher.sentence.quote(from, end).replace(/[.?!…]{1,9}$/, '');
  }

  /**
   * An intent that only agents in one state take. With no name it goes to the only such agent. Any other agent gets
   * the words as a message, when there are words.
   */
  private onlyFor(
    state: Unfit['needs'],
    order: Order,
    intent: (agents: string[]) => Intent,
    text = this.textOf(order),
  ): Intent[] {
    const { cast } = this;
    const targets = targetsOf(order.captures);
    const fits = (other: AgentState): boolean => other === state;
    const fitting = cast.all(fits);
    if (targets.length === 0) return fitting.length > 0 ? about(cast.settleUnnamed(fitting), intent) : [];

    const agents = cast.agents(targets, fitting.length === 0 && text ? onScreen : fits);
    const others = agents.filter((name) => !cast.is(name, fits));
    if (!text) for (const name of others) this.unfit.push({ name, needs: state });
    return [
      ...about(
        agents.filter((name) => cast.is(name, fits)),
        intent,
      ),
      ...message(others, text),
    ];
  }

  private resuming(order: Order, targets: readonly Capture[]): Intent[] {
    const when = marked(order, 'when') && ({ when: 'provider' } as const);
    const resume = (agents: string[]): Intent => ({ type: 'resume', agents, ...when });
    // "Continua o Hermes" is a message to one who has not fallen.
    const verb = !when && captured(order, 'said');
    if (verb) return this.onlyFor('fallen', order, resume, this.matcher.sentence.slice(verb.from - 1, verb.from));

    // "Retoma o Hermes" can also fetch one who is away.
    const [name, ...rest] = targets.flatMap(({ candidates }) => candidates ?? []);
    const absent = name !== undefined && rest.length === 0 && !when && !order.text && this.cast.is(name, away);
    return absent && targets.length === 1
      ? this.meaning({ ...order, action: 'summon' })
      : this.onlyFor('fallen', order, resume);
  }

  private sending(order: Order): Intent[] {
    const { cast } = this;
    const split = order.captures.findIndex(({ name }) => name === 'after');
    const [awaited] = split < 0 ? [] : cast.agents(targetsOf(order.captures.slice(0, split)));
    const targets = targetsOf(order.captures.slice(split + 1));
    const text = this.textOf(order) ?? '';
    if (targets.length === 0) return this.onlyFor('waiting', order, (agents) => ({ type: 'reply', agents, text }));
    const agents = cast.agents(targets);
    if (marked(order, 'reply') && agents.length === 1 && cast.is(agents[0] ?? '', (state) => state === 'waiting')) {
      return [{ type: 'reply', agents, text }];
    }
    const after = awaited ?? (order.text && this.awaitedIn(order.text));
    return about(agents, (to) => ({ type: 'send', agents: to, text, ...(after && { after }) }));
  }

  /** The agent in a text that closes with "quando o Atlas terminar". The words stay in the text. */
  private awaitedIn({ from, to }: { from: number; to: number }): string | undefined {
    for (let at = Math.max(from + 1, to - LONGEST_AFTER); at < to; at++) {
      const clause = this.matcher.match('<after>', at).find(({ end }) => end === to);
      const name = clause && captured(clause, 'name');
      if (name?.sure) return name.candidates?.[0];
    }
    return undefined;
  }
}
