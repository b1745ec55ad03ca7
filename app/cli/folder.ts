import { statSync } from 'node:fs';
import { resolve } from 'node:path';

/** `npm start` runs in the checkout, but means the folder that npm was called from. */
function callerFolder(): string {
  const { npm_package_name: name, npm_lifecycle_event: script, INIT_CWD: calledFrom } = process.env;
  return name === 'elenco' && script === 'start' && calledFrom ? calledFrom : '.';
}

export function findFolder(given: string): string | null {
  const folder = resolve(callerFolder(), given);
  return statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? folder : null;
}

export function existingFolder(given: string): string {
  const folder = findFolder(given);
  if (!folder) throw new Error(`There is no folder ${resolve(callerFolder(), given)}.`);
  return folder;
}
