import type { ProviderId } from '../../../agents/types.ts';
import type { HostEvent } from '../../protocol/events.ts';
import type { Family, Handlers } from '../../server/client.ts';
import { CommandError } from '../../server/command-error.ts';
import { installCli, wordInstallFailure } from '../cli-installer.ts';
import type { Host } from '../context.ts';

export function settingsHandlers(host: Host): Handlers<Family<'settings' | 'provider' | 'account'>> {
  const { manager, clients, settings, log } = host;
  const installs = new Map<ProviderId, Promise<void>>();
  const stopping = new AbortController();
  host.onStop(() => stopping.abort());

  const settingsEvent = (): HostEvent => ({ type: 'settings', settings: settings.current });
  const accountsEvent = (): HostEvent => ({ type: 'accounts', accounts: manager.accounts.list() });
  async function providersEvent(): Promise<HostEvent> {
    const statuses = await manager.providers.statuses();
    return {
      type: 'providers',
      providers: statuses.map((status) => ({ ...status, installing: installs.has(status.id) })),
    };
  }
  const publishProviders = async (): Promise<void> => clients.toAll(await providersEvent());

  clients.on('connect', (client) => {
    client.send(settingsEvent());
    client.send(accountsEvent());
    if (client.isWindow) void providersEvent().then((event) => client.send(event));
  });
  manager.on('accounts', () => clients.toAll(accountsEvent()));
  settings.on('change', () => {
    clients.toAll(settingsEvent());
    void publishProviders();
  });

  async function install(provider: ProviderId): Promise<void> {
    const { npmPackage } = manager.providers.provider(provider);
    log.info(`installing ${npmPackage}`);
    try {
      await installCli(npmPackage, await manager.providers.environment(), stopping.signal);
    } catch (error) {
      throw new CommandError('install-failed', wordInstallFailure(npmPackage, error)[settings.current.language]);
    } finally {
      installs.delete(provider);
      await publishProviders();
    }
  }

  return {
    'settings.update': (patch) => settings.update(patch),
    'provider.refresh': () => {
      manager.providers.refresh();
      return publishProviders();
    },
    'provider.install': async ({ provider }) => {
      const installing = installs.getOrInsertComputed(provider, () => install(provider));
      await Promise.all([installing, publishProviders()]);
    },
    'account.add': ({ provider, name, folder }) => void manager.accounts.add(provider, name, folder),
    'account.remove': ({ accountId }) => manager.accounts.remove(accountId),
  };
}
