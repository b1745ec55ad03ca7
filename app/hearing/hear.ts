import type { Intent, ParseContext } from '../../intents/types.ts';
import type { Reading, Recogniser, Recognition } from '../../voice/recognition/recogniser.ts';
import { lettersOf } from '../../voice/recognition/spelling.ts';
import { candidateReader, type Candidate } from './candidate.ts';
import { choose } from './choice.ts';
import { ranked, type Ranking } from './ranking.ts';
import { coinedNames, guessesAround, mayHideNegation } from './guesses.ts';
import { expectationOf, type Expecting } from './expectation.ts';
import { spellJargon } from './jargon.ts';
import { respell } from './vocabulary.ts';
import { countWords } from './wake-phrase.ts';

export interface HearingOptions extends Expecting {
  signal?: AbortSignal;
}

export interface Heard {
  transcript: string;
  /** The transcript without the wake phrase: the text that `intents` come from. */
  command: string;
  /** Present when a wake phrase was given. The intents are filled in either way. */
  woke?: boolean;
  intents: Intent[];
}

/** Longer utterances are tasks or talk, and scoring one takes long: they are not guessed at. */
const MOST_WORDS_GUESSED = 20;
/** A winner that fits the audio this much worse than the clearest reading owes its place to what we expected. */
const HELPED = 1;
/** A dismissal or an approval that the model is less sure of than this is held against its neighbours. */
const SURE_WHEN_GRAVE = -0.5;

const isSure = ([best, ...others]: Ranking): boolean =>
  best.outcome !== '' &&
  best.doubts.length === 0 &&
  (!best.grave || best.score > SURE_WHEN_GRAVE) &&
  !mayHideNegation(best) &&
  coinedNames(best).length === 0 &&
  others.every(({ score }) => score - best.score < HELPED);

const spelled = (text: string, { language }: ParseContext, { vocabulary = [] }: Expecting): string =>
  respell(language === 'pt' ? spellJargon(text) : text, vocabulary);

/** Writes speech down, listening for the cast's names, the command words and the user's own. */
export async function transcribe(
  recogniser: Recogniser,
  samples: Float32Array,
  context: ParseContext,
  options: HearingOptions = {},
): Promise<Recognition> {
  const recognition = await recogniser.recognise(samples, {
    language: context.language,
    expectation: expectationOf(context, options),
    signal: options.signal,
  });
  return { ...recognition, text: spelled(recognition.text, context, options) };
}

/** Finds the command in a recognition. Given only a text, it cannot go back to the audio when in doubt. */
export async function interpret(
  recognition: Pick<Recognition, 'text'> & Partial<Recognition> & { speechMs?: number },
  context: ParseContext,
  options: HearingOptions = {},
): Promise<Heard> {
  const { vocabulary, wakePhrase } = options;
  const expectation = expectationOf(context, { vocabulary });
  const candidateOf = candidateReader(context, expectation, wakePhrase);
  const candidates = new Map<string, Candidate>();
  function consider(readings: readonly Reading[]): Ranking {
    for (const { text: written, score } of readings) {
      const text = spelled(written, context, options);
      const key = lettersOf(text).trim();
      const known = candidates.get(key);
      if (score <= (known?.score ?? -Infinity)) continue;
      // A later search may find more of the same words' probability. The first spelling is the model's own, so it stays.
      candidates.set(key, known ? { ...known, score } : candidateOf({ text, score }));
    }
    return ranked([...candidates.values()]);
  }

  let ranking = consider(recognition.readings?.length ? recognition.readings : [{ text: recognition.text, score: 0 }]);
  if (recognition.score && !isSure(ranking) && countWords(recognition.text) <= MOST_WORDS_GUESSED) {
    const guesses = guessesAround(ranking[0], context, expectation, wakePhrase);
    const scores = await recognition.score(guesses);
    ranking = consider(guesses.map((text, index) => ({ text, score: scores[index] ?? -Infinity })));
  }

  const { text, command, woke, intents } = choose(ranking, context, recognition.speechMs ?? 0);
  return { transcript: text, command, ...(wakePhrase && { woke }), intents };
}
