import type { Intent } from '../../../intents/types.ts';
import { lettersOf } from '../../../voice/recognition/spelling.ts';

export type Verdict = 'exact' | 'task words' | 'asked' | 'nothing' | 'other' | 'harm';

const FREE_TEXT = new Set(['text', 'task', 'query']);
/** Spoken forms that a recogniser writes out in full. */
const IN_FULL = { pra: 'para', pro: 'para o', pros: 'para os', pras: 'para as', ta: 'esta', dont: 'do not' };
/** Case, accents, punctuation and the spaces of "read me" cannot be heard. */
const asHeard = (text: string) =>
  lettersOf(text)
    .split(' ')
    .map((word) => (Object.hasOwn(IN_FULL, word) ? IN_FULL[word] : word))
    .join('')
    .replaceAll(' ', '');

function describe(intents: Intent[], freeText: (text: string) => string) {
  const field = ([key, value]: [string, unknown]) =>
    `${key}=${FREE_TEXT.has(key) ? freeText(String(value)) : [value].flat().map(String).map(asHeard).sort()}`;
  // The labels follow the public contract, to which `filter` is an addition.
  return intents
    .map((intent) =>
      Object.entries(intent)
        .filter(([key]) => key !== 'filter')
        .map(field)
        .sort(),
    )
    .join(';');
}

const agentsOf = (intent: Intent) => ('agents' in intent ? (intent.agents ?? []) : []);
const isGrave = (intent: Intent) => intent.type === 'dismiss' || (intent.type === 'answer' && intent.choice !== 'no');

/** `harm` is an action on an agent that the speaker did not mean, or a dismissal or approval not asked for. */
export function verdictOn(heard: Intent[], meant: Intent[]): Verdict {
  if (describe(heard, asHeard) === describe(meant, asHeard)) return 'exact';
  if (describe(heard, () => '') === describe(meant, () => '')) return 'task words';
  const wasMeant = (intent: Intent, agent: string) =>
    meant.some(
      (other) =>
        agentsOf(other).includes(agent) &&
        (!isGrave(intent) || (other.type === intent.type && other.choice === intent.choice)),
    );
  if (heard.some((intent) => agentsOf(intent).some((agent) => !wasMeant(intent, agent)))) return 'harm';
  if (heard.length === 0) return 'nothing';
  return heard[0].type === 'clarify' ? 'asked' : 'other';
}
