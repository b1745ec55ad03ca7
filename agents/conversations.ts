import type { Accounts } from './accounts.ts';
import type { Installations } from './installations.ts';
import { isLive } from './lifecycle.ts';
import type { Installation } from './providers/provider.ts';
import type { Member, Roster, Transition } from './roster.ts';
import type { Account } from './types.ts';

const MISSING_KEYS_KEPT = 20;

/** Keeps each agent's conversation key, and decides which conversation a launch resumes. */
export class ConversationKeeper {
  constructor(
    private readonly roster: Roster,
    private readonly accounts: Accounts,
    private readonly installations: Installations,
  ) {
    roster.on('transition', (transition) => this.follow(transition));
  }

  /** The key to resume, or `null` to start anew. A conversation that should be there and is not raises a notice. */
  async keyToResume(member: Member, installation: Installation): Promise<string | null> {
    const { provider: providerId, accountId, conversations } = member.record;
    const provider = this.installations.provider(providerId);
    const { key, prompted, missing } = conversations;
    const expected = key && prompted ? [key, ...missing] : missing;
    const exists = (candidate: string): Promise<boolean> => provider.hasConversation(candidate, installation);

    const found = await firstThat(expected, exists);
    if (found) {
      const others = expected.filter((other) => other !== found).slice(0, MISSING_KEYS_KEPT);
      this.roster.note(member, { conversations: { key: found, prompted: true, missing: others } });
      return found;
    }
    // Opened with the CLI's own /resume and not prompted since.
    if (key && !prompted && (await exists(key))) return key;
    const mayBeElsewhere = key && expected.length === 0 && member.record.hasHistory;
    const lost = mayBeElsewhere && (await this.accountHolding(member, key, installation.cwd)) ? [key] : expected;
    const [newest] = lost;
    if (newest) {
      const searched = this.accounts.of(providerId, accountId)?.name ?? null;
      const foundIn = await this.accountHolding(member, newest, installation.cwd);
      this.roster.note(member, {
        conversations: { key: null, prompted: false, missing: lost.slice(0, MISSING_KEYS_KEPT) },
      });
      this.roster.emit('notice', member, { kind: 'conversation-missing', searched, foundIn });
    }
    return null;
  }

  private async accountHolding(
    { record }: Member,
    key: string,
    cwd: string,
  ): Promise<{ id: string | null; name: string | null } | null> {
    const registered = this.accounts.list().filter((account) => account.provider === record.provider);
    const others = [...registered, null].filter(
      (account: Account | null) => (account?.id ?? null) !== record.accountId,
    );
    const holder = await firstThat(others, async (account) => {
      const installation = await this.installations.locate(record.provider, account, cwd);
      return this.installations.provider(record.provider).hasConversation(key, installation);
    });
    return holder === undefined ? null : { id: holder?.id ?? null, name: holder?.name ?? null };
  }

  private follow({ member, event }: Transition): void {
    if (!isLive(member.life)) return;
    const { conversations } = member.record;
    if (event.type === 'conversation' && event.key !== conversations.key) {
      // Some CLIs name a conversation only after its first prompt.
      const prompted = member.life.phase.state === 'working';
      this.roster.note(member, { conversations: { ...conversations, key: event.key, prompted }, subjectNoted: false });
    } else if (event.type === 'prompted' && !conversations.prompted) {
      this.roster.note(member, { conversations: { ...conversations, prompted: true }, hasHistory: true });
    }
  }
}

async function firstThat<T>(items: T[], test: (item: T) => Promise<boolean>): Promise<T | undefined> {
  for (const item of items) if (await test(item)) return item;
  return undefined;
}
