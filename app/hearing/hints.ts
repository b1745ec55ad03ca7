import type { ParseContext } from '../../intents/types.ts';
import { commandWords } from '../../intents/examples.ts';
import type { Hint } from '../../voice/recognition/recogniser.ts';

const NAME_BOOST = 4;
const COMMAND_BOOST = 1;

/** The words to listen for. `extra` are the user's own: the wake phrase and the vocabulary. */
export function hintsFor(context: ParseContext, extra: readonly string[]): Hint[] {
  const { roster, accounts = [], projects = [], language } = context;
  const names = [...roster.map((agent) => agent.name), ...extra, ...accounts, ...projects];
  return [
    ...names.map((text) => ({ text, boost: NAME_BOOST })),
    ...[...commandWords(language)].map((text) => ({ text, boost: COMMAND_BOOST })),
  ];
}
