import { sep } from 'node:path';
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

/** Panels, cards and speech cut a long path before they reach its file, so the agent's own folder is left out. */
export const shortPath = (file: string, cwd: string): string =>
  file.startsWith(cwd + sep) && !file.includes('..') ? file.slice(cwd.length + 1) || file : file;

/** The words of a permission for one tool call. */
export function describeCall(tool: string, input: Record<string, unknown>, cwd: string): string {
  const detail = toolDetail(input);
  return `${tool}: ${detail === input.command ? detail : shortPath(detail, cwd)}`;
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
