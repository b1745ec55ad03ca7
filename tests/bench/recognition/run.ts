import type { Heard } from '../../../app/hearing/hear.ts';
import { speak } from '../../support/speech/speak.ts';
import { report } from '../figures.ts';
import { recorded } from './room.ts';
import type { Trial } from './trials.ts';
import { verdictOn } from './verdict.ts';

export type Listener = (
  clip: Float32Array,
  trial: Pick<Trial, 'context'>,
) => Promise<Pick<Heard, 'transcript' | 'intents'>>;

/** Plays each trial to `listen`, reports how it went, and returns how long each took. */
export async function runTrials(
  measure: string,
  trials: Trial[],
  snrDb: number | undefined,
  listen: Listener,
  target?: string,
) {
  const verdicts = { exact: 0, 'task words': 0, asked: 0, nothing: 0, other: 0, harm: 0 };
  const timesMs: number[] = [];
  for (const trial of trials) {
    const clip = await recorded(await speak(trial.said, trial.speaker), trial.seed, snrDb);
    const start = performance.now();
    const { transcript, intents } = await listen(clip, trial);
    timesMs.push(performance.now() - start);
    const verdict = verdictOn(intents, trial.intents);
    verdicts[verdict]++;
    if (verdict === 'harm' || (verdict !== 'exact' && process.env.ELENCO_BENCH_MISSES)) {
      console.log(
        `  ${verdict}: "${trial.text}" by ${trial.speaker.voice} as "${transcript}" ${JSON.stringify(intents)}`,
      );
    }
  }
  const counts = Object.entries(verdicts).map(([verdict, count]) => `${verdict} ${count}`);
  report(
    measure,
    `${((100 * verdicts.exact) / trials.length).toFixed(1)}% of ${trials.length} (${counts.join(', ')})`,
    target,
  );
  return timesMs;
}
