import { foldName } from '../../agents/names/fold.ts';
import type { AgentState } from '../../agents/types.ts';
import { readConfirmation } from '../../intents/follow-up.ts';
import type { Action } from '../../intents/grammar/types.ts';
import { understand } from '../../intents/parse.ts';
import type { Intent, Language } from '../../intents/types.ts';
import { DIALOGUE } from '../wording/dialogue.ts';
import { joined } from '../wording/phrase.ts';
import { wordRefusal } from '../wording/refusals.ts';
import { wordNobody, wordOverview } from '../wording/status.ts';
import type { Asking } from './dialogue.ts';
import { asTaskForSelected, firstExamples } from './examples.ts';
import type { Outcome } from './outcome.ts';
import type { Request } from './reading.ts';
import type { Premises } from './run.ts';

const APPLIES_TO: Partial<Record<Action, AgentState>> = { answer: 'waiting', resume: 'fallen', leave: 'fallen' };

/** CLIs add a remark to an option that nobody says aloud: "Postgres (Recommended)". */
export const labelOf = (option: string): string => foldName(option.replace(/\([^()]*\)$/, ''));

/** "Postgres" is no command, but it answers the one question on screen that has it as an option. */
export function optionSaid(heard: string, { scene, questions }: Premises): Intent[] {
  const said = questions.size > 0 && foldName(heard);
  if (!said) return [];
  const answers = scene.agents.flatMap(({ id, name }) =>
    (questions.get(id)?.options ?? []).flatMap((option, index): Intent[] =>
      labelOf(option) === said ? [{ type: 'answer', agents: [name], choice: index + 1 }] : [],
    ),
  );
  return answers.length === 1 ? answers : [];
}

/** Says why a sentence with no intents changed nothing: it was not understood, or it applies to nobody. */
export function explainNoCommand({ sentence, picks, premises }: Request, asking: Asking | null): Outcome {
  const outcome = 'unknown';
  const { agents, context } = premises.scene;
  if (sentence.trim() === '') return { outcome, reply: DIALOGUE.nothingHeard, examples: firstExamples };
  if (asking?.pending.options.length) return { outcome, reply: DIALOGUE.askAgain(sentence, asking.doubt.text) };

  const { rules, unfit } = understand(sentence, context, picks);
  const [action = readConfirmation(sentence, context.language) ? 'answer' : 'none'] = rules.at(-1) ?? [];
  if (action === 'none') {
    const examples = (language: Language): string[] => [
      ...asTaskForSelected(sentence, context),
      ...firstExamples(language),
    ];
    return { outcome, reply: DIALOGUE.unknown(sentence), examples };
  }
  const needed = APPLIES_TO[action];
  if (!needed) return { outcome, reply: DIALOGUE.nothingToDo(sentence) };
  const fitting = agents.filter(({ state }) => state === needed);
  const reasons = unfit.map(({ name, needs }) => wordRefusal({ code: `not-${needs}`, name }));
  return {
    outcome,
    reply: joined([
      DIALOGUE.nothingToDo(sentence),
      ...reasons,
      fitting.length > 0 ? wordOverview(fitting) : wordNobody(needed),
    ]),
  };
}
