import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import envPaths from 'env-paths';
import { lock } from 'proper-lockfile';
import { findModel } from './catalogue.ts';
import { ModelError } from './model-error.ts';

/** Raise it when the graphs change in a way the recognisers depend on, so that older ones are prepared again. */
const GRAPH_LAYOUT = 1;
/** Preparation can hold the event loop for seconds on a busy machine; a lock older than this lost its owner. */
const STALE_LOCK_MS = 30_000;
const LOCK_RETRY_MS = 250;

export function modelsFolder(): string {
  return resolve(process.env.ELENCO_MODELS || join(envPaths('elenco', { suffix: '' }).data, 'models'));
}

/** Everything of one model: its prepared graphs, and what an unfinished installation left. */
export function modelHome(id: string, folder: string): string {
  return join(folder, findModel(id).id);
}

/** It appears in one rename, once whole. */
export function preparedFolder(id: string, folder: string): string {
  return join(modelHome(id, folder), `graphs-${GRAPH_LAYOUT}`);
}

export function isInstalled(id: string, folder: string): boolean {
  return existsSync(preparedFolder(id, folder));
}

export async function removeModel(id: string, folder: string): Promise<void> {
  await withModelLock(id, folder, () => rm(modelHome(id, folder), { recursive: true, force: true }));
}

/** Runs `work` once no other process is installing or removing the model. Its signal also fires if the lock is lost. */
export async function withModelLock(
  id: string,
  folder: string,
  work: (signal: AbortSignal) => Promise<void>,
  signal?: AbortSignal,
): Promise<void> {
  const lost = new AbortController();
  const onCompromised = (cause: Error): void =>
    lost.abort(new ModelError('disk', `Something else changed ${folder} during the installation.`, { cause }));
  const options = { realpath: false, stale: STALE_LOCK_MS, onCompromised };
  await mkdir(folder, { recursive: true });
  for (;;) {
    const release = await lock(modelHome(id, folder), options).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ELOCKED') throw error;
    });
    if (release) {
      return work(AbortSignal.any([lost.signal, ...(signal ? [signal] : [])])).finally(() =>
        lost.signal.aborted ? Promise.reject(lost.signal.reason as Error) : release(),
      );
    }
    await sleep(LOCK_RETRY_MS, undefined, { signal });
  }
}
