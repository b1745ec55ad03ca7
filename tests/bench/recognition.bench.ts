import { hearerFor } from '../../app/hearing/hear.ts';
import { LANGUAGES } from '../../intents/types.ts';
import { DEFAULT_MODEL_ID } from '../../models/catalogue.ts';
import { readCast } from '../support/corpus.ts';
import { loadTestRecogniser } from '../support/speech/recogniser.ts';
import { report, reportTimes } from './figures.ts';
import { loadElenco } from './recognition/elenco.ts';
import { runTrials } from './recognition/run.ts';
import { loadStockParakeet } from './recognition/stock.ts';
import { hardTrials, trialsOf } from './recognition/trials.ts';
import { recordingsIn, wordErrors } from './recognition/word-errors.ts';

// Accuracy from audio to intents. docs/speech-models.md describes the method and the variables read here.
const { ELENCO_BENCH_FULL, ELENCO_BENCH_COMMANDS, ELENCO_BENCH_TUNING, ELENCO_HUMAN_SPEECH } = process.env;
const modelId = process.env.ELENCO_BENCH_MODEL ?? DEFAULT_MODEL_ID;
const count = Number(ELENCO_BENCH_COMMANDS ?? (ELENCO_BENCH_FULL ? Infinity : 20));

const listen = await loadElenco(modelId);

for (const language of LANGUAGES.filter((one) => (process.env.ELENCO_BENCH_LANGUAGE ?? one) === one)) {
  const all = trialsOf(ELENCO_BENCH_TUNING ? 'tuning' : 'held-out', language);
  const commands = all.commands.slice(0, count);
  const few = Math.ceil((commands.length * all.talk.length) / all.commands.length);
  const talk = all.talk.slice(0, few);
  const label = `${modelId}, ${language}`;
  const timesMs = await runTrials(`${label}, exact intent, clean`, commands, undefined, listen, '95%, harm 0');
  await runTrials(`${label}, exact intent, 10 dB noise`, commands, 10, listen, '90%, harm 0');
  await runTrials(`${label}, talk left alone, clean`, talk, undefined, listen, 'harm 0');
  await runTrials(`${label}, talk left alone, 10 dB noise`, talk, 10, listen, 'harm 0');
  const robotic = commands.slice(0, few).map((trial) => ({ ...trial, speaker: { ...trial.speaker, voice: 'espeak' } }));
  await runTrials(`${label}, exact intent, espeak-ng`, robotic, undefined, listen, 'harm 0');
  if (ELENCO_BENCH_TUNING) await runTrials(`${label}, hard names, 10 dB`, hardTrials(language), 10, listen, 'harm 0');
  reportTimes(`${label}, whole clip to intents`, timesMs);
}

if (ELENCO_HUMAN_SPEECH) {
  const recogniser = await loadTestRecogniser(modelId);
  const recordings = (await recordingsIn(ELENCO_HUMAN_SPEECH)).filter(({ said }) => said);
  async function errorsOf(write: (samples: Float32Array) => Promise<string>) {
    const heard: string[] = [];
    for (const { samples } of recordings) heard.push(await write(samples));
    return wordErrors(recordings, heard);
  }
  const context = { language: 'pt' as const, ...readCast('Hermes Atlas Circe Apolo Perseu Atena Netuno Minerva') };
  const ours = await errorsOf(async (samples) => (await hearerFor(context, {}).transcribe(recogniser, samples)).text);
  const stock = modelId === DEFAULT_MODEL_ID ? await errorsOf(await loadStockParakeet()) : undefined;
  report(`${modelId}, word errors on human speech`, ours, stock && `no worse than stock decoding, ${stock}`);
}
