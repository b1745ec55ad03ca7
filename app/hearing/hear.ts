import type { Intent, ParseContext } from '../../intents/types.ts';
import { SAMPLE_RATE, type Reading, type Recogniser, type Recognition } from '../../voice/recognition/recogniser.ts';
import { lettersOf } from '../../voice/recognition/spelling.ts';
import { candidateReader, type Candidate } from './candidate.ts';
import { choose } from './choice.ts';
import { commandExpectation, freeTextExpectation } from './expectation.ts';
import { guessesAround, isSure, isWildGuess } from './guesses.ts';
import { ownWords } from './phrasebook/usage.ts';
import { isHelped, ranked, type Ranking } from './ranking.ts';
import { respeller } from './respelling.ts';
import { countWords } from './words.ts';

export interface HearingOptions {
  /** The user's own words and names, spelled as they should be written. */
  vocabulary?: readonly string[];
  wakePhrase?: string;
  /** Free text for an agent, in which no command is expected. */
  dictation?: boolean;
}

export interface Heard {
  transcript: string;
  /** The transcript without the wake phrase: the text that `intents` come from. */
  command: string;
  /** Present when a wake phrase was given. The intents are filled in either way. */
  woke?: boolean;
  intents: Intent[];
  /** `unsure`: worth a question before it dismisses anyone. `refused`: too doubtful to count as any order or answer. */
  doubt?: 'unsure' | 'refused';
}

export interface Hearer {
  /** Writes speech down, listening for the cast's names, the usual commands and the user's own words. */
  transcribe(recogniser: Recogniser, samples: Float32Array): Promise<Recognition>;
  /** Finds the command in a recognition. Given only a text, it cannot go back to the audio when in doubt. */
  interpret(recognition: Pick<Recognition, 'text'> & Partial<Recognition>, speechMs?: number): Promise<Heard>;
}

/** A longer clip is nearly all task or talk, whose words must not be bent towards the usual ones. */
const LONGEST_COMMAND = 8 * SAMPLE_RATE;
/** Scoring a longer sentence takes too long. */
const MOST_WORDS_GUESSED = 20;

/** Hears one turn. */
export function hearerFor(context: ParseContext, { vocabulary = [], wakePhrase, dictation }: HearingOptions): Hearer {
  const own = ownWords(context, vocabulary, wakePhrase ?? '');
  const expectation = commandExpectation(context.language, own);
  const respell = respeller(context, vocabulary);
  const candidateOf = candidateReader(context, own, expectation, wakePhrase);

  return {
    async transcribe(recogniser, samples) {
      const { language } = context;
      const isFreeText = dictation || samples.length > LONGEST_COMMAND;
      const recognition = await recogniser.recognise(samples, {
        language,
        expectation: isFreeText ? freeTextExpectation(language, own) : expectation,
      });
      return { ...recognition, text: respell(recognition.text) };
    },

    async interpret({ text, readings = [], score }, speechMs = 0) {
      const candidates = new Map<string, Candidate>();
      function consider(more: readonly Reading[]): Ranking {
        for (const reading of more) {
          const candidate = candidateOf({ text: respell(reading.text), score: reading.score });
          const key = lettersOf(candidate.text).trim() + candidate.outcome;
          // Another search may find more of the same words' probability. The first spelling is the model's own.
          const first = candidates.get(key) ?? candidate;
          candidates.set(key, { ...first, score: Math.max(first.score, candidate.score) });
        }
        return ranked([...candidates.values()]);
      }

      let ranking = consider(readings.length > 0 ? readings : [{ text, score: 0 }]);
      const decoded = ranking;
      if (score && !isSure(ranking[0]) && countWords(text) <= MOST_WORDS_GUESSED) {
        const guesses = guessesAround(ranking[0], context, expectation, wakePhrase);
        const scores = await score(guesses);
        ranking = consider(guesses.map((guess, index) => ({ text: guess, score: scores[index] ?? -Infinity })));
      }

      const chosen = isWildGuess(ranking[0], decoded) ? undefined : choose(ranking, context, speechMs);
      const { text: transcript, command, woke, intents, grave, amidTalk } = chosen ?? ranking[0];
      const heard = { transcript, command, ...(wakePhrase && { woke }) };
      if (!chosen) return { ...heard, intents: [], doubt: 'refused' };
      return { ...heard, intents, ...(grave && (amidTalk || isHelped(ranking)) && { doubt: 'unsure' }) };
    },
  };
}
