import { DEFAULT_MODEL_ID } from '../../../models/catalogue.ts';
import { PARAKEET } from '../../../models/graphs/parakeet.ts';
import { preparedFolder } from '../../../models/store.ts';
import { THREADS } from '../../../voice/recognition/load.ts';
import { parakeetFeatures } from '../../../voice/recognition/parakeet/features.ts';
import { Lattice, stateAfter } from '../../../voice/recognition/parakeet/lattice.ts';
import { Vocabulary } from '../../../voice/recognition/parakeet/vocabulary.ts';
import { floatsOf, matrix, openGraph } from '../../../voice/recognition/session.ts';
import { TEST_MODELS } from '../../support/speech/recogniser.ts';

const TOKENS_PER_FRAME = 10;
const likeliest = (scores: Float32Array) => scores.indexOf(Math.max(...scores));

/** Parakeet as its makers decode it: greedily, with every token allowed, no hints and no primer. */
export async function loadStockParakeet() {
  const folder = preparedFolder(DEFAULT_MODEL_ID, TEST_MODELS);
  const { texts } = await Vocabulary.read(folder);
  const [encoder, predictor, joint] = await Promise.all(
    ['encoder', 'predictor', 'joint'].map((name) => openGraph(folder, name, THREADS)),
  );
  const opening = await stateAfter(predictor, []);

  return async (samples: Float32Array) => {
    const encoded = await encoder.run({ mel: matrix(parakeetFeatures(samples), PARAKEET.melBands) });
    const lattice = new Lattice(floatsOf(encoded, 'frames'), opening, predictor, joint);
    let prefix = lattice.start;
    for (let frame = 0, stayed = 0; frame < lattice.frameCount;) {
      const { tokens, durations } = (await lattice.oddsAt(frame, [prefix])).get(prefix);
      const token = likeliest(tokens);
      if (token !== PARAKEET.blank) prefix = prefix.followedBy(token);
      const step = likeliest(durations) || Number(token === PARAKEET.blank || ++stayed === TOKENS_PER_FRAME);
      if (step > 0) [frame, stayed] = [frame + step, 0];
    }
    return prefix.tokens
      .map((token) => texts[token])
      .join('')
      .trim();
  };
}
