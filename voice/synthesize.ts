import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const VOICES = { pt: 'pt-br', en: 'en-us' };
/** A minute and a half of speech, far more than any reply. */
const LONGEST_WAV_BYTES = 4_000_000;

/** Speaks `text` into a WAV with the system's eSpeak NG, for windows whose browser has no local voice. */
export async function synthesize(text: string, language: keyof typeof VOICES): Promise<Buffer> {
  const running = promisify(execFile)('espeak-ng', ['-v', VOICES[language], '-b', '1', '--stdin', '--stdout'], {
    encoding: 'buffer',
    maxBuffer: LONGEST_WAV_BYTES,
  });
  // Between double brackets eSpeak reads phoneme codes instead of words.
  running.child.stdin?.on('error', () => undefined).end(text.replaceAll('[', ' '));
  return (await running).stdout;
}
