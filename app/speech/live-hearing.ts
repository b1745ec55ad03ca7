import { randomUUID } from 'node:crypto';
import { AudioFileError, readAudioFile } from '../../voice/audio-file.ts';
import { FULL_SCALE } from '../../voice/frames.ts';
import { Listener, type TurnSink } from '../../voice/listener.ts';
import { loadPorcupine, type KeywordSpotter } from '../../voice/porcupine.ts';
import type { Heard } from '../hearing/hear.ts';
import { trailsOff } from '../hearing/trailing-off.ts';
import { wakeWordCount } from '../hearing/wake-phrase.ts';
import { countWords } from '../hearing/words.ts';
import type { Ears } from './ears.ts';
import type { FromSpeech, HandsFreeSetup, ToSpeech, TurnBrief } from './messages.ts';

const NOTHING: Heard = { transcript: '', command: '', intents: [] };

function samplesOf(bytes: Uint8Array): Float32Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const samples = new Float32Array(bytes.length >> 1);
  for (let index = 0; index < samples.length; index++) samples[index] = view.getInt16(index * 2, true) / FULL_SCALE;
  return samples;
}

/** The inside of the speech process: takes the host's messages and answers with what was heard. */
export class LiveHearing {
  readonly listener: Listener<Heard>;
  #giveBrief: ((brief: TurnBrief | null) => void) | null = null;
  #spotter: KeywordSpotter | null = null;

  constructor(
    private readonly ears: Ears,
    private readonly tell: (message: FromSpeech) => void,
  ) {
    this.listener = new Listener(ears.newDetector);
  }

  take(message: ToSpeech): void {
    switch (message.type) {
      case 'audio':
        return this.listener.push(samplesOf(message.bytes));
      case 'press':
        return this.listener.press(message.mode, this.#sink(message.turnId, message.brief));
      case 'release':
        return this.listener.release();
      case 'cancel':
        return this.listener.cancel();
      case 'brief':
        return this.#giveBrief?.(message.brief);
      case 'hands-free':
        return this.#setHandsFree(message.setup);
      case 'file':
        return this.listener.between(() => this.#hearFile(message));
    }
  }

  #sink(turnId: string, brief: TurnBrief | null): TurnSink<Heard> {
    const reader = brief && this.ears.reader(brief);
    // Talk that lacks the wake phrase never leaves this process.
    const shown = (heard: Heard): boolean => !brief?.wake?.required || heard.woke === true;
    const sink: TurnSink<Heard> = {
      wanted: reader !== null,
      transcribe: async (samples) => (sink.wanted && reader ? reader.transcribe(samples) : { text: '', readings: [] }),
      read: async (transcript) => (sink.wanted && reader ? reader.read(transcript) : NOTHING),
      progress: (stage, heard) => {
        if (shown(heard)) this.tell({ type: 'heard', turnId, stage, heard });
        else if (countWords(heard.transcript) > wakeWordCount(brief?.wake?.phrase ?? '')) sink.wanted = false;
      },
      trailsOff: (heard) =>
        brief !== null && (heard.woke === true || heard.intents.length > 0) && trailsOff(heard, brief.context),
      end: (heard) =>
        sink.wanted && shown(heard) ? this.tell({ type: 'heard', turnId, stage: 'end', heard }) : sink.drop(),
      drop: () => this.tell({ type: 'dropped', turnId }),
    };
    return sink;
  }

  #setHandsFree(setup: HandsFreeSetup | null): void {
    this.listener.between(async () => {
      this.#spotter?.release();
      this.#spotter = null;
      try {
        if (setup?.porcupine) this.#spotter = await loadPorcupine(setup.porcupine);
      } catch (error) {
        this.tell({ type: 'porcupine-failed', detail: (error as Error).message });
      }
    });
    this.listener.setHandsFree(
      setup && {
        endOfTurnMs: setup.endOfTurnMs,
        begin: async () => {
          const turnId = randomUUID();
          const brief = new Promise<TurnBrief | null>((resolve) => (this.#giveBrief = resolve));
          this.tell({ type: 'began', turnId });
          return this.#sink(turnId, await brief);
        },
        spot: (frame) => {
          const spotted = this.#spotter?.spot(frame) ?? false;
          if (spotted) this.tell({ type: 'woke' });
          return spotted;
        },
      },
    );
  }

  async #hearFile({ turnId, file, brief }: Extract<ToSpeech, { type: 'file' }>): Promise<void> {
    try {
      this.tell({ type: 'heard', turnId, stage: 'end', heard: await this.ears.hear(await readAudioFile(file), brief) });
    } catch (error) {
      if (!(error instanceof AudioFileError)) throw error;
      this.tell({ type: 'bad-file', turnId, reason: error.reason });
    }
  }
}
