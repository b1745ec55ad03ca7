import type { ParseContext } from '../../intents/types.ts';
import type { Settings } from '../protocol/settings.ts';
import type { Hearing } from '../protocol/voice.ts';
import type { TurnBrief } from './messages.ts';

/** The wake phrase is required hands-free. In a command it is allowed, since people say it out of habit. */
export function briefFor(
  mode: Hearing['mode'],
  context: ParseContext,
  { vocabulary, wakePhrase }: Settings['voice'],
  models: { modelId: string; dictationModelId: string },
): TurnBrief {
  const dictation = mode === 'dictation';
  return {
    modelId: dictation ? models.dictationModelId : models.modelId,
    context,
    vocabulary,
    dictation,
    wake: dictation ? null : { phrase: wakePhrase, required: mode === 'hands-free' },
  };
}
