import type { Intent, ParseContext } from '../../intents/types.ts';
import type { Reading, Recogniser, Recognition } from '../../voice/recognition/recogniser.ts';
import { lettersOf } from '../../voice/recognition/spelling.ts';
import { candidateReader, type Candidate } from './candidate.ts';
import { choose, ranked, type Ranking } from './choice.ts';
import { guessesAround, mayHideNegation } from './guesses.ts';
import { firstHints, secondHints } from './hints.ts';
import { respell } from './vocabulary.ts';
import { countWords } from './wake-phrase.ts';

export interface HearingOptions {
  /** The user's own words and names, spelled as they should be written. */
  vocabulary?: readonly string[];
  wakePhrase?: string;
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

/** Longer utterances are tasks or talk: a doubtful name in them is still checked, but they are not searched again. */
const MOST_WORDS_SEARCHED = 12;
/** A winner that fits the audio this much worse than the best reading owes its place to our hints. */
const HELPED = 1;

const isSure = ([best, ...others]: Ranking): boolean =>
  best.outcome !== '' &&
  best.doubts.length === 0 &&
  !mayHideNegation(best) &&
  others.every(({ score }) => score - best.score < HELPED);

const ownWords = ({ vocabulary = [], wakePhrase }: HearingOptions): readonly string[] =>
  wakePhrase ? [wakePhrase, ...vocabulary] : vocabulary;

/** Writes speech down, listening for the cast's names, the command words and the user's own. */
export async function transcribe(
  recogniser: Recogniser,
  samples: Float32Array,
  context: ParseContext,
  options: HearingOptions = {},
): Promise<Recognition> {
  const hints = firstHints(context, ownWords(options));
  const recognition = await recogniser.recognise(samples, {
    language: context.language,
    hints,
    signal: options.signal,
  });
  return { ...recognition, text: respell(recognition.text, options.vocabulary ?? []) };
}

/** Finds the command in a recognition. Given only a text, it cannot go back to the audio when in doubt. */
export async function interpret(
  recognition: Pick<Recognition, 'text'> & Partial<Recognition>,
  context: ParseContext,
  options: HearingOptions = {},
): Promise<Heard> {
  const { vocabulary = [], wakePhrase } = options;
  const candidateOf = candidateReader(context, vocabulary, wakePhrase);
  const candidates = new Map<string, Candidate>();
  function consider(readings: readonly Reading[]): Ranking {
    for (const { text, score } of readings) {
      const key = lettersOf(text).trim();
      const known = candidates.get(key);
      if (score <= (known?.score ?? -Infinity)) continue;
      // A later search may find more of the same words' probability. The first spelling is the model's own, so it stays.
      const reading = { text: respell(text, vocabulary), score };
      candidates.set(key, known ? { ...known, score } : candidateOf(reading));
    }
    return ranked([...candidates.values()]);
  }

  let ranking = consider(recognition.readings?.length ? recognition.readings : [{ text: recognition.text, score: 0 }]);
  if (!isSure(ranking)) {
    if (recognition.reread && countWords(recognition.text) <= MOST_WORDS_SEARCHED) {
      ranking = consider(await recognition.reread(secondHints(context, ownWords(options))));
    }
    const guesses = guessesAround(ranking[0], context, wakePhrase);
    const scores = (await recognition.score?.(guesses)) ?? [];
    ranking = consider(guesses.map((text, index) => ({ text, score: scores[index] ?? -Infinity })));
  }

  const { text, command, woke, intents } = choose(ranking, context);
  return { transcript: text, command, ...(wakePhrase && { woke }), intents };
}

/** Audio in, intents out: the one path of the live app, `elenco parse` and the benchmark. */
export async function hear(
  recogniser: Recogniser,
  samples: Float32Array,
  context: ParseContext,
  options: HearingOptions = {},
): Promise<Heard> {
  return interpret(await transcribe(recogniser, samples, context, options), context, options);
}
