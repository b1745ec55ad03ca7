import { runHost } from '../host/run.ts';
import { endIdleHost } from './control.ts';
import { existingFolder } from './folder.ts';
import { print, printError } from './print.ts';

const ADVICE = '`elenco link` prints a link to it, and `elenco stop` ends it.';

export async function serve(given: string): Promise<void> {
  const folder = existingFolder(given);
  await endIdleHost(ADVICE);
  const access = await runHost({ foreground: true }).catch((error: Error) => {
    printError(error.message);
    // What had started by then would keep the process, and the lock, for ever.
    process.exit(1);
  });
  if (!access) throw new Error(`A host is already running. ${ADVICE}`);
  print(access.newLink(folder));
}
