import { resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { AgentManager } from '../../agents/manager.ts';
import { Refusal } from '../../agents/refusal.ts';
import { HOOK_PATH, MCP_PATH } from '../protocol/address.ts';
import type { Access } from '../server/access.ts';
import { Clients } from '../server/clients.ts';
import { LoopbackServer } from '../server/server.ts';
import { wordError } from '../wording/refusals.ts';
import { readAddress, type Address } from './address-file.ts';
import { INSTALLED_CLIS_FOLDER } from './cli-installer.ts';
import type { Host } from './context.ts';
import { Lifetime } from './lifetime.ts';
import { acquireLock } from './lock.ts';
import { Log } from './log.ts';
import { offline, paths } from './paths.ts';
import { assembleServices } from './services.ts';
import { SettingsStore } from './settings-store.ts';

function writeAddress(address: Address): void {
  writeFileAtomic.sync(paths.address, JSON.stringify(address), { mode: 0o600, fsync: false });
}

function inWords(error: unknown): Error {
  const backup = error instanceof Refusal && error.reason.code === 'database-damaged' && error.reason.backup;
  const offer = backup ? `\nTo go on from it: elenco restore "${backup}"\nTo start empty, run Elenco again.` : '';
  return new Error(wordError(error).en + offer, { cause: error });
}

async function start(foreground: boolean): Promise<Access | null> {
  if (!acquireLock()) return null;
  // Otherwise the folder it was started in could not be unmounted, nor removed on Windows.
  if (!foreground) process.chdir(paths.home);

  const manager = new AgentManager({
    home: paths.home,
    endpoints: () => ({ hookUrl: server.access.origin + HOOK_PATH, mcpUrl: server.access.origin + MCP_PATH }),
    lastOnPath: [INSTALLED_CLIS_FOLDER],
    explain: (error) => wordError(error)[settings.current.language],
  });
  const settings: SettingsStore = new SettingsStore(manager.preferences);
  manager.configure(settings.current.agents);
  settings.on('change', ({ agents }) => manager.configure(agents));

  const server: LoopbackServer = await LoopbackServer.listen(readAddress());
  const { port, secret } = server.access;
  const log = new Log(paths.logs);
  const clients = new Clients();
  const cleanUps: (() => unknown)[] = [];
  const host: Host = { manager, clients, settings, log, paths, offline, onStop: (cleanUp) => cleanUps.push(cleanUp) };

  const lifetime = new Lifetime(host, foreground, [
    () => server.refuseCommands(),
    () => Promise.all(cleanUps.map((cleanUp) => cleanUp())),
    () => manager.close(),
    () => writeAddress({ port, secret, pid: null }),
  ]);
  server.serve(assembleServices(host, server.access, lifetime));
  writeAddress({ port, secret, pid: process.pid });
  log.info(`host ${process.pid} listens on port ${port}, Node ${process.versions.node}`);

  // Agents with prompts left to deliver wake for someone who opens a canvas, not for `elenco list` or `elenco stop`.
  if (foreground) manager.start();
  else clients.once('change', () => manager.start());
  return server.access;
}

/** Makes this process the host, until it is stopped. Resolves to `null` when another process already is. */
export function runHost({ foreground }: { foreground: boolean }): Promise<Access | null> {
  // Inherited by agents, it would break every Electron app that they start.
  delete process.env.ELECTRON_RUN_AS_NODE;
  // The host's children run in other folders, where a relative path would mean somewhere else.
  for (const name of ['ELENCO_HOME', 'ELENCO_MODELS'])
    if (process.env[name]) process.env[name] = resolve(process.env[name]);
  return start(foreground).catch((error: unknown) => Promise.reject(inWords(error)));
}
