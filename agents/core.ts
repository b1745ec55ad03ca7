import { Accounts } from './accounts.ts';
import { systemClock, type Cancel, type Clock } from './clock.ts';
import { ConversationKeeper } from './conversations.ts';
import { existingFolder } from './folders.ts';
import { Hibernation } from './hibernation.ts';
import { Installations } from './installations.ts';
import { isLive } from './lifecycle.ts';
import { OneAtATime } from './one-at-a-time.ts';
import { Outbox } from './outbox.ts';
import { PtyLauncher, type Endpoints, type Launcher } from './process/launcher.ts';
import { Processes, type LaunchPlan } from './process/processes.ts';
import { answersHealthily } from './provider-health.ts';
import { Projects } from './projects.ts';
import type { Installation, Provider } from './providers/provider.ts';
import { PROVIDERS } from './providers/registry.ts';
import { Recovery } from './recovery.ts';
import { Refusal } from './refusal.ts';
import { Roster, type Member } from './roster.ts';
import { agentSettingsSchema, type AgentSettings } from './settings.ts';
import type { AgentRecord } from './store/agent-records.ts';
import { Database } from './store/database.ts';
import { DeliveryLog } from './store/delivery-log.ts';
import { PromptQueue, type Prompt, type PromptOrigin, type Routing } from './store/prompt-queue.ts';
import { WorkLog } from './work/work-log.ts';
import { Worktrees } from './work/worktrees.ts';

export interface CoreOptions {
  /** The folder of the database, of each run's files and of the worktrees. */
  home: string;
  /** Asked at each launch, since the server gets its port after the manager opens. */
  endpoints: () => Endpoints;
  env?: NodeJS.ProcessEnv;
  /** Folders searched for CLIs after the user's PATH. */
  lastOnPath?: string[];
  /** Puts into words why a launch failed, a `Refusal` included: it becomes the agent's `exitReason`. */
  explain?: (error: unknown) => string;
  providers?: readonly Provider[];
  clock?: Clock;
  launcher?: Launcher;
}

const FIRST_BACKUP_MS = 5_000;
const BACKUP_EVERY_MS = 60 * 60_000;

/** The parts behind the agent manager, wired together. Each follows the roster's transitions and does one job. */
export class Core {
  settings: AgentSettings = agentSettingsSchema.parse({});
  readonly clock: Clock;
  readonly database: Database;
  readonly roster: Roster;
  readonly projects: Projects;
  readonly accounts: Accounts;
  readonly installations: Installations;
  readonly processes: Processes;
  readonly outbox: Outbox;
  readonly deliveries: DeliveryLog;
  readonly workLog: WorkLog;
  readonly worktrees: Worktrees;
  readonly hibernation: Hibernation;
  readonly recovery: Recovery;
  private readonly conversations: ConversationKeeper;
  private readonly launcher: Launcher;
  private cancelBackup: Cancel;
  private readonly backups = new OneAtATime();
  private closed = false;

  constructor(options: CoreOptions, announce: (what: 'projects' | 'accounts') => void) {
    const { home, endpoints, env = process.env, lastOnPath = [], providers = PROVIDERS, clock = systemClock } = options;
    const database = (this.database = new Database(home));
    const roster = (this.roster = new Roster(database, () => ({
      now: clock.now(),
      autoResume: this.settings.autoResume,
    })));
    this.clock = clock;
    this.projects = new Projects(database, () => announce('projects'));
    this.accounts = new Accounts(database, roster, this.projects, () => announce('accounts'));
    this.installations = new Installations(
      providers,
      env,
      lastOnPath,
      (id) => !this.settings.disabledProviders.includes(id),
    );
    this.worktrees = new Worktrees(home);
    this.conversations = new ConversationKeeper(roster, this.accounts, this.installations);
    this.launcher = options.launcher ?? new PtyLauncher(home, endpoints);
    this.processes = new Processes(roster, this.launcher, (member) => this.plan(member), options.explain ?? String);
    this.outbox = new Outbox(new PromptQueue(database), roster, this.processes, clock, (member) => this.wake(member));
    this.deliveries = new DeliveryLog(database);
    this.workLog = new WorkLog(roster, this.outbox, this.deliveries, clock, ({ record }) => this.folderOf(record));
    this.hibernation = new Hibernation(roster, this.outbox, clock, () => this.settings);
    this.recovery = new Recovery(roster, this.outbox, this.processes, clock, (member) => this.providerIsUp(member));
    this.cancelBackup = this.backUpIn(FIRST_BACKUP_MS);
  }

  /** Refuses, with the reason, when the CLI, the project's folder or the account's is not there. */
  async locate(record: Pick<AgentRecord, 'provider' | 'accountId' | 'projectId' | 'worktree'>): Promise<Installation> {
    const account = this.accounts.of(record.provider, record.accountId);
    const installation = await this.installations.locate(record.provider, account, this.folderOf(record));
    existingFolder(this.projects.get(record.projectId).folder);
    if (account) existingFolder(account.folder);
    return installation;
  }

  assertRoomFor(newcomers: number): void {
    const limit = this.settings.maxLiveAgents;
    const live = this.roster.all().filter(({ life }) => isLive(life)).length;
    if (newcomers > 0 && live + newcomers > limit) throw new Refusal({ code: 'too-many-agents', limit });
  }

  launch(member: Member): void {
    if (this.closed || isLive(member.life)) return;
    this.assertRoomFor(1);
    this.roster.dispatch(this.roster.get(member.id), { type: 'launch' });
  }

  /** Starts an agent that has no process. */
  async wake(member: Member): Promise<void> {
    if (isLive(member.life)) return;
    const wasOnScreen = member.record.onScreen;
    await this.locate(member.record);
    const dismissedMeanwhile = wasOnScreen && !member.record.onScreen;
    if (!dismissedMeanwhile) this.launch(member);
  }

  /** Queues text for an agent that can receive it, starting its process if need be. */
  async post(member: Member, text: string, origin: PromptOrigin, routing?: Routing): Promise<Prompt> {
    if (!isLive(member.life)) await this.wake(member);
    this.outbox.assertAccepts(member, text);
    this.roster.dispatch(member, { type: 'touch' });
    return this.outbox.add(member, text, origin, routing);
  }

  /** Whoever is on screen falls asleep, and returns in place with the next host. */
  async close(): Promise<void> {
    this.closed = true;
    this.cancelBackup();
    const members = this.roster.all();
    for (const member of members.filter(({ life }) => isLive(life))) this.roster.dispatch(member, { type: 'sleep' });
    await Promise.all([
      ...members.map(({ id }) => this.processes.settled(id)),
      this.backups.settled(),
      this.launcher.reaped,
    ]);
    await this.outbox.close();
    this.hibernation.close();
    this.recovery.close();
    await this.backUp();
    this.database.close();
  }

  private folderOf({ worktree, projectId }: Pick<AgentRecord, 'projectId' | 'worktree'>): string {
    return worktree?.folder ?? this.projects.get(projectId).folder;
  }

  private async plan(member: Member): Promise<LaunchPlan> {
    const { provider, projectId, worktree } = member.record;
    const installation = await this.locate(member.record);
    if (worktree) await this.worktrees.ensure(this.projects.get(projectId).folder, worktree);
    const resumeKey = await this.conversations.keyToResume(member, installation);
    return { provider: this.installations.provider(provider), installation, resumeKey };
  }

  private async providerIsUp({ record }: Member): Promise<boolean> {
    const { env } = await this.locate(record);
    const url =
      this.settings.healthUrls[record.provider] ?? this.installations.provider(record.provider).healthUrl(env);
    // With no address to ask, the only way to know is to try.
    return url === null || answersHealthily(url, env);
  }

  private async backUp(): Promise<void> {
    await this.backups.run(() => this.database.backUp()).catch((error: unknown) => this.roster.emit('problem', error));
  }

  private backUpIn(delayMs: number): Cancel {
    return this.clock.at(this.clock.now() + delayMs, () => {
      void this.backUp();
      this.cancelBackup = this.backUpIn(BACKUP_EVERY_MS);
    });
  }
}
