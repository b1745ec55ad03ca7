import { parse } from '../../intents/parse.ts';
import type { Intent, ParseContext } from '../../intents/types.ts';
import type { Recogniser, Recognition } from '../../voice/recognition/recogniser.ts';
import { hintsFor } from './hints.ts';
import { findWakePhrase } from './wake-phrase.ts';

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

/** Writes speech down, listening for the cast's names and the command words. */
export function transcribe(
  recogniser: Recogniser,
  samples: Float32Array,
  context: ParseContext,
  { vocabulary = [], wakePhrase, signal }: HearingOptions = {},
): Promise<Recognition> {
  const hints = hintsFor(context, wakePhrase ? [wakePhrase, ...vocabulary] : vocabulary);
  return recogniser.recognise(samples, { language: context.language, hints, signal });
}

/** Finds the command in a recognition. Given only a text, it cannot go back to the audio when in doubt. */
export async function interpret(
  recognition: Pick<Recognition, 'text'> & Partial<Recognition>,
  context: ParseContext,
  { wakePhrase }: HearingOptions = {},
): Promise<Heard> {
  const transcript = recognition.text;
  const wake = wakePhrase ? findWakePhrase(transcript, wakePhrase) : null;
  const intents = wake ? parse(wake.rest, context) : [];
  if (wake && (wake.sure || intents.length > 0)) return { transcript, command: wake.rest, woke: true, intents };
  return { transcript, command: transcript, ...(wakePhrase && { woke: false }), intents: parse(transcript, context) };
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
