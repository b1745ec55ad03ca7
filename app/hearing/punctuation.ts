import { resolveName } from '../../agents/names/resolve.ts';
import { understand } from '../../intents/parse.ts';
import type { Intent, ParseContext, Understanding } from '../../intents/types.ts';
import { hasFreeText, isGrave } from '../../intents/kinds.ts';
import { countWords } from './words.ts';

/** In words, with the name. */
const LONGEST_CONTROL = 4;

/** Marks that a recogniser leaves out, and the only intents that putting one back may give. */
const LOST_MARKS: { restore(text: string, context: ParseContext): string; allows(intent: Intent): boolean }[] = [
  {
    // "Hermes, não". Only after a name, or "don't stop Hermes" would stop him.
    restore(text, { roster }) {
      const [first = ''] = text.split(' ');
      const isName =
        countWords(text) <= LONGEST_CONTROL &&
        resolveName(
          first,
          roster.map(({ name }) => name),
        ).kind === 'one';
      return isName ? text.replace(/^([^\s,.]+) /, '$1, ') : text;
    },
    allows: (intent) => 'agents' in intent && !hasFreeText(intent) && !isGrave(intent),
  },
  {
    // "O Hermes já terminou?"
    restore: (text) => text.replace(/(?<=\p{L})\.?$/u, '?'),
    allows: ({ type }) => type === 'status',
  },
];

/** What a transcript means as written or, if nothing, with a lost mark put back. `command` is the text that was read. */
export function understandSpoken(text: string, context: ParseContext): Understanding & { command: string } {
  const written = { ...understand(text, context), command: text };
  if (written.intents.length > 0) return written;
  for (const mark of LOST_MARKS) {
    const command = mark.restore(text, context);
    const marked = command === text ? written : { ...understand(command, context), command };
    if (marked.intents.length > 0 && marked.intents.every((intent) => mark.allows(intent))) return marked;
  }
  return written;
}
