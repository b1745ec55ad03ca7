import { PARAKEET } from '../../../models/graphs/parakeet.ts';
import { hintGuide, sentenceGuide } from '../guide.ts';
import type { Recogniser } from '../recogniser.ts';
import { floatsOf, matrix, openGraph } from '../session.ts';
import { parakeetFeatures } from './features.ts';
import { Lattice } from './lattice.ts';
import { search } from './search.ts';
import { Vocabulary } from './vocabulary.ts';

/** Parakeet cannot be told the language: the hints, and the tokens barred in spelling.ts, hold it to ours. */
export async function loadParakeet(folder: string, threads: number): Promise<Recogniser> {
  const vocabulary = await Vocabulary.read(folder);
  const encoder = await openGraph(folder, 'encoder', threads);
  // These two run for a fraction of a millisecond, less than it takes to wake another thread.
  const predictor = await openGraph(folder, 'predictor', 1);
  const joint = await openGraph(folder, 'joint', 1);

  return {
    async recognise(samples, { hints = [], signal }) {
      const encoded = await encoder.run({ mel: matrix(parakeetFeatures(samples), PARAKEET.melBands) });
      const lattice = new Lattice(floatsOf(encoded, 'frames'), predictor, joint);
      const [readings = []] = await search(lattice, vocabulary, [hintGuide(hints)], signal);
      return {
        text: readings[0]?.text ?? '',
        readings,
        async score(sentences) {
          const found = await search(lattice, vocabulary, sentences.map(sentenceGuide), signal);
          return found.map(([best]) => best?.score ?? -Infinity);
        },
      };
    },
    async close() {
      await Promise.all([encoder, predictor, joint].map((graph) => graph.release()));
    },
  };
}
