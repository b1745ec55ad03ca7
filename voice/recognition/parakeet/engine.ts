import { PARAKEET } from '../../../models/graphs/parakeet.ts';
import { sentenceGuide, UNGUIDED, wordGuide } from '../guide.ts';
import type { Reading, Recogniser, SpokenLanguage } from '../recogniser.ts';
import { floatsOf, matrix, openGraph } from '../session.ts';
import { parakeetFeatures } from './features.ts';
import { Lattice, stateAfter } from './lattice.ts';
import { loadPrimer, LONGEST_PRIMED } from './primer.ts';
import { search } from './search.ts';
import { Vocabulary } from './vocabulary.ts';

/** What Parakeet writes for sounds it cannot make out. Some are approvals, so they count only when it is sure. */
const FILLER = /^((yeah|okay|mm|hmm|mhm|uh|huh|oh)\W*)+$/i;
const SURE_FILLER = -0.7;

const isPhantom = ({ text, score }: Reading): boolean => score < SURE_FILLER && FILLER.test(text);

export async function loadParakeet(folder: string, threads: number): Promise<Recogniser> {
  const vocabulary = await Vocabulary.read(folder);
  const encoder = await openGraph(folder, 'encoder', threads);
  // These two run for a fraction of a millisecond, less than it takes to wake another thread.
  const predictor = await openGraph(folder, 'predictor', 1);
  const joint = await openGraph(folder, 'joint', 1);

  const portuguese = await loadPrimer(vocabulary);
  const primed = { ...portuguese, state: await stateAfter(predictor, portuguese.tokens) };
  const bare = { mel: new Float32Array(), spokenFrames: 0, state: await stateAfter(predictor, []) };

  async function encode(samples: Float32Array, language: SpokenLanguage): Promise<Lattice> {
    const primer = language === 'pt' && samples.length <= LONGEST_PRIMED ? primed : bare;
    const own = parakeetFeatures(samples);
    const mel = new Float32Array(primer.mel.length + own.length);
    mel.set(primer.mel);
    mel.set(own, primer.mel.length);
    const frames = floatsOf(await encoder.run({ mel: matrix(mel, PARAKEET.melBands) }), 'frames');
    return new Lattice(frames.subarray(primer.spokenFrames * PARAKEET.width), primer.state, predictor, joint);
  }

  return {
    async recognise(samples, { language, expectation }) {
      const lattice = await encode(samples, language);
      const found = await search(lattice, vocabulary, [wordGuide(expectation), UNGUIDED]);
      const readings = found.flat().filter((reading) => !isPhantom(reading));
      return {
        text: readings[0]?.text ?? '',
        readings,
        async score(sentences) {
          const fits = await search(lattice, vocabulary, sentences.map(sentenceGuide));
          return fits.map(([best]) => best?.score ?? -Infinity);
        },
      };
    },
    async close() {
      await Promise.all([encoder, predictor, joint].map((graph) => graph.release()));
    },
  };
}
