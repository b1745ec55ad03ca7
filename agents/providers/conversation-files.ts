import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Environment } from './provider.ts';

export function accountFolder(env: Environment, variable: string, defaultInHome: string): string {
  return env[variable] || join(env.HOME ?? homedir(), defaultInHome);
}

/** CLIs file a conversation under the folder it began in, but resume it from any other. */
export async function isInAnySubfolder(folder: string, file: string): Promise<boolean> {
  const subfolders = await readdir(folder).catch(() => []);
  return subfolders.some((subfolder) => existsSync(join(folder, subfolder, file)));
}
