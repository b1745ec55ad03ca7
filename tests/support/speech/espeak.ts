import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import decode from 'audio-decode';
import ESpeakNg from 'espeak-ng';
import { resample } from '../../../voice/resample.ts';

let compiled: Promise<WebAssembly.Module> | undefined;

/** Runs the WebAssembly build of the espeak-ng command, and returns the file `out` that it wrote. */
async function espeak(text: string, options: string[]): Promise<Buffer> {
  compiled ??= WebAssembly.compile(
    readFileSync(createRequire(import.meta.url).resolve('espeak-ng/dist/espeak-ng.wasm')),
  );
  const module = await compiled;
  const { FS } = await ESpeakNg({
    arguments: [...options, '-b1', '-f', 'in'],
    preRun: [(program) => program.FS.writeFile('in', `${text}\n`)],
    instantiateWasm: (imports, done) => void WebAssembly.instantiate(module, imports).then(done),
  });
  return Buffer.from(FS.readFile('out'));
}

/** IPA, with `^` joining the letters of one sound. espeak-ng drops punctuation, so it is put back clause by clause. */
export async function phonemesOf(text: string, accent: string) {
  const clauses = String(await espeak(text, ['-q', '--ipa', '--tie=^', '-v', accent, '--phonout', 'out']));
  const marks = text.match(/[,.;:!?](?=\s|$)/g) ?? [];
  const lines = clauses
    .replace(/\([a-z^-]+\)/g, '')
    .trim()
    .split(/\s*\n\s*/);
  return lines.map((clause, index) => clause + (marks[index] ?? '.')).join(' ');
}

export async function espeakSpeech(text: string, voice: string, speed: number) {
  const wordsPerMinute = String(Math.round(160 * speed));
  const { channelData, sampleRate } = await decode(
    await espeak(text, ['-v', voice, '-s', wordsPerMinute, '-w', 'out']),
  );
  return resample(channelData[0], sampleRate);
}
