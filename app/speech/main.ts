// The speech process. Inference blocks, and a crash in it must not take the agents along.
import { LANGUAGES } from '../../intents/types.ts';
import { warmUpSteps } from '../../intents/warm-up.ts';
import { usageOf } from '../hearing/phrasebook/usage.ts';
import { Ears } from './ears.ts';
import { LiveHearing } from './live-hearing.ts';
import type { FromSpeech, ToSpeech } from './messages.ts';

function tell(message: FromSpeech, then?: () => void): void {
  process.send?.(message, undefined, undefined, () => then?.());
}

process.on('uncaughtException', ({ message }) => tell({ type: 'fatal', detail: message }, () => process.exit(1)));
process.on('disconnect', () => process.exit());

const [modelId = ''] = process.argv.slice(2);
const ears = await Ears.open();
const hearing = new LiveHearing(ears, tell);
// What the user says while the model loads waits its turn, and is heard.
hearing.listener.between(async () => {
  await ears.recogniser(modelId);
  for (const step of warmUpSteps()) step();
  LANGUAGES.forEach(usageOf);
  tell({ type: 'ready' });
});
process.on('message', (message: ToSpeech) => hearing.take(message));
