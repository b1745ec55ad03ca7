import { Alarms, type Clock } from './clock.ts';
import { enveloped } from './colleagues/envelope.ts';
import { isLive } from './lifecycle.ts';
import type { Processes } from './process/processes.ts';
import type { SendResult, Session } from './providers/provider.ts';
import { Refusal } from './refusal.ts';
import type { Member, Roster, Transition } from './roster.ts';
import type { Prompt, PromptOrigin, PromptQueue, Routing } from './store/prompt-queue.ts';

export const PROMPT_LIMIT = 100_000;
const QUEUE_LIMIT = 100;
const RETRY_MS = 400;

interface Flight {
  prompt: Prompt;
  /** The CLI has reported the prompt, whatever becomes of the send. */
  taken: boolean;
}

export function assertPromptFits(text: string): void {
  if (text.length > PROMPT_LIMIT) throw new Refusal({ code: 'prompt-too-long', limit: PROMPT_LIMIT });
  if (text.trim() === '') throw new Refusal({ code: 'prompt-empty' });
}

/** All text that the app sends to an agent: in order, at most once, and only while its input is free. */
export class Outbox {
  private readonly flights = new Map<string, Flight>();
  /** Fallen agents that were sent something since the fall. Older prompts wait, or each would fall in turn. */
  private readonly urged = new Set<string>();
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
      members.forEach(({ id }) => queue.of(id).forEach((prompt) => queue.remove(prompt))),
    );
    processes.on('reset', (agentId) => this.pump(agentId));
  }

  of(agentId: string): readonly Prompt[] {
    return this.queue.of(agentId);
  }

  /** Whether something will be sent to it without anyone's help. */
  hasDue(agentId: string): boolean {
    return this.of(agentId).some(({ status, afterAgentId }) => status !== 'unconfirmed' && afterAgentId === null);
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
    const prompt = this.queue.add(member.id, text, origin, routing);
    this.announce(member, isDue(prompt));
    return prompt;
  }

  cancel(member: Member, promptId: number): void {
    const prompt = this.idlePrompt(member, promptId);
    this.queue.remove(prompt);
    this.announce(member, false);
  }

  /** Sends again an unconfirmed prompt, or sends now one held for another agent. */
  async retry(member: Member, promptId: number): Promise<void> {
    await this.release(member, this.idlePrompt(member, promptId));
  }

  dropResumes(member: Member): void {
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
    this.announce(member, true);
    await this.wake(member);
  }

  private announce(member: Member, urge: boolean): void {
    if (urge) this.urged.add(member.id);
    this.roster.emit('changed', member);
    this.pump(member.id);
  }

  private follow({ member, event, before, milestone }: Transition): void {
    const flight = this.flights.get(member.id);
    if (event.type === 'prompted' && isLive(member.life)) {
      const late = this.of(member.id).find(
        ({ status, text }) => status === 'unconfirmed' && event.text.includes(text.trim()),
      );
      if (flight) flight.taken = true;
      else if (late) this.cancel(member, late.id);
      this.dropResumes(member);
    }
    if (milestone?.kind === 'fallen') this.urged.delete(member.id);
    if (isLive(before) && !isLive(member.life)) {
      this.urged.delete(member.id);
      if (flight) this.land(member, flight, 'unconfirmed');
      this.dropResumes(member);
    }
    if (milestone?.kind === 'finished' && !this.of(member.id).some(isDue)) {
      for (const held of this.queue.all().filter(({ afterAgentId }) => afterAgentId === member.id)) {
        this.roster.attempt(() => this.release(this.roster.get(held.agentId), held));
      }
    }
    if (member.life.phase !== before.phase) this.pump(member.id);
  }

  // Deferred, so that every listener sees a transition before the next prompt causes another.
  private pump(agentId: string): void {
    queueMicrotask(() => this.roster.attempt(() => this.sendNext(agentId)));
  }

  private async sendNext(agentId: string): Promise<void> {
    const member = this.roster.find(agentId);
    const session = this.processes.session(agentId);
    const prompt = this.of(agentId).find(isDue);
    if (!member || !session || !prompt || this.flights.has(agentId)) return;
    const { state } = member.life.phase;
    if (state !== 'ready' && !(state === 'fallen' && this.urged.has(agentId))) return;

    this.queue.update(prompt, { status: 'sending' });
    const flight = { prompt, taken: false };
    this.flights.set(agentId, flight);
    this.roster.emit('changed', member);
    const result = await this.type(session, enveloped(prompt));
    if (this.flights.get(agentId) !== flight) return;
    if (result === 'delivered' && !flight.taken) this.roster.dispatch(member, { type: 'prompted', text: prompt.text });
    // With `not-now`, a prompt that the CLI reported meanwhile was the user's own.
    if (result === 'not-now') flight.taken = false;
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

  private land(member: Member, { prompt, taken }: Flight, result: SendResult): void {
    this.flights.delete(member.id);
    if (result === 'not-now') {
      this.queue.update(prompt, { status: 'queued' });
      this.retries.set(member.id, this.clock.now() + RETRY_MS);
      this.roster.emit('changed', member);
      return;
    }
    if (result === 'delivered' || (taken && !isLive(member.life))) {
      this.queue.remove(prompt);
    } else {
      this.queue.update(prompt, { status: 'unconfirmed' });
      this.roster.emit('notice', member, { kind: 'unconfirmed', text: prompt.text });
    }
    this.announce(member, false);
  }
}

const isDue = ({ status, afterAgentId }: Prompt): boolean => status === 'queued' && afterAgentId === null;
