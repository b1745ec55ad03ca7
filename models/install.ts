import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, rename, rm, statfs } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { findModel, TOKENIZER_FILE, WEIGHTS_FILE, type SpeechModel } from './catalogue.ts';
import { bytesOnDisk, download, matchesChecksum } from './download.ts';
import { writeParakeetGraphs } from './graphs/parakeet.ts';
import { writeWhisperGraphs } from './graphs/whisper.ts';
import { ModelError } from './model-error.ts';
import { Checkpoint } from './onnx/checkpoint.ts';
import { isInstalled, modelHome, preparedFolder, withModelLock } from './store.ts';

export interface InstallProgress {
  phase: 'downloading' | 'preparing';
  /** 0 to 1 within the phase. */
  fraction: number;
}

export interface InstallOptions {
  folder: string;
  /** A folder that holds the model's published files, used in place of a download and left as it is. */
  from?: string;
  signal?: AbortSignal;
  onProgress?: (progress: InstallProgress) => void;
}

const GRAPH_WRITERS = { parakeet: writeParakeetGraphs, whisper: writeWhisperGraphs };
/** A download arrives in tens of thousands of chunks; progress is reported in this many steps. */
const PROGRESS_STEPS = 200;

/**
 * Downloads a model and turns it into int8 ONNX graphs. It holds the event loop for a fraction of a second at a time.
 * If another process is already at it, this waits for that one.
 */
export async function installModel(id: string, options: InstallOptions): Promise<void> {
  const { folder, from } = options;
  const model = findModel(id);
  if (isInstalled(id, folder)) return;

  async function install(signal: AbortSignal): Promise<void> {
    if (isInstalled(id, folder)) return;
    const home = modelHome(id, folder);
    const source = from ?? join(home, 'download');
    await mkdir(home, { recursive: true });
    await requireSpace(model, home, source);
    await (from ? verifyFiles(model, source, signal) : downloadFiles(model, source, { ...options, signal }));

    const prepared = preparedFolder(id, folder);
    await prepare(model, source, join(home, 'preparing'), { ...options, signal });
    await rename(join(home, 'preparing'), prepared);
    const leftovers = (await readdir(home)).filter((name) => name !== basename(prepared));
    for (const name of leftovers.filter((name) => name === 'download' || name.startsWith('graphs-'))) {
      await rm(join(home, name), { recursive: true });
    }
  }

  try {
    await withModelLock(id, folder, install, options.signal);
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    throw new ModelError('disk', `Could not install ${model.label} in ${folder}: ${message}.`, { cause: error });
  }
}

async function requireSpace(model: SpeechModel, home: string, source: string): Promise<void> {
  const present = model.files.reduce((sum, file) => sum + bytesOnDisk(join(source, file.name)), 0);
  const needed = model.downloadBytes - present + model.installedBytes;
  const { bavail, bsize } = await statfs(home);
  if (bavail * bsize >= needed) return;
  throw new ModelError('disk', `Installing ${model.label} needs ${(needed / 1e9).toFixed(1)} GB free in ${home}.`);
}

async function verifyFiles(model: SpeechModel, source: string, signal?: AbortSignal): Promise<void> {
  for (const file of model.files) {
    const path = join(source, file.name);
    if (!existsSync(path)) throw new ModelError('missing', `${source} has no ${file.name}. Get it from ${model.repo}.`);
    if (await matchesChecksum(path, file, signal)) continue;
    throw new ModelError('damaged', `${path} is incomplete, or is not the file published in ${model.repo}.`);
  }
}

async function downloadFiles(model: SpeechModel, target: string, options: InstallOptions): Promise<void> {
  await mkdir(target, { recursive: true });
  let finishedBytes = 0;
  let reported = -1;
  function onBytes(bytes: number): void {
    const fraction = Math.floor(((finishedBytes + bytes) / model.downloadBytes) * PROGRESS_STEPS) / PROGRESS_STEPS;
    if (fraction > reported) options.onProgress?.({ phase: 'downloading', fraction: (reported = fraction) });
  }
  for (const file of model.files) {
    await download(model, file, join(target, file.name), onBytes, options.signal);
    finishedBytes += file.bytes;
  }
}

async function prepare(model: SpeechModel, source: string, target: string, options: InstallOptions): Promise<void> {
  await rm(target, { recursive: true, force: true });
  await mkdir(target);
  await copyFile(join(source, TOKENIZER_FILE), join(target, TOKENIZER_FILE));
  const checkpoint = new Checkpoint(join(source, WEIGHTS_FILE));
  try {
    await GRAPH_WRITERS[model.engine](checkpoint, target, async () => {
      options.onProgress?.({ phase: 'preparing', fraction: checkpoint.fractionRead });
      await nextTurn(undefined, { signal: options.signal });
    });
  } finally {
    checkpoint.close();
  }
}
