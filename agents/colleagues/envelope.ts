import { foldName } from '../names/fold.ts';
import type { Prompt } from '../store/prompt-queue.ts';

/** A prompt as the CLI gets it. A colleague's words are marked as such, and never open the text, where a command could. */
export function enveloped({ text, origin, sender }: Prompt): string {
  if (sender === null) return text;
  const role =
    origin === 'task'
      ? 'the agent that brought you, not the user, and gets your last message of this turn'
      : 'a colleague you brought, not the user';
  return `From ${sender}: ${text}\n\n(${sender} is ${role}.)`;
}

/** Whether a CLI's report is of this prompt. Adapters change spaces and signs to keep one from running as a command. */
export function isReportOf(prompt: Prompt, reported: string): boolean {
  return foldName(enveloped(prompt)) === foldName(reported);
}
