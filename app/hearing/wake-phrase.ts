import { foldText } from '../../agents/names/fold.ts';
import { soundDistance, soundOf } from '../../agents/names/sound.ts';
import { countWords, wordsOf } from './words.ts';

export interface WakeMatch {
  /** The words that were taken for the phrase, as the recogniser wrote them. */
  prefix: string;
  rest: string;
  /** Otherwise it only resembles the phrase, and counts only when a command follows. */
  sure: boolean;
}

const GREETINGS = new Set(['ei', 'hei', 'hey', 'ey', 'oi', 'ola', 'ok', 'okay', 'hi', 'hello', 'oh', 'eh']);
/** "Ô, Elenco" and "Ei, Elenco" are often written with these, but so is "O elenco do filme". */
const LOOKALIKE_GREETINGS = new Set(['o', 'e', 'a', 'ai', 'i', 'em']);
/** A recogniser may split the phrase ("ele em co") into this many more words than it has. */
const EXTRA_WORDS = 2;
/** Slips allowed per sound of the phrase, in tenths of a wholly different sound. */
const SURE_SLIP = 0.9;
const DOUBTFUL_SLIP = 2.5;

/** The most words that an utterance can open with and still turn out to be the wake phrase. */
export function wakeWordCount(phrase: string): number {
  return 1 + countWords(phrase) + EXTRA_WORDS;
}

/** Looks for `phrase`, by its sound, at the start of `text`. A greeting may come first. */
export function findWakePhrase(text: string, phrase: string): WakeMatch | null {
  const wanted = soundOf(phrase);
  const words = wordsOf(text).slice(0, wakeWordCount(phrase));
  const opening = foldText(words[0]?.text ?? '');
  const lookalike = LOOKALIKE_GREETINGS.has(opening);
  const starts = words.slice(0, lookalike || GREETINGS.has(opening) ? 2 : 1);

  let best = { slip: Infinity, end: 0, doubtful: false };
  for (const [skipped, first] of starts.entries()) {
    for (const { end } of words.slice(skipped)) {
      const slip = soundDistance(soundOf(text.slice(first.start, end)), wanted, wanted.key.length * DOUBTFUL_SLIP);
      if (slip < best.slip) best = { slip, end, doubtful: skipped > 0 && lookalike };
    }
  }
  if (best.slip === Infinity) return null;
  return {
    prefix: text.slice(0, best.end),
    rest: text.slice(best.end).replace(/^[\s,.;:!?…–—-]+/u, ''),
    sure: !best.doubtful && best.slip <= wanted.key.length * SURE_SLIP,
  };
}
