import type { ProviderId } from './types.ts';

/** Why an operation was refused. The app words each in the user's language. */
export type RefusalReason =
  | { code: 'name-invalid'; problem: 'empty' | 'control-characters' | 'too-long'; limit: number }
  | { code: 'name-taken'; name: string; agentId: string }
  | { code: 'agent-unknown' }
  | { code: 'project-unknown' }
  | { code: 'folder-missing'; folder: string }
  | { code: 'provider-disabled'; provider: ProviderId }
  | { code: 'provider-missing'; provider: ProviderId; searched: string[]; npmPackage: string }
  | { code: 'account-unknown' }
  | { code: 'account-taken'; name: string }
  | { code: 'account-in-use'; name: string; agents: string[] }
  | { code: 'account-of-other-provider'; name: string; provider: ProviderId }
  | { code: 'too-many-agents'; limit: number }
  | { code: 'prompt-empty' }
  | { code: 'prompt-too-long'; limit: number }
  | { code: 'prompt-in-flight' }
  | { code: 'queue-full'; name: string; limit: number }
  | { code: 'not-stored' | 'not-running' | 'not-working' | 'not-waiting' | 'not-fallen' | 'busy'; name: string }
  | { code: 'question-changed' | 'answer-in-terminal' | 'answer-unfit'; name: string }
  | { code: 'not-a-repository'; folder: string }
  | { code: 'git-failed'; detail: string }
  | { code: 'database-newer'; file: string; version: number }
  | { code: 'database-damaged'; setAside: string; backup: string | null };

export class Refusal extends Error {
  constructor(readonly reason: RefusalReason) {
    super(JSON.stringify(reason));
  }
}
