import type { Core } from '../core.ts';
import { createAgent } from '../creation.ts';
import { isLive } from '../lifecycle.ts';
import { foldName } from '../names/fold.ts';
import { resolveName } from '../names/resolve.ts';
import { OneAtATime } from '../one-at-a-time.ts';
import { assertPromptFits } from '../outbox.ts';
import type { Member } from '../roster.ts';
import type { ProviderId } from '../types.ts';
import { validName } from '../valid-name.ts';
import { Errands } from './errands.ts';
import { Forbidden } from './forbidden.ts';
import { Limits } from './limits.ts';

export interface ColleagueRequest {
  name?: string;
  provider?: ProviderId;
  task?: string;
}

export interface Brought {
  agentId: string;
  isNew: boolean;
}

/** What an agent may do to the others in its project. The first argument is always the agent that acts. */
export class Colleagues {
  private readonly errands: Errands;
  private readonly limits: Limits;
  // Calls made in parallel must not each see the same free places.
  private readonly bringing = new OneAtATime();

  constructor(private readonly core: Core) {
    this.errands = new Errands(core);
    this.limits = new Limits(core.roster, core.clock);
  }

  takeUp(): void {
    this.errands.takeUp();
  }

  areAwaitedBy(callerId: string): boolean {
    return this.errands.areAwaitedBy(callerId);
  }

  close(): void {
    this.errands.close();
  }

  /** The id of the agent so named in the asker's project. */
  find(askerId: string, name: string): string {
    return this.named(this.core.roster.get(askerId), name).id;
  }

  /** A request that cannot be met whole brings nobody. */
  bring(callerId: string, requests: ColleagueRequest[]): Promise<Brought[]> {
    return this.bringing.run(async () => {
      const { core } = this;
      const caller = core.roster.get(callerId);
      const wanted = await this.vet(caller, requests);
      const brought = new Map<ColleagueRequest, Member>();
      // The named go first, so that no suggested name takes theirs.
      for (const { request, known } of wanted.toSorted((a, b) => Number(!a.request.name) - Number(!b.request.name))) {
        const { name, provider = caller.record.provider } = request;
        if (known && !known.record.onScreen) core.roster.update(known, { callerId });
        if (known?.record.callerId === callerId) await core.wake(known);
        brought.set(request, known ?? (await createAgent(core, caller.record.projectId, { name, provider, callerId })));
      }
      const colleagues = wanted.flatMap(({ request, known }) => {
        const colleague = brought.get(request);
        return colleague ? [{ colleague, task: request.task, isNew: !known }] : [];
      });
      this.errands.assign(
        caller,
        colleagues.flatMap(({ colleague, task }) => (task === undefined ? [] : [{ colleague, text: task }])),
      );
      return colleagues.map(({ colleague, isNew }) => ({ agentId: colleague.id, isNew }));
    });
  }

  /** A message to a colleague is an errand, so its answer wakes the sender; one to the caller is only a note. */
  async message(senderId: string, name: string, text: string): Promise<'errand' | 'note'> {
    const sender = this.core.roster.get(senderId);
    const addressee = this.named(sender, name);
    if (addressee.record.callerId === senderId) {
      await this.bring(senderId, [{ name: addressee.record.name, task: text }]);
      return 'errand';
    }
    if (sender.record.callerId !== addressee.id) {
      throw new Forbidden('You can message only the agent that brought you and those you brought.');
    }
    if (!addressee.record.onScreen) throw new Forbidden(`The user dismissed ${addressee.record.name}. Go on alone.`);
    assertPromptFits(text);
    this.limits.spend(sender, 1);
    await this.core.post(addressee, text, 'note', { sender: sender.record.name });
    return 'note';
  }

  dismiss(callerId: string, name: string): void {
    const colleague = this.named(this.core.roster.get(callerId), name);
    if (colleague.record.callerId !== callerId) throw new Forbidden('You can dismiss only the agents you brought.');
    this.core.roster.dispatch(colleague, { type: 'dismiss' });
  }

  noteSubject(agentId: string, subject: string): void {
    this.core.workLog.noteSubject(this.core.roster.get(agentId), subject);
  }

  noteDelivery(agentId: string, summary: string, files: string[]): void {
    this.core.workLog.noteDelivery(this.core.roster.get(agentId), summary, files);
  }

  private async vet(
    caller: Member,
    requests: ColleagueRequest[],
  ): Promise<{ request: ColleagueRequest; known?: Member }[]> {
    const { core } = this;
    const wanted = requests.map((request) => ({
      request,
      known: request.name === undefined ? undefined : this.lookUp(caller, validName(request.name)),
    }));
    const identities = wanted.flatMap(
      ({ request, known }) => known?.id ?? (request.name ? foldName(request.name) : []),
    );
    if (new Set(identities).size < identities.length)
      throw new Forbidden('Two entries name the same agent. Name each once.');

    for (const { request, known } of wanted) {
      if (request.task !== undefined) assertPromptFits(request.task);
      if (known) this.assertAvailable(caller, known, request.task);
      const { projectId, provider: callersProvider } = caller.record;
      const provider = request.provider ?? callersProvider;
      await core.locate(
        known?.record ?? {
          provider,
          projectId,
          accountId: core.projects.get(projectId).accounts[provider] ?? null,
          worktree: null,
        },
      );
    }
    this.limits.assertMayBring(caller, wanted.filter(({ known }) => !known?.record.onScreen).length);
    core.assertRoomFor(wanted.filter(({ known }) => !known || !isLive(known.life)).length);
    this.limits.spend(caller, requests.length);
    return wanted;
  }

  private assertAvailable(caller: Member, known: Member, task: string | undefined): void {
    const { name, onScreen, callerId } = known.record;
    if (known === caller || this.limits.callersOf(caller).includes(known)) {
      throw new Forbidden(`${name} is you or an agent above you. Choose another name, or give none.`);
    }
    if (task === undefined) return;
    if (onScreen && callerId !== caller.id) {
      throw new Forbidden(
        `${name} is already on the canvas and does not work for you. Choose another name, or give none.`,
      );
    }
    this.core.outbox.assertAccepts(known, task);
  }

  private named(asker: Member, name: string): Member {
    const member = this.lookUp(asker, name);
    if (!member) throw new Forbidden(`Nobody in this project is called ${JSON.stringify(name)}. See list_agents.`);
    return member;
  }

  private lookUp(asker: Member, name: string): Member | undefined {
    const members = this.core.roster.inProject(asker.record.projectId);
    const resolution = resolveName(
      name,
      members.map(({ record }) => record.name),
    );
    if (resolution.kind === 'several') {
      throw new Forbidden(
        `${JSON.stringify(name)} could be ${resolution.candidates.join(' or ')}. Give the exact name.`,
      );
    }
    return members.find(({ record }) => resolution.kind === 'one' && record.name === resolution.name);
  }
}
