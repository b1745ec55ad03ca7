import type { AgentState } from '../../agents/types.ts';
import { understand } from '../../intents/parse.ts';
import type { Intent } from '../../intents/types.ts';
import type { Request } from './reading.ts';

/**
 * Intents list agents by name whether the speaker named them, said "todos" or named nobody. Reading the sentence again
 * with one more agent, whom no sentence names, tells these apart.
 */
const BYSTANDER = 'Qzkvwjx Xjwvkzq';

function withBystander({ sentence, picks, premises }: Request, state: AgentState): Intent[] {
  const { context } = premises.scene;
  return understand(sentence, { ...context, roster: [...context.roster, { name: BYSTANDER, state }] }, picks).intents;
}

export function dismissesEveryone(request: Request): boolean {
  return withBystander(request, 'ready').some(
    (intent) => intent.type === 'dismiss' && intent.agents.includes(BYSTANDER),
  );
}

/** "Aprova" or "opção dois", which went to an agent only because no other was waiting. */
export function answersWhoeverWaits(request: Request): boolean {
  if (!request.intents.some(({ type }) => type === 'answer')) return false;
  return withBystander(request, 'waiting').some(({ type }) => type === 'clarify');
}
