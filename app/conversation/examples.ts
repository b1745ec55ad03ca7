import { exampleSentences, type Example } from '../../intents/examples.ts';
import type { Language } from '../../intents/types.ts';

const FIRST_STEPS: Example['type'][] = ['create', 'send', 'status', 'help'];

/** The most usual sentence for each thing that can be asked. */
function usualSentences(language: Language): Example[] {
  return exampleSentences(language).filter(({ type }, index, all) => type !== all[index - 1]?.type);
}

export function allExamples(language: Language): string[] {
  return usualSentences(language).map(({ sentence }) => sentence);
}

/** A few, for after a sentence that was not understood. The last asks for the rest. */
export function firstExamples(language: Language): string[] {
  const usual = usualSentences(language);
  return FIRST_STEPS.flatMap((step) => usual.find(({ type }) => type === step)?.sentence ?? []);
}
