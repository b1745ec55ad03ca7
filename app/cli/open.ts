import type { Command } from 'commander';
import { offline } from '../host/paths.ts';
import { connectOrStart, using } from '../host/reach.ts';
import { existingFolder, findFolder } from './folder.ts';
import { fetchModel } from './model-progress.ts';
import { print } from './print.ts';
import { hasDisplay, openWindow } from './window.ts';

export async function openCanvas(given: string, options: { browser?: true }, program: Command): Promise<void> {
  if (/^[\w-]+$/.test(given) && !findFolder(given)) {
    program.error(`error: '${given}' is neither a command nor a folder (see elenco --help)`);
  }
  const folder = existingFolder(given);
  await using(await connectOrStart(), async (host) => {
    if (hasDisplay() && (await openWindow(host, folder, options.browser ?? false))) {
      print(`The canvas of ${folder} is open.`);
    } else {
      const link = await host.call('host.link', { folder, keep: true });
      print(`No window could be opened. This link works once; the host stays until \`elenco stop\`.\n${link}`);
    }
    if (!offline) await fetchModel(host);
  });
}
