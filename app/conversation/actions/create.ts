import type { CreateRequest } from '../../../agents/creation.ts';
import { foldName } from '../../../agents/names/fold.ts';
import { Refusal } from '../../../agents/refusal.ts';
import type { Agent } from '../../../agents/types.ts';
import type { Intent } from '../../../intents/types.ts';
import { OUTCOMES } from '../../wording/replies.ts';
import type { Run } from '../run.ts';
import { accountNamed } from './identity.ts';
import { summon } from './presence.ts';
import { send } from './tasks.ts';

type Creation = Extract<Intent, { type: 'create' }>;

export async function create(run: Run, intent: Creation): Promise<void> {
  const { count, names = [] } = intent;
  const request = await requestOf(run, intent);
  // One agent is left to the manager: its name may turn out to be taken, and then it needs no room.
  if (count > 1) run.manager.assertRoomFor(count);
  const agentIds: string[] = [];
  try {
    for (let index = 0; index < count; index++) agentIds.push(await createOne(run, { ...request, name: names[index] }));
  } finally {
    if (agentIds.length > 0) run.stage.show({ action: 'reveal', agentIds });
  }
}

async function requestOf(
  run: Run,
  { provider, account: accountName, task, isolated }: Creation,
): Promise<CreateRequest> {
  if (accountName === undefined) return { provider, task, isolated };
  const account = accountNamed(run, accountName, provider ?? (await run.manager.providers.defaultProvider()));
  return { provider: provider ?? account?.provider, accountId: account?.id ?? null, task, isolated };
}

async function createOne(run: Run, request: CreateRequest): Promise<string> {
  const { name, task } = request;
  const holder = name && run.manager.list(run.stage.projectId).find((agent) => foldName(agent.name) === foldName(name));
  if (holder) return useExisting(run, holder, task);
  try {
    const agent = await run.manager.create(run.stage.projectId, request);
    run.learn(agent.name, agent.id);
    // Undone last to first: the task leaves the queue, or it would run if the agent were ever called back.
    run.reversals.push({ type: 'dismiss', agentId: agent.id });
    for (const { id } of agent.queue) run.reversals.push({ type: 'withdraw', agentId: agent.id, promptId: id });
    run.report.sayOf(agent.name, task === undefined ? OUTCOMES.created : OUTCOMES.createdWithTask);
    return agent.id;
  } catch (error) {
    if (!(error instanceof Refusal) || error.reason.code !== 'name-taken') throw error;
    return useExisting(run, run.manager.get(error.reason.agentId), task);
  }
}

/** Someone took the name after the sentence was read, and a known name is never created twice. */
async function useExisting(run: Run, holder: Agent, task: string | undefined): Promise<string> {
  run.learn(holder.name, holder.id);
  await (task === undefined ? summon(run, holder) : send(run, holder, task));
  return holder.id;
}
