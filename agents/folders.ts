import { realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { Refusal } from './refusal.ts';

/** People type `~/work` in a field as they do in a shell. */
export function absoluteFolder(typed: string): string {
  return resolve(homedir(), typed.replace(/^~(?=$|[\\/])/, '.'));
}

/** The real path of a folder that must exist. */
export function existingFolder(folder: string): string {
  try {
    if (statSync(folder).isDirectory()) return realpathSync.native(folder);
  } catch {
    // Gone, under a file or unreadable: all the same to the user.
  }
  throw new Refusal({ code: 'folder-missing', folder });
}
