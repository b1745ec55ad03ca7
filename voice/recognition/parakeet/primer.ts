import decode from 'audio-decode';
import { PARAKEET } from '../../../models/graphs/parakeet.ts';
import { SAMPLE_RATE } from '../recogniser.ts';
import { parakeetFeatures } from './features.ts';
import CLIP from './primer.json' with { type: 'json' };
import type { Vocabulary } from './vocabulary.ts';

/**
 * A second of synthetic Portuguese that opens a sentence. Parakeet cannot be told the language and guesses badly from
 * a word or two ("sim" becomes "sang"), so a short clip is heard as the rest of that sentence. English is
 * its first guess anyway, and a primer only did harm there.
 */
export interface Primer {
  /** Covers a whole number of encoder frames. */
  mel: Float32Array;
  /** The encoded frames that hold its words, and are left out of the search. */
  spokenFrames: number;
  tokens: number[];
}

/** Longer clips show their language by themselves, and are spared the extra work. */
export const LONGEST_PRIMED = 2.5 * SAMPLE_RATE;

/** The pause that ends the primer is searched too, because the model may place the clip's first word in it. */
const PAUSE_FRAMES = 2;

export async function loadPrimer(vocabulary: Vocabulary): Promise<Primer> {
  const { channelData } = await decode(Buffer.from(CLIP.ogg, 'base64'));
  const mel = parakeetFeatures(channelData[0] ?? new Float32Array());
  const frames = mel.length / PARAKEET.melBands / PARAKEET.subsampling;
  return { mel, spokenFrames: frames - PAUSE_FRAMES, tokens: vocabulary.spell(` ${CLIP.text}`) };
}
