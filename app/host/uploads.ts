import { mkdir, mkdtemp, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/** An agent may be asked about a dropped file days later, but not for ever. */
const KEEP_MS = 7 * 24 * 60 * 60_000;
const PREFIX = 'drop-';

/** The path is typed into a terminal, so its last part keeps only what no shell or CLI reads as syntax. */
const safeName = (name: string): string =>
  name
    .normalize()
    .replace(/[^\p{L}\p{N}._-]+/gu, '_')
    .slice(-60)
    .replace(/^\.*$/, 'file');

export async function saveUpload(folder: string, name: string, base64: string): Promise<string> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const file = join(await mkdtemp(join(folder, PREFIX)), safeName(name));
  await writeFile(file, base64, { encoding: 'base64', mode: 0o600 });
  return file;
}

export async function removeOldUploads(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    if (!name.startsWith(PREFIX)) continue;
    const upload = join(folder, name);
    if (Date.now() - (await stat(upload)).mtimeMs > KEEP_MS) await rm(upload, { recursive: true });
  }
}
