import { exampleSentences } from './examples.ts';
import { parse } from './parse.ts';
import { LANGUAGES, type RosterEntry } from './types.ts';

const ROSTER: RosterEntry[] = [
  { name: 'Hermes', state: 'waiting' },
  { name: 'Atlas', state: 'working' },
  { name: 'Apolo', state: 'fallen' },
];

/**
 * A process's first sentences are slow, since templates are compiled as they are used. Each step reads one example,
 * so a caller that must stay responsive can do other work between steps.
 */
export function warmUpSteps(): (() => void)[] {
  return LANGUAGES.flatMap((language) =>
    exampleSentences(language)
      .filter(({ type }, index, all) => type === 'send' || type !== all[index - 1]?.type)
      .map(
        ({ sentence }) =>
          () =>
            void parse(sentence, { roster: ROSTER, language }),
      ),
  );
}
