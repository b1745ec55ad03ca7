import { EventEmitter } from 'node:events';
import type { Accounts } from './accounts.ts';
import { AgentViews } from './agent-view.ts';
import { answerQuestion } from './answers.ts';
import { Colleagues } from './colleagues/colleagues.ts';
import { Core, type CoreOptions } from './core.ts';
import { createAgent, freeName, type CreateRequest } from './creation.ts';
import { HeldPrompts } from './held-prompts.ts';
import type { Installations } from './installations.ts';
import { fallOf, isLive, isMidTurn } from './lifecycle.ts';
import type { Processes } from './process/processes.ts';
import type { ProjectChanges, Projects } from './projects.ts';
import { Refusal } from './refusal.ts';
import type { Member } from './roster.ts';
import type { AgentSettings } from './settings.ts';
import { Preferences } from './store/preferences.ts';
import {
  PROVIDER_IDS,
  type Agent,
  type AgentNotice,
  type Answer,
  type Changes,
  type Delivery,
  type Project,
  type SearchHit,
} from './types.ts';
import { validName } from './valid-name.ts';
import { fileChanges, worktreeChanges } from './work/changes.ts';
import { assertRepository } from './work/git.ts';
import { searchWork } from './work/search.ts';

interface ManagerEvents {
  agent: [Agent];
  forgotten: [projectId: string, agentIds: string[]];
  notice: [AgentNotice];
  projects: [];
  accounts: [];
  /** A background failure, such as a full disk. */
  problem: [error: unknown];
}

/** Every way in (voice, canvas, CLI, an agent's tools) ends at these operations. They throw a `Refusal` to say no. */
export class AgentManager extends EventEmitter<ManagerEvents> {
  readonly preferences: Preferences;
  readonly projects: Pick<Projects, 'list' | 'get' | 'open'>;
  readonly accounts: Pick<Accounts, 'list' | 'add' | 'remove'>;
  readonly providers: Pick<Installations, 'provider' | 'statuses' | 'refresh' | 'environment' | 'defaultProvider'>;
  readonly terminals: Pick<Processes, 'on' | 'off' | 'snapshot' | 'input' | 'resize' | 'count'>;
  /** What agents do through their tools. */
  readonly colleagues: Colleagues;
  private readonly core: Core;
  private readonly views: AgentViews;
  private readonly held: HeldPrompts;

  /** Call `configure` and then, once the endpoints answer, `start`. */
  constructor(options: CoreOptions) {
    super();
    const core = (this.core = new Core(options, (what) => this.emit(what)));
    this.views = new AgentViews(core);
    this.preferences = new Preferences(core.database);
    this.projects = core.projects;
    this.accounts = core.accounts;
    this.providers = core.installations;
    this.terminals = core.processes;
    this.colleagues = new Colleagues(core);
    this.held = new HeldPrompts(core, this.colleagues);
    core.roster.on('changed', (member) => this.emit('agent', this.views.of(member)));
    core.roster.on('notice', (member, notice) => this.emit('notice', { ...notice, agent: this.views.of(member) }));
    core.roster.on('problem', (error) => this.emit('problem', error));
  }

  configure(settings: AgentSettings): void {
    const { roster, recovery, hibernation } = this.core;
    const stopResuming = this.core.settings.autoResume && !settings.autoResume;
    this.core.settings = settings;
    if (stopResuming) for (const member of roster.all()) if (fallOf(member.life)) recovery.leave(member);
    hibernation.reviewAll();
  }

  /** Takes up what the last host left undone: agents on screen with prompts to deliver wake up. */
  start(): void {
    const { roster, outbox } = this.core;
    this.colleagues.takeUp();
    for (const member of roster.all()) {
      if (member.record.onScreen && outbox.hasDue(member.id)) roster.attempt(() => this.core.wake(member));
    }
  }

  close(): Promise<void> {
    this.colleagues.close();
    return this.core.close();
  }

  /** The agents of one project or of all, oldest first. */
  list(projectId?: string): Agent[] {
    const { roster } = this.core;
    return (projectId === undefined ? roster.all() : roster.inProject(projectId)).map((member) =>
      this.views.of(member),
    );
  }

  get(agentId: string): Agent {
    return this.views.of(this.member(agentId));
  }

  suggestName(projectId: string): string {
    return freeName(this.core, projectId);
  }

  /** Lets a request for several agents be refused whole. */
  assertRoomFor(newcomers: number): void {
    this.core.assertRoomFor(newcomers);
  }

  /** Resolves once the name is reserved; the CLI starts meanwhile. */
  async create(projectId: string, request: CreateRequest = {}): Promise<Agent> {
    return this.views.of(await createAgent(this.core, projectId, request));
  }

  /** Recalls a stored agent, wakes a sleeper, restarts one that exited. */
  async summon(agentId: string): Promise<void> {
    const member = this.member(agentId);
    await this.core.wake(member);
    this.core.roster.dispatch(this.member(agentId), { type: 'touch' });
  }

  /** The agent is stored at once; the promise resolves when its processes are gone. */
  async dismiss(agentId: string): Promise<void> {
    this.core.roster.dispatch(this.member(agentId), { type: 'dismiss' });
    await this.core.processes.settled(agentId);
  }

  /** Refuses an agent in the middle of a turn. */
  async sleep(agentId: string): Promise<void> {
    const member = this.member(agentId);
    if (!isLive(member.life) && member.life.phase.state !== 'sleeping') {
      throw new Refusal({ code: 'not-running', name: member.record.name });
    }
    this.assertBetweenTurns(member);
    this.core.roster.dispatch(member, { type: 'sleep' });
    await this.core.processes.settled(agentId);
  }

  /** Only stored agents can be forgotten. Their conversations stay on disk. */
  async forget(agentIds: string[]): Promise<void> {
    const { roster, processes, projects, worktrees } = this.core;
    const members = [...new Set(agentIds)].map((agentId) => this.member(agentId));
    const present = members.find(({ record }) => record.onScreen);
    if (present) throw new Refusal({ code: 'not-stored', name: present.record.name });
    roster.remove(members);
    for (const projectId of new Set(members.map(({ record }) => record.projectId))) {
      this.emit(
        'forgotten',
        projectId,
        members.filter(({ record }) => record.projectId === projectId).map(({ id }) => id),
      );
    }
    for (const { id, record } of members) {
      if (!record.worktree) continue;
      await processes.settled(id);
      await worktrees.removeIfSpent(projects.get(record.projectId).folder, record.worktree);
    }
  }

  /**
   * Queues a task durably, bringing the agent back if need be, and returns the prompt's id. With `afterAgentId` it is
   * held until that agent finishes, unless that agent has nothing to finish.
   */
  async send(agentId: string, text: string, afterAgentId?: string): Promise<number> {
    const { outbox } = this.core;
    const member = this.member(agentId);
    outbox.assertAccepts(member, text);
    if (afterAgentId !== undefined && this.held.hasWorkAhead(this.member(afterAgentId))) {
      return outbox.add(member, text, 'task', { afterAgentId }).id;
    }
    return (await this.core.post(member, text, 'task')).id;
  }

  cancelPrompt(agentId: string, promptId: number): void {
    this.core.outbox.cancel(this.member(agentId), promptId);
  }

  retryPrompt(agentId: string, promptId: number): Promise<void> {
    return this.core.outbox.retry(this.member(agentId), promptId);
  }

  async interrupt(agentId: string): Promise<void> {
    const member = this.member(agentId);
    const session = this.core.processes.session(agentId);
    if (!session || !isMidTurn(member.life.phase)) throw new Refusal({ code: 'not-working', name: member.record.name });
    await session.interrupt();
  }

  async answer(agentId: string, questionId: string, answer: Answer): Promise<void> {
    await answerQuestion(this.member(agentId), this.core.processes.session(agentId), questionId, answer);
  }

  resume(agentId: string, when?: 'provider'): void {
    if (when) this.core.recovery.resumeWhenProviderReturns(this.member(agentId));
    else this.core.recovery.resume(this.member(agentId));
  }

  /** Stops trying to resume a fallen agent. */
  leave(agentId: string): void {
    this.core.recovery.leave(this.member(agentId));
  }

  rename(agentId: string, name: string): void {
    this.core.roster.update(this.member(agentId), { name: validName(name) });
  }

  /** A running agent restarts in the new account, with the conversation found there. */
  async switchAccount(agentId: string, accountId: string | null): Promise<void> {
    const member = this.member(agentId);
    if (member.record.accountId === accountId) return;
    await this.core.locate({ ...member.record, accountId });
    this.assertBetweenTurns(this.member(agentId));
    this.core.roster.update(member, { accountId });
    if (!isLive(member.life)) return;
    this.core.roster.dispatch(member, { type: 'sleep' });
    this.core.launch(member);
  }

  /** `accounts` replaces the project's whole choice of accounts. */
  async updateProject(projectId: string, { accounts, isolate }: ProjectChanges): Promise<Project> {
    if (isolate) await assertRepository(this.projects.get(projectId).folder);
    for (const provider of PROVIDER_IDS) this.core.accounts.of(provider, accounts?.[provider] ?? null);
    const project = this.projects.get(projectId);
    return this.core.projects.save({
      ...project,
      accounts: accounts ?? project.accounts,
      isolate: isolate ?? project.isolate,
    });
  }

  /** The panels selected on the canvases in view, which never sleep. */
  watch(agentIds: Iterable<string>): void {
    this.core.hibernation.watch(agentIds);
  }

  search(projectId: string, query: string): SearchHit[] {
    return searchWork(query, this.core.roster.inProject(projectId), this.core.deliveries);
  }

  lastReply(agentId: string): string | null {
    return this.member(agentId).record.lastReply;
  }

  /** Newest first. */
  deliveries(agentId: string): Delivery[] {
    return this.core.workLog.recentDeliveries(this.member(agentId));
  }

  async changes(agentId: string): Promise<Changes> {
    const member = this.member(agentId);
    const { worktree, projectId } = member.record;
    const { folder } = this.projects.get(projectId);
    return worktree ? worktreeChanges(folder, worktree) : fileChanges(folder, this.core.workLog.filesOf(member));
  }

  /** The id of the agent whose running process holds this token. */
  agentOfToken(token: string): string | undefined {
    return this.core.processes.memberOfToken(token)?.id;
  }

  /** The result is the hook's JSON reply. `dropped` fires when the CLI hangs up first. */
  async handleHook(token: string, payload: unknown, dropped: AbortSignal): Promise<unknown> {
    const agentId = this.agentOfToken(token);
    if (agentId === undefined) throw new Refusal({ code: 'agent-unknown' });
    if (!this.core.processes.session(agentId)) await this.core.processes.settled(agentId);
    return (this.agentOfToken(token) && (await this.core.processes.session(agentId)?.onHook(payload, dropped))) ?? {};
  }

  private member(agentId: string): Member {
    return this.core.roster.get(agentId);
  }

  private assertBetweenTurns(member: Member): void {
    if (isMidTurn(member.life.phase) || this.core.outbox.inFlight(member.id))
      throw new Refusal({ code: 'busy', name: member.record.name });
  }
}
