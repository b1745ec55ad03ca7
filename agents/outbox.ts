import { Alarms, type Clock } from './clock.ts';
import { enveloped, isReportOf } from './colleagues/envelope.ts';
import { fallOf, isLive } from './lifecycle.ts';
import type { Processes } from './process/processes.ts';
import type { SendResult, Session } from './providers/provider.ts';
import { Refusal } from './refusal.ts';
import type { Member, Roster, Transition } from './roster.ts';
import { WRITE_RETRY_MS } from './store/database.ts';
import { isDue, type Prompt, type PromptOrigin, type PromptQueue, type Routing } from './store/prompt-queue.ts';

const PROMPT_LIMIT = 100_000;
const QUEUE_LIMIT = 100;
const RETRY_MS = 400;

interface Flight {
  prompt: Prompt;
  /** The CLI has reported the prompt, whatever becomes of the send. */
  taken: boolean;
  /** A resume that is no longer wanted, and must not return to the queue. */
  dropped?: boolean;
}

export function assertPromptFits(text: string): void {
  if (text.length > PROMPT_LIMIT) throw new Refusal({ code: 'prompt-too-long', limit: PROMPT_LIMIT });
  if (text.trim() === '') throw new Refusal({ code: 'prompt-empty' });
}

/** All text that the app sends to an agent: in order, at most once, and only while its input is free. */
export class Outbox {
  private readonly flights = new Map<string, Flight>();
  /** Asked for since the agent last fell. Only these get it going: other prompts would each fall in turn. */
  private readonly urgent = new WeakSet<Prompt>();
  private readonly retries: Alarms;

  constructor(
    private readonly queue: PromptQueue,
    private readonly roster: Roster,
    private readonly processes: Processes,
    private readonly clock: Clock,
    private readonly wake: (member: Member) => Promise<void>,
  ) {
    this.retries = new Alarms(clock, (agentId) => this.pump(agentId));
    roster.on('transition', (transition) => roster.attempt(() => this.follow(transition)));
    roster.on('removed', (members) =>
      members.forEach(({ id }) => queue.of(id).forEach((prompt) => queue.discard(prompt))),
    );
    processes.on('reset', (agentId) => this.pump(agentId));
  }

  of(agentId: string): readonly Prompt[] {
    return this.queue.of(agentId);
  }

  /** Whether something will be sent to it without anyone's help. */
  hasDue(agentId: string): boolean {
    return this.of(agentId).some(isDue);
  }

  /** Whether something will be sent to it even though it has fallen. */
  isUrged(agentId: string): boolean {
    return this.of(agentId).some((prompt) => isDue(prompt) && this.urgent.has(prompt));
  }

  next(agentId: string): Prompt | undefined {
    return this.of(agentId).find((prompt) => isDue(prompt) && prompt.status === 'queued');
  }

  /** The prompt being typed now, which tells our text from the user's typing. */
  inFlight(agentId: string): Prompt | undefined {
    return this.flights.get(agentId)?.prompt;
  }

  assertAccepts(member: Member, text: string): void {
    assertPromptFits(text);
    if (this.of(member.id).length >= QUEUE_LIMIT) {
      throw new Refusal({ code: 'queue-full', name: member.record.name, limit: QUEUE_LIMIT });
    }
  }

  add(member: Member, text: string, origin: PromptOrigin, routing: Routing = {}): Prompt {
    const prompt = this.queue.add(member.id, text, origin, routing, () => this.announce(member));
    if (origin !== 'note' && isDue(prompt)) this.urgent.add(prompt);
    this.announce(member);
    return prompt;
  }

  cancel(member: Member, promptId: number): void {
    const prompt = this.idlePrompt(member, promptId);
    this.queue.remove(prompt);
    this.announce(member);
  }

  /** Sends again an unconfirmed prompt, or sends now one held for another agent. */
  async retry(member: Member, promptId: number): Promise<void> {
    const prompt = this.idlePrompt(member, promptId);
    this.urgent.add(prompt);
    await this.release(member, prompt);
  }

  releaseHeldFor(agentId: string): void {
    for (const held of this.queue.all().filter(({ afterAgentId }) => afterAgentId === agentId)) {
      this.roster.attempt(() => this.release(this.roster.get(held.agentId), held));
    }
  }

  dropResumes(member: Member): void {
    const flight = this.flights.get(member.id);
    if (flight?.prompt.origin === 'resume') flight.dropped = true;
    const waiting = this.of(member.id).filter(({ origin, status }) => origin === 'resume' && status !== 'sending');
    for (const { id } of waiting) this.cancel(member, id);
  }

  /** Resolves when the sends under way have recorded their result. */
  async close(): Promise<void> {
    await new Promise(setImmediate);
    this.retries.clear();
  }

  private idlePrompt(member: Member, promptId: number): Prompt {
    const prompt = this.of(member.id).find(({ id }) => id === promptId);
    if (!prompt || prompt.status === 'sending') throw new Refusal({ code: 'prompt-in-flight' });
    return prompt;
  }

  private async release(member: Member, prompt: Prompt): Promise<void> {
    this.queue.update(prompt, { status: 'queued', afterAgentId: null });
    this.announce(member);
    await this.wake(member);
  }

  private announce(member: Member): void {
    this.roster.emit('changed', member);
    this.pump(member.id);
  }

  private follow({ member, event, before, milestone }: Transition): void {
    const flight = this.flights.get(member.id);
    const prompted = event.type === 'prompted' && isLive(member.life);
    const ended = isLive(before) && !isLive(member.life);
    if (prompted && flight) flight.taken = true;
    else if (prompted) this.confirmLate(member, event.text);
    if (milestone?.kind === 'fallen') for (const prompt of this.of(member.id)) this.urgent.delete(prompt);
    if (prompted || ended || (fallOf(before) && !fallOf(member.life))) this.dropResumes(member);
    if (ended && flight) this.land(member, flight, flight.taken ? 'delivered' : 'unconfirmed');
    if (member.life.phase !== before.phase) this.pump(member.id);
  }

  private confirmLate(member: Member, reported: string): void {
    const late = this.of(member.id).find((prompt) => prompt.status === 'unconfirmed' && isReportOf(prompt, reported));
    if (late) this.cancel(member, late.id);
  }

  // Deferred, so that every listener sees a transition before the next prompt causes another.
  private pump(agentId: string): void {
    queueMicrotask(() => this.roster.attempt(() => this.sendNext(agentId)));
  }

  private async sendNext(agentId: string): Promise<void> {
    const member = this.roster.find(agentId);
    const session = this.processes.session(agentId);
    const prompt = this.next(agentId);
    if (!member || !session || !prompt || this.flights.has(agentId)) return;
    const { state } = member.life.phase;
    if (state !== 'ready' && !(state === 'fallen' && this.isUrged(agentId))) return;

    // It rings only if the write below fails.
    this.retries.set(agentId, this.clock.now() + WRITE_RETRY_MS);
    this.queue.update(prompt, { status: 'sending' });
    this.retries.set(agentId, null);
    const flight = { prompt, taken: false };
    this.flights.set(agentId, flight);
    this.roster.emit('changed', member);
    const result = await this.type(session, enveloped(prompt));
    if (this.flights.get(agentId) !== flight) return;
    if (result === 'delivered' && !flight.taken) this.roster.dispatch(member, { type: 'prompted', text: prompt.text });
    this.land(member, flight, result);
  }

  private async type(session: Session, text: string): Promise<SendResult> {
    try {
      return await session.send(text);
    } catch (error) {
      this.roster.emit('problem', error);
      return 'unconfirmed';
    }
  }

  private land(member: Member, { prompt, dropped }: Flight, result: SendResult): void {
    this.flights.delete(member.id);
    const outcome = dropped ? 'gone' : OUTCOMES[result];
    this.roster.attempt(() => this.queue.recordSend(prompt, outcome));
    if (outcome === 'unconfirmed') this.roster.emit('notice', member, { kind: 'unconfirmed', text: prompt.text });
    this.roster.emit('changed', member);
    if (outcome === 'queued') this.retries.set(member.id, this.clock.now() + RETRY_MS);
    else this.pump(member.id);
  }
}

const OUTCOMES = { delivered: 'gone', 'not-now': 'queued', unconfirmed: 'unconfirmed' } as const;
