import type { Environment } from './providers/provider.ts';

const HEALTH_LIMIT_MS = 10_000;

/** Asks by way of the proxy that the CLI would use. A refusal for lack of a key still shows that the service answers. */
export async function answersHealthily(url: string, env: Environment): Promise<boolean> {
  // Seldom needed, and slow to load for every start of the host.
  const { EnvHttpProxyAgent, fetch } = await import('undici');
  try {
    const dispatcher = new EnvHttpProxyAgent({
      httpProxy: env.http_proxy ?? env.HTTP_PROXY,
      httpsProxy: env.https_proxy ?? env.HTTPS_PROXY,
      noProxy: env.NO_PROXY,
    });
    const response = await fetch(url, { dispatcher, signal: AbortSignal.timeout(HEALTH_LIMIT_MS), redirect: 'manual' });
    await dispatcher.destroy();
    return response.status < 500 && response.status !== 429;
  } catch {
    return false;
  }
}
