import { GRAMMARS } from './grammar/index.ts';
import type { Action } from './grammar/types.ts';
import type { Language } from './types.ts';

export interface Example {
  type: Exclude<Action, 'none'>;
  sentence: string;
}

/** One sentence for each rule of the grammar, grouped by intent, the most usual way to say it first. */
export function exampleSentences(language: Language): Example[] {
  const { rules, gapped, controls } = GRAMMARS[language];
  const examples = [...rules, ...gapped, ...controls].flatMap(([type, , sentence]) =>
    type === 'none' ? [] : [{ type, sentence }],
  );
  const types = [...new Set(examples.map(({ type }) => type))];
  return types.flatMap((type) => examples.filter((example) => example.type === type));
}
