import { SUGGESTED_NAMES } from '../../agents/names/pool.ts';
import { speak } from '../support/speech/speak.ts';
import { report } from './figures.ts';
import { loadElenco } from './recognition/elenco.ts';
import { recorded } from './recognition/room.ts';
import { VOICES } from './recognition/trials.ts';

// Which suggested names the recogniser misses in noise. A name missed more than once does not belong in the pool.
const names =
  process.env.ELENCO_BENCH_NAMES?.split(' ') ??
  SUGGESTED_NAMES.slice(0, process.env.ELENCO_BENCH_FULL ? undefined : 12);
const SAYINGS = [
  { language: 'pt', sentence: 'Foco no NAME.', voice: VOICES.tuning.pt[0] },
  { language: 'pt', sentence: 'Fecha o NAME.', voice: VOICES.tuning.pt[1] },
  { language: 'en', sentence: 'Focus on NAME.', voice: VOICES.tuning.en[1] },
] as const;

const listen = await loadElenco();
const missed: string[] = [];
for (const name of names) {
  const roster = [...new Set([name, ...SUGGESTED_NAMES.slice(0, 8)])].map((name) => ({
    name,
    state: 'ready' as const,
  }));
  for (const { language, sentence, voice } of SAYINGS) {
    const clip = await recorded(await speak(sentence.replace('NAME', name), { language, voice }), name + voice, 10);
    const { intents, transcript } = await listen(clip, { context: { roster, language } });
    if (intents[0]?.agents?.[0] !== name) missed.push(`${name} as "${transcript}"`);
  }
}
report('Suggested names missed at 10 dB', `${missed.length} of ${names.length * SAYINGS.length} sayings`);
for (const miss of missed) console.log(`  ${miss}`);
