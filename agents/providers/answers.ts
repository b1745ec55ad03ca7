import { z } from 'zod';
import type { Answer, Question } from '../types.ts';

/** What an answer to a `question` says, in words: the chosen option or free text. `undefined` if it does not fit. */
export function answerText({ options }: Question, answer: Answer): string | undefined {
  if ('text' in answer) return answer.text;
  return typeof answer.choice === 'number' ? options[answer.choice - 1] : undefined;
}

/** Whether an answer to a `permission` approves it. `undefined` if it is neither yes nor no. */
export function approves(answer: Answer): boolean | undefined {
  return 'choice' in answer && typeof answer.choice === 'string' ? answer.choice === 'yes' : undefined;
}

const TELLING_FIELDS = ['command', 'file_path', 'notebook_path', 'url', 'query', 'plan'];

/** The part of a tool's input that a person needs in order to allow it. */
export function toolDetail(input: Record<string, unknown>): string {
  return (
    TELLING_FIELDS.map((field) => input[field]).find((value) => typeof value === 'string') ?? JSON.stringify(input)
  );
}

const questionsSchema = z
  .array(z.object({ question: z.string(), options: z.array(z.object({ label: z.string() })).catch([]) }))
  .catch([]);

/** What a model's question tool asks, from its input. */
export function askedQuestions(input: Record<string, unknown>): Pick<Question, 'text' | 'options'>[] {
  return questionsSchema
    .parse(input.questions)
    .map(({ question, options }) => ({ text: question, options: options.map(({ label }) => label) }));
}
