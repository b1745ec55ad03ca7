import { FrameCutter } from './frames.ts';
import type { Reader } from './listener.ts';
import type { SpeechDetector } from './speech-detector.ts';
import { rulesFor } from './turn.ts';
import { Utterance } from './utterance.ts';

/** Hears a whole recording as one turn, as if the talk key had been held throughout. */
export async function readRecording<Reading>(
  samples: Float32Array,
  detector: SpeechDetector,
  reader: Reader<Reading>,
): Promise<Reading> {
  const cutter = new FrameCutter();
  const utterance = new Utterance(rulesFor('recording', 0), reader.transcribe);
  for (const frame of [...cutter.cut(samples), ...cutter.flush()]) {
    await utterance.add(frame, await detector.isSpeech(frame));
  }
  return reader.read(await utterance.transcript());
}
