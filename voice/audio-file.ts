import { readFile, stat } from 'node:fs/promises';
import decode from 'audio-decode';
import { parseBuffer } from 'music-metadata';
import { resample } from './resample.ts';

export type AudioFileFailure = 'unreadable' | 'empty' | 'damaged' | 'too-long';

export class AudioFileError extends Error {
  override readonly name = 'AudioFileError';

  constructor(
    readonly reason: AudioFileFailure,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

const MAX_MINUTES = 10;
/** Ten minutes of 96 kHz stereo in 32 bits, with room for tags. */
const MAX_BYTES = 470e6;
/** Lossy encoders pad the end, so a file may run this much over its nominal length. */
const PADDING_SECONDS = 0.2;

/** A recording in any common format, as 16 kHz mono samples. */
export async function readAudioFile(path: string): Promise<Float32Array> {
  const empty = new AudioFileError('empty', `${path} holds no audio.`);
  const tooLong = new AudioFileError('too-long', `${path} is longer than ${MAX_MINUTES} minutes.`);
  const isTooLong = (seconds = 0): boolean => seconds > MAX_MINUTES * 60 + PADDING_SECONDS;
  function unreadable(cause: NodeJS.ErrnoException): never {
    const why = cause.code === 'ENOENT' ? 'there is no such file' : cause.message;
    throw new AudioFileError('unreadable', `Could not read ${path}: ${why}.`, { cause });
  }
  function damaged(cause: unknown): never {
    throw new AudioFileError('damaged', `${path} is damaged, or is not WAV, FLAC, Ogg or MP3 audio.`, { cause });
  }

  const file = await stat(path).catch(unreadable);
  if (!file.isFile()) unreadable(new Error('it is not a file'));
  if (file.size === 0) throw empty;
  if (file.size > MAX_BYTES) throw tooLong;
  const bytes = await readFile(path).catch(unreadable);

  // The length comes from the headers first, because a small compressed file can decode to hours.
  const { format } = await parseBuffer(bytes, undefined, { duration: true, skipCovers: true }).catch(damaged);
  if (isTooLong(format.duration)) throw tooLong;

  const { channelData, sampleRate } = await decode(bytes).catch(damaged);
  const samples = mixDown(channelData);
  if (samples.length === 0) throw format.sampleRate && !format.duration ? empty : damaged('No frame decoded');
  if (isTooLong(samples.length / sampleRate)) throw tooLong;
  // Half a sentence may be another command, so a file that was cut short is not used.
  const missingSeconds = format.lossless ? (format.duration ?? 0) - samples.length / sampleRate : 0;
  if (missingSeconds > PADDING_SECONDS || isCutWav(bytes)) damaged('It ends before its header says');
  if (!samples.every(Number.isFinite)) damaged('A sample is not a number');
  return resample(samples, sampleRate).catch(damaged);
}

/** A program that writes to a pipe cannot know the size, and declares one far over our limit. */
function isCutWav(bytes: Buffer): boolean {
  const declared = bytes.toString('latin1', 0, 4) === 'RIFF' ? bytes.readUInt32LE(4) : 0;
  return declared > bytes.length && declared < MAX_BYTES;
}

function mixDown(channels: Float32Array[]): Float32Array {
  const mono = new Float32Array(channels[0]?.length ?? 0);
  for (const channel of channels) {
    for (let at = 0; at < mono.length; at++) mono[at] = (mono[at] ?? 0) + (channel[at] ?? 0) / channels.length;
  }
  return mono;
}
