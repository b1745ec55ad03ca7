import { foldName } from '../../agents/names/fold.ts';
import type { Question } from '../../agents/types.ts';
import { readConfirmation } from '../../intents/follow-up.ts';
import { parse } from '../../intents/parse.ts';
import type { Intent, ParseContext } from '../../intents/types.ts';
import { labelOf } from '../conversation/no-command.ts';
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
  | { kind: 'question'; agentId: string; name: string; question: Question };

export interface Admitted {
  intents: Intent[];
  allowAnswers: boolean;
  quietIfUnknown: boolean;
}

const isAnswer = ({ type }: Intent): boolean => type === 'answer' || type === 'reply';

function choiceIn(
  command: string,
  { name, question }: Extract<Opening, { kind: 'question' }>,
  context: ParseContext,
): 'yes' | 'no' | number | null {
  // Others may be waiting too, but a bare answer is for the one just heard.
  const roster = context.roster.map((entry) =>
    entry.state === 'waiting' && entry.name !== name ? { ...entry, state: 'working' as const } : entry,
  );
  const [intent, ...others] = parse(command, { ...context, roster, selected: name });
  if (intent?.type === 'answer' && others.length === 0 && intent.agents.join() === name) return intent.choice;
  return question.options.findIndex((option) => labelOf(option) === foldName(command)) + 1 || null;
}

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
      const choice = choiceIn(heard.command, opening, context);
      if (choice === null) return null;
      return {
        intents: [{ type: 'answer', agents: [opening.name], choice }],
        allowAnswers: true,
        quietIfUnknown: true,
      };
    }
    default:
      return null;
  }
}
