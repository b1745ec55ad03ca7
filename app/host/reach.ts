import { setTimeout as sleep } from 'node:timers/promises';
import { isOurProcess } from '../../agents/process/is-our-process.ts';
import { HostClient } from '../server/host-client.ts';
import { readAddress } from './address-file.ts';
import { paths } from './paths.ts';

/** What a host started in the background tells its parent. */
export type Startup = { outcome: 'ready' | 'taken' } | { outcome: 'failed'; message: string };

/** Long enough for the holder of the lock to finish starting, or to end its agents and leave. */
const START_LIMIT_MS = 30_000;
const RETRY_MS = 100;

export async function connectIfRunning(): Promise<HostClient | null> {
  const address = readAddress();
  // The secret is never offered to another user who took a dead host's port.
  if (!address?.pid || !isOurProcess(address.pid)) return null;
  return new HostClient(address).opened().catch(() => null);
}

async function startInBackground(): Promise<Startup> {
  const { forkEntry } = await import('./fork-entry.ts');
  const host = forkEntry('app/host/main.js', [], { detached: true });
  const startup = await new Promise<Startup>((resolve, reject) => {
    host.once('message', resolve).once('error', reject);
    host.once('disconnect', () =>
      resolve({ outcome: 'failed', message: 'The host ended as it started. Run `elenco serve` to see why.' }),
    );
  });
  if (host.connected) host.disconnect();
  host.unref();
  return startup;
}

function unreachableHost(): Error {
  const pid = readAddress()?.pid ?? 'unknown';
  return new Error(`A host (process ${pid}) holds ${paths.lock} but does not answer. End that process.`);
}

export async function connectOrStart(): Promise<HostClient> {
  const deadline = Date.now() + START_LIMIT_MS;
  for (;;) {
    const host = await connectIfRunning();
    if (host) return host;
    if (Date.now() > deadline) throw unreachableHost();
    const startup = await startInBackground();
    if (startup.outcome === 'failed') throw new Error(startup.message);
    if (startup.outcome === 'taken') await sleep(RETRY_MS);
  }
}

/** For a look that should leave things as it found them: a host started for it ends with it. */
export async function borrowHost<T>(work: (host: HostClient) => Promise<T>): Promise<T> {
  const running = await connectIfRunning();
  return using(running ?? (await connectOrStart()), async (host) => {
    try {
      return await work(host);
    } finally {
      if (!running) await endIfIdle(host);
    }
  });
}

/** Resolves to whether the host has ended. */
export async function endIfIdle(host: HostClient): Promise<boolean> {
  const ending = await host.call('host.stop', { onlyIfIdle: true });
  if (ending) await host.closed;
  return ending;
}

export async function using<T>(host: HostClient, work: (host: HostClient) => Promise<T>): Promise<T> {
  try {
    return await work(host);
  } finally {
    host.close();
  }
}
