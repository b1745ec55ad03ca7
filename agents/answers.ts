import type { Session } from './providers/provider.ts';
import { Refusal } from './refusal.ts';
import type { Member } from './roster.ts';
import type { Answer, Question } from './types.ts';

/** Answers one question, and never the one that replaced it. */
export async function answerQuestion(
  member: Member,
  session: Session | undefined,
  questionId: string,
  answer: Answer,
): Promise<void> {
  const { name } = member.record;
  const { phase } = member.life;
  if (phase.state !== 'waiting' || !session) throw new Refusal({ code: 'not-waiting', name });
  const { question } = phase;
  if (question.id !== questionId) throw new Refusal({ code: 'question-changed', name });
  if (question.kind === 'screen') throw new Refusal({ code: 'answer-in-terminal', name });
  const fitted = fit(question, answer);
  if (!fitted) throw new Refusal({ code: 'answer-unfit', name });
  if (!(await session.answer(question, fitted))) throw new Refusal({ code: 'question-changed', name });
}

const OPTION_MEANING = { yes: /^(yes|sim)\b/i, no: /^(no|n[aã]o)(?![\p{L}])/iu };

function fit({ kind, options }: Question, answer: Answer): Answer | null {
  // A permission takes no number: in the CLIs' own dialogs the second row is often "always".
  if (kind === 'permission') return 'choice' in answer && typeof answer.choice === 'string' ? answer : null;
  if ('text' in answer) return answer.text.trim() === '' ? null : answer;
  const { choice } = answer;
  if (typeof choice === 'number')
    return Number.isInteger(choice) && choice >= 1 && choice <= options.length ? answer : null;
  if (options.length === 0) return { text: choice };
  const [match, ambiguous] = options.filter((option) => OPTION_MEANING[choice].test(option));
  return match && !ambiguous ? { choice: options.indexOf(match) + 1 } : null;
}
