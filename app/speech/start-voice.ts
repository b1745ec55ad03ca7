import { randomUUID } from 'node:crypto';
import { findModel } from '../../models/catalogue.ts';
import type { Conversation } from '../conversation/conversation.ts';
import type { Heard } from '../hearing/hear.ts';
import type { Host } from '../host/context.ts';
import type { Family, Handlers } from '../server/client.ts';
import { CommandError } from '../server/command-error.ts';
import type { Phrase } from '../wording/phrase.ts';
import { VOICE_PHRASES, wordBadRecording } from '../wording/voice.ts';
import { briefFor } from './brief.ts';
import { SpeechEngine } from './engine.ts';
import type { FromSpeech, TurnBrief } from './messages.ts';
import { Turns } from './turns.ts';

export function startVoice(host: Host, conversation: Conversation): Handlers<Family<'voice' | 'model'>> {
  const engine = new SpeechEngine(host);
  const turns = new Turns(host, engine, conversation);
  const recordings = new Map<string, (result: FromSpeech | null) => void>();
  engine.process.on('message', (message) => 'turnId' in message && recordings.get(message.turnId)?.(message));
  engine.process.on('ended', () => recordings.forEach((settle) => settle(null)));

  async function hearFile(file: string, brief: TurnBrief): Promise<Heard> {
    const turnId = randomUUID();
    engine.process.send({ type: 'file', turnId, file, brief });
    const result = await new Promise<FromSpeech | null>((settle) => recordings.set(turnId, settle));
    recordings.delete(turnId);
    if (result?.type === 'heard') return result.heard;
    const why: Phrase = result?.type === 'bad-file' ? wordBadRecording(file, result.reason) : VOICE_PHRASES.interrupted;
    throw new CommandError('recording-unheard', why[host.settings.current.language]);
  }

  return {
    'voice.press': ({ mode }, client) => turns.press(client, mode),
    'voice.release': (_, client) => turns.release(client),
    'voice.cancel': (_, client) => turns.cancel(client),
    'voice.spoken': ({ speechId, heard }) => turns.replies.finished(speechId, heard),
    'voice.synthesize': ({ speechId }) => turns.replies.synthesize(speechId),
    'voice.retry': (_, { isWindow }) => {
      // The `elenco` command sends this each time it opens a canvas.
      engine.retry(isWindow);
      if (isWindow) turns.handsFree.retry();
    },
    'voice.sayFile': async ({ file }, client) => {
      await engine.untilInstalled();
      const moment = conversation.begin(client);
      const heard = await hearFile(file, briefFor('command', moment.context, host.settings.current.voice, engine));
      return moment.finish(heard.command, heard.intents, { doubt: heard.doubt });
    },
    'model.download': ({ modelId }) => engine.download(findModel(modelId).id),
    'model.remove': ({ modelId }) => engine.remove(findModel(modelId).id),
  };
}
