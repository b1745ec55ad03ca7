import { readAddress } from '../host/address-file.ts';
import { connectIfRunning, connectOrStart, endIfIdle, using } from '../host/reach.ts';
import type { Params } from '../protocol/commands.ts';
import { existingFolder } from './folder.ts';
import { print } from './print.ts';

export async function link(given: string): Promise<void> {
  const folder = existingFolder(given);
  print(await using(await connectOrStart(), (host) => host.call('host.link', { folder })));
}

export async function talk(action: Params<'host.talk'>['action'], options: { dictate?: true }): Promise<void> {
  const host = await connectIfRunning();
  if (!host) throw new Error('Elenco is not running. Open it with `elenco`.');
  await using(host, () => host.call('host.talk', { action, mode: options.dictate ? 'dictation' : 'command' }));
}

export async function stop(): Promise<void> {
  // An address that still names a process means a host that runs, or one that crashed. In the second case
  // its agents may have outlived it, and it takes a host to find and end them.
  if (!readAddress()?.pid) return print('Elenco is not running.');
  const host = await connectOrStart();
  await host.call('host.stop', {});
  await host.closed;
  print('Elenco stopped.');
}

/** A host that `say` or `link` started lingers for a while. One that nothing uses gives way; any other is an error. */
export async function endIdleHost(advice: string): Promise<void> {
  const running = await connectIfRunning();
  if (!running) return;
  await using(running, async (host) => {
    const { pid } = await host.call('host.status', {});
    if (!(await endIfIdle(host))) throw new Error(`A host is already running (process ${pid}). ${advice}`);
  });
}
