import { readConfirmation } from '../../intents/follow-up.ts';
import { parse } from '../../intents/parse.ts';
import type { Intent, ParseContext } from '../../intents/types.ts';
import type { Heard } from '../hearing/hear.ts';

/** Why speech without the wake phrase is listened to for a few seconds. */
export type Opening =
  /** The wake phrase was said alone. */
  | { kind: 'woken' }
  /** A command was just carried out. */
  | { kind: 'follow-up' }
  /** The app asked which agent was meant, or for a confirmation. */
  | { kind: 'asked'; aloud: boolean }
  /** An agent's question was read aloud. */
  | { kind: 'question'; agentId: string; name: string; questionId: string };

export interface Admitted {
  intents: Intent[];
  allowAnswers: boolean;
  quietIfUnknown: boolean;
}

const isAnswer = ({ type }: Intent): boolean => type === 'answer' || type === 'reply';

export function admitAll({ intents }: Heard): Admitted {
  return { intents, allowAnswers: true, quietIfUnknown: false };
}

/**
 * What a hands-free utterance may do; `null` is nothing. People say "sim" to each other all day, so without the wake
 * phrase it counts only for the question that the app has just read aloud.
 */
export function admit(heard: Heard, opening: Opening | null, context: ParseContext): Admitted | null {
  if (heard.woke || opening?.kind === 'woken') return admitAll(heard);
  switch (opening?.kind) {
    case 'follow-up':
      return { intents: heard.intents, allowAnswers: false, quietIfUnknown: true };
    case 'asked': {
      const allowAnswers = opening.aloud || readConfirmation(heard.command, context.language) !== 'yes';
      return { intents: heard.intents.filter((intent) => !isAnswer(intent)), allowAnswers, quietIfUnknown: true };
    }
    case 'question': {
      // Others may be waiting too, but a bare answer is for the one just heard.
      const roster = context.roster.map((entry) =>
        entry.state === 'waiting' && entry.name !== opening.name ? { ...entry, state: 'working' as const } : entry,
      );
      const [intent, ...others] = parse(heard.command, { ...context, roster, selected: opening.name });
      if (intent?.type !== 'answer' || others.length > 0 || intent.agents.join() !== opening.name) return null;
      return { intents: [intent], allowAnswers: true, quietIfUnknown: true };
    }
    default:
      return null;
  }
}
