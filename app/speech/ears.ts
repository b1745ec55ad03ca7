import { modelsFolder } from '../../models/store.ts';
import type { Reader } from '../../voice/listener.ts';
import { loadRecogniser } from '../../voice/recognition/load.ts';
import type { Recogniser } from '../../voice/recognition/recogniser.ts';
import { readRecording } from '../../voice/recording.ts';
import { loadSpeechDetector, type SpeechDetector } from '../../voice/speech-detector.ts';
import { hearerFor, type Heard } from '../hearing/hear.ts';
import type { TurnBrief } from './messages.ts';

/** The models in memory, and the one way from sound to intents that live turns and recordings share. */
export class Ears {
  readonly #recognisers = new Map<string, Recogniser>();

  private constructor(readonly newDetector: () => SpeechDetector) {}

  static async open(): Promise<Ears> {
    return new Ears(await loadSpeechDetector());
  }

  async recogniser(modelId: string): Promise<Recogniser> {
    const recogniser = this.#recognisers.get(modelId) ?? (await loadRecogniser({ modelId, folder: modelsFolder() }));
    this.#recognisers.set(modelId, recogniser);
    return recogniser;
  }

  reader({ modelId, context, vocabulary, dictation, wake }: TurnBrief): Reader<Heard> {
    const hearer = hearerFor(context, { vocabulary, wakePhrase: wake?.phrase, dictation });
    return {
      transcribe: async (samples) => hearer.transcribe(await this.recogniser(modelId), samples),
      async read({ text, recognition, speechMs }) {
        if (dictation) return { transcript: text, command: text, intents: [] };
        const heard = await hearer.interpret(recognition ?? { text }, speechMs);
        return wake?.required && !heard.woke ? { ...heard, woke: false, command: '', intents: [] } : heard;
      },
    };
  }

  hear(samples: Float32Array, brief: TurnBrief): Promise<Heard> {
    return readRecording(samples, this.newDetector(), this.reader(brief));
  }
}
