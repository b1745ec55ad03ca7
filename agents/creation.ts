import { randomUUID } from 'node:crypto';
import type { Core } from './core.ts';
import { suggestName } from './names/suggest.ts';
import { assertPromptFits } from './outbox.ts';
import type { Member } from './roster.ts';
import type { ProviderId } from './types.ts';
import { validName } from './valid-name.ts';

export interface CreateRequest {
  provider?: ProviderId;
  /** Without it, the project's account; `null` is the CLI's own default. */
  accountId?: string | null;
  name?: string;
  task?: string;
  /** Without it, the project's setting. */
  isolated?: boolean;
  callerId?: string;
}

export function freeName(core: Core, projectId: string): string {
  return suggestName(core.roster.inProject(projectId).map(({ record }) => record.name));
}

/** Checks all that can be refused before the name is reserved, so that a refusal leaves the roster as it was. */
export async function createAgent(core: Core, projectId: string, request: CreateRequest): Promise<Member> {
  const project = core.projects.get(projectId);
  const givenName = request.name === undefined ? undefined : validName(request.name);
  if (request.task !== undefined) assertPromptFits(request.task);
  const provider = request.provider ?? (await core.installations.defaultProvider());
  const accountId = request.accountId === undefined ? (project.accounts[provider] ?? null) : request.accountId;
  await core.locate({ provider, accountId, projectId, worktree: null });
  const planWorktree = (request.isolated ?? project.isolate) ? await core.worktrees.planner(project.folder) : null;

  // Nothing is awaited from here on: no other request can take the name or the last free place.
  core.assertRoomFor(1);
  const id = randomUUID();
  const name = givenName ?? freeName(core, projectId);
  const now = core.clock.now();
  const member = core.roster.add({
    id,
    projectId,
    name,
    provider,
    accountId,
    onScreen: true,
    hasHistory: false,
    conversations: { key: null, prompted: false, missing: [] },
    lastTask: null,
    lastReply: null,
    subject: null,
    subjectNoted: false,
    callerId: request.callerId ?? null,
    worktree: planWorktree?.(name, id) ?? null,
    createdAt: now,
    movedAt: now,
  });
  core.launch(member);
  if (request.task !== undefined) core.outbox.add(member, request.task, 'task');
  return member;
}
