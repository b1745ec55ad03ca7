import { outlineOf } from '../../intents/kinds.ts';
import { parse } from '../../intents/parse.ts';
import type { Language, ParseContext } from '../../intents/types.ts';
import type { Heard } from './hear.ts';
import { wordsOf } from './words.ts';

/** Words that announce another, and hesitations. Lower case only, since "plano A" is whole. */
const LEADING_ON: Record<Language, string> = {
  pt: `o a os as um uma uns umas de do da dos das em no na nos nas num numa ao aos à pro pra pros pras para por pelo
    pela com sem sobre entre até e ou mas que se porque quando meu minha nosso nossa cada ahn hã hum hmm eh`,
  en: `the a an of to for from with without into at and or but if because when whether than my your our its their every
    uh um er erm hmm`,
};

/** Whether the speaker stopped in mid-sentence: "manda o Hermes rodar os". */
export function trailsOff({ command, intents }: Pick<Heard, 'command' | 'intents'>, context: ParseContext): boolean {
  const last = wordsOf(command).at(-1);
  if (!last || !LEADING_ON[context.language].split(/\s+/).includes(last.text)) return false;
  // "Hermes, para, para" must not be kept waiting.
  if (intents.at(-1)?.type === 'interrupt') return false;
  // In "sobe mais um" the word is part of the order.
  return intents.length === 0 || outlineOf(parse(command.slice(0, last.start), context)) === outlineOf(intents);
}
