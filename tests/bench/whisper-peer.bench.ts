import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { parse } from '../../intents/parse.ts';
import { LANGUAGES } from '../../intents/types.ts';
import { THREADS } from '../../voice/recognition/load.ts';
import { percentile, report, reportTimes } from './figures.ts';
import { loadElenco } from './recognition/elenco.ts';
import { runTrials, type Listener } from './recognition/run.ts';
import { loadStockParakeet } from './recognition/stock.ts';
import { trialsOf } from './recognition/trials.ts';

// Elenco against faster-whisper small in int8, and against its own model decoded the stock way: same clips, threads
// and parser. docs/speech-models.md says how to install the peer.
const { ELENCO_PEER_PYTHON, ELENCO_PEER_MODEL, ELENCO_BENCH_FULL, ELENCO_BENCH_COMMANDS } = process.env;
if (!ELENCO_PEER_PYTHON || !ELENCO_PEER_MODEL) {
  console.log('Not run: set ELENCO_PEER_PYTHON and ELENCO_PEER_MODEL.');
  process.exit();
}
const count = Number(ELENCO_BENCH_COMMANDS ?? (ELENCO_BENCH_FULL ? 150 : 15));
const trials = LANGUAGES.flatMap((language) => trialsOf('held-out', language).commands.slice(0, count));

const script = join(import.meta.dirname, 'recognition/peer.py');
const peer = spawn(ELENCO_PEER_PYTHON, [script, ELENCO_PEER_MODEL, String(THREADS)], {
  stdio: ['pipe', 'pipe', 'inherit'],
});
const lines = createInterface(peer.stdout)[Symbol.asyncIterator]();
const answer = async () => JSON.parse((await lines.next()).value) as string;
await answer();

function askPeer(clip: Float32Array, { context: { language, roster } }) {
  const samples = Buffer.from(clip.buffer, clip.byteOffset, clip.byteLength).toString('base64');
  peer.stdin.write(`${JSON.stringify({ samples, language, names: roster.map(({ name }) => name).join(', ') })}\n`);
  return answer();
}

function parsing(write: typeof askPeer): Listener {
  return async (clip, trial) => {
    const transcript = await write(clip, trial);
    return { transcript, intents: parse(transcript, trial.context) };
  };
}

const listeners: Record<string, Listener> = {
  Elenco: await loadElenco(),
  'Parakeet with stock decoding': parsing(await loadStockParakeet()),
  'faster-whisper small': parsing(askPeer),
};
const medians: number[] = [];
for (const [name, listen] of Object.entries(listeners)) {
  const timesMs = await runTrials(`${name}, exact intent, 10 dB noise`, trials, 10, listen);
  reportTimes(`${name}, whole clip to intents`, timesMs);
  medians.push(percentile(timesMs, 50));
}
peer.stdin.end();
report(
  'Speed against faster-whisper small',
  `${(medians[2] / medians[0]).toFixed(1)}x`,
  '2x, with half its intent errors',
);
