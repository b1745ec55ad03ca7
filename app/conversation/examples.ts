import { exampleSentences, type Example } from '../../intents/examples.ts';
import { parse } from '../../intents/parse.ts';
import type { Language, ParseContext } from '../../intents/types.ts';

const FIRST_STEPS: Example['type'][] = ['create', 'send', 'status'];
/** About three lines of the command bar's tray. */
const LONGEST_EXAMPLE = 280;

function usualSentences(language: Language, types: Example['type'][]): string[] {
  const examples = exampleSentences(language);
  return types.flatMap((type) => examples.find((example) => example.type === type)?.sentence ?? []);
}

/** The most usual sentence for each thing that can be asked, the everyday ones first. */
export function allExamples(language: Language): string[] {
  const types = exampleSentences(language).flatMap(({ type }) => (type === 'help' ? [] : type));
  return usualSentences(language, [...new Set([...FIRST_STEPS, ...types])]);
}

/** A few, for after a sentence that was not understood. The last asks for the rest. */
export function firstExamples(language: Language): string[] {
  return usualSentences(language, [...FIRST_STEPS, 'help']);
}

/** What was not understood is often a task with nobody named. This is how to give it to the selected agent. */
export function asTaskForSelected(sentence: string, context: ParseContext): string[] {
  if (context.selected === undefined || sentence.length > LONGEST_EXAMPLE) return [];
  const addressed = `${context.selected}, ${sentence.trim()}`;
  return parse(addressed, context)[0]?.type === 'send' ? [addressed] : [];
}
