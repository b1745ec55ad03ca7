import { foldName } from '../../../agents/names/fold.ts';
import { Refusal } from '../../../agents/refusal.ts';
import type { Account, Agent, ProviderId } from '../../../agents/types.ts';
import { REPLIES } from '../../wording/replies.ts';
import type { Run } from '../run.ts';
import { DEFAULT_ACCOUNT_NAMES } from '../scene.ts';

export function rename(run: Run, agent: Agent, newName: string): void {
  run.manager.rename(agent.id, newName);
  const { name } = run.manager.get(agent.id);
  run.learn(name, agent.id);
  run.reversals.push({ type: 'rename', agentId: agent.id, name: agent.name });
  run.report.say(REPLIES.renamed(agent.name, name));
}

/** The account of this name, that CLI's if several CLIs have one. `null` is the CLI's own installation. */
export function accountNamed(run: Run, name: string, provider: ProviderId): Account | null {
  const isIt = (other: string): boolean => foldName(other) === foldName(name);
  const accounts = run.manager.accounts.list().filter((account) => isIt(account.name));
  const own = accounts.find((account) => account.provider === provider);
  if (own) return own;
  if (Object.values(DEFAULT_ACCOUNT_NAMES).some(isIt)) return null;
  if (accounts[0]) return accounts[0];
  throw new Refusal({ code: 'account-unknown' });
}

export async function switchAccount(run: Run, agent: Agent, accountId: string | null): Promise<void> {
  await run.manager.switchAccount(agent.id, accountId);
  if (accountId !== agent.accountId)
    run.reversals.push({ type: 'account', agentId: agent.id, accountId: agent.accountId });
  run.report.say(REPLIES.inAccount(agent.name, run.manager.get(agent.id).account));
}
