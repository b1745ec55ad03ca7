import which from 'which';
import { pathFolders, userEnvironment } from './process/user-environment.ts';
import type { Environment, Installation, Provider } from './providers/provider.ts';
import { Refusal } from './refusal.ts';
import type { Account, ProviderId, ProviderStatus } from './types.ts';

/** Where each CLI is on this machine, and the environment it runs in. */
export class Installations {
  private base: Promise<Environment>;

  constructor(
    private readonly providers: readonly Provider[],
    private readonly ownEnvironment: NodeJS.ProcessEnv,
    private readonly lastOnPath: string[],
    private readonly isEnabled: (id: ProviderId) => boolean,
  ) {
    this.base = this.read();
  }

  /** Asks the login shell again, for a CLI installed since. */
  refresh(): void {
    this.base = this.read();
  }

  environment(): Promise<Environment> {
    return this.base;
  }

  provider(id: ProviderId): Provider {
    const provider = this.providers.find((candidate) => candidate.id === id);
    if (!provider) throw new Refusal({ code: 'provider-disabled', provider: id });
    return provider;
  }

  async statuses(): Promise<ProviderStatus[]> {
    const env = await this.base;
    return this.providers.map((provider) => this.status(provider, env));
  }

  /** The first CLI that is on and installed. With none, the one whose refusal helps most. */
  async defaultProvider(): Promise<ProviderId> {
    const env = await this.base;
    const enabled = this.providers.filter(({ id }) => this.isEnabled(id));
    return (enabled.find((provider) => this.status(provider, env).executable) ?? enabled[0])?.id ?? 'claude';
  }

  /** Refuses, with the reason, a CLI that is off or missing. */
  async locate(id: ProviderId, account: Account | null, cwd: string): Promise<Installation> {
    const provider = this.provider(id);
    const env = await this.base;
    const { enabled, executable, searched, npmPackage } = this.status(provider, env);
    if (!enabled) throw new Refusal({ code: 'provider-disabled', provider: id });
    if (!executable) throw new Refusal({ code: 'provider-missing', provider: id, searched, npmPackage });
    return { executable, cwd, env: account ? { ...env, [provider.accountVariable]: account.folder } : env };
  }

  private status({ id, command, npmPackage }: Provider, env: Environment): ProviderStatus {
    const executable = env.PATH ? which.sync(command, { path: env.PATH, nothrow: true }) : null;
    return { id, enabled: this.isEnabled(id), executable, searched: pathFolders(env), npmPackage };
  }

  private async read(): Promise<Environment> {
    const inherited = Object.entries(await userEnvironment(this.ownEnvironment, this.lastOnPath));
    return Object.fromEntries(
      inherited.filter(([name]) => !this.providers.some(({ parentMarkers }) => parentMarkers.test(name))),
    );
  }
}
