import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { EnvHttpProxyAgent, fetch } from 'undici';
import type { PublishedFile, SpeechModel } from './catalogue.ts';
import { ModelError } from './model-error.ts';

const READ_BYTES = 4 << 20;
const PARTIAL_CONTENT = 206;

export function bytesOnDisk(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

export async function matchesChecksum(path: string, file: PublishedFile, signal?: AbortSignal): Promise<boolean> {
  if (bytesOnDisk(path) !== file.bytes) return false;
  const hash = createHash('sha256');
  await pipeline(createReadStream(path, { highWaterMark: READ_BYTES }), hash, { signal });
  return hash.digest('hex') === file.sha256;
}

/** HF_ENDPOINT names a mirror, as it does for Hugging Face's own clients. */
export function hubUrl(repo: string, revision: string, file: string): string {
  return `${process.env.HF_ENDPOINT || 'https://huggingface.co'}/${repo}/resolve/${revision}/${file}`;
}

/** Yields the file from `offset` on. Every failure in here is the network's, which tells it from a full disk. */
async function* fetchFrom(
  model: SpeechModel,
  file: PublishedFile,
  offset: number,
  signal?: AbortSignal,
): AsyncGenerator<Uint8Array> {
  try {
    const url = hubUrl(model.repo, model.revision, file.name);
    const headers: Record<string, string> = offset > 0 ? { range: `bytes=${offset}-` } : {};
    const response = await fetch(url, { signal, headers, dispatcher: new EnvHttpProxyAgent() });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    // A server may ignore the range and start over.
    let repeated = response.status === PARTIAL_CONTENT ? 0 : offset;
    for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
      yield chunk.subarray(repeated);
      repeated = Math.max(0, repeated - chunk.length);
    }
  } catch (error) {
    signal?.throwIfAborted();
    // "fetch failed" says nothing. What a proxy or a name server answered is at the bottom.
    let cause = error as Error;
    while (cause.cause) cause = cause.cause as Error;
    throw new ModelError('network', `Could not download ${file.name} of ${model.label}: ${cause.message}.`, { cause });
  }
}

/** Completes the file at `path`, going on from whatever an earlier attempt left there, and verifies it. */
export async function download(
  model: SpeechModel,
  file: PublishedFile,
  path: string,
  onBytes: (bytes: number) => void,
  signal?: AbortSignal,
): Promise<void> {
  let bytes = bytesOnDisk(path);
  async function* counted(): AsyncGenerator<Uint8Array> {
    for await (const chunk of fetchFrom(model, file, bytes, signal)) {
      onBytes((bytes += chunk.length));
      yield chunk;
      if (bytes > file.bytes) return;
    }
  }
  if (bytes < file.bytes) await pipeline(counted, createWriteStream(path, { flags: 'a' }), { signal });
  if (bytes < file.bytes) {
    throw new ModelError('network', `The download of ${model.label} stopped early. Try again to go on with it.`);
  }
  if (await matchesChecksum(path, file, signal)) return;
  await rm(path);
  throw new ModelError('damaged', `${file.name} of ${model.label} arrived damaged and was discarded. Try again.`);
}
