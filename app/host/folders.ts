import { statSync, type Dirent } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { absoluteFolder, existingFolder } from '../../agents/folders.ts';
import type { FolderListing } from '../protocol/views.ts';

function leadsToFolder(entry: Dirent, path: string): boolean {
  try {
    return entry.isDirectory() || (entry.isSymbolicLink() && statSync(path).isDirectory());
  } catch {
    return false;
  }
}

/** For the page's folder picker, since a browser's own never reveals a path. */
export async function listFolder(typed: string | null): Promise<FolderListing> {
  const folder = existingFolder(absoluteFolder(typed ?? '~'));
  const entries = await readdir(folder, { withFileTypes: true });
  const byName = new Intl.Collator(undefined, { numeric: true });
  const children = entries
    .filter((entry) => !entry.name.startsWith('.') && leadsToFolder(entry, join(folder, entry.name)))
    .map(({ name }) => ({ name, folder: join(folder, name) }))
    .sort((a, b) => byName.compare(a.name, b.name));
  return { folder, parent: dirname(folder) === folder ? null : dirname(folder), children };
}
