import type { Method, Params, Result } from '../../app/protocol/commands.ts';
import type { Settings } from '../../app/protocol/settings.ts';
import { host, HostError } from '../connection/host.ts';
import { showToast } from '../notices/toasts.ts';
import { t } from '../text/translate.ts';
import { dialog, dialogError } from './view-state.ts';

type Patch<T> = { [K in keyof T]?: T[K] extends unknown[] | string | number | boolean | null ? T[K] : Patch<T[K]> };

export function reportFailure(error: unknown): void {
  if (!(error instanceof HostError)) throw error;
  const message = error.failure.code === 'offline' ? t().connection.lost : error.message;
  if (dialog.value) dialogError.value = message;
  else showToast({ key: 'failure', kind: 'problem', title: message });
}

/** Sends a command. If it is refused, the user is told why and the result is `null`. */
export async function attempt<M extends Method>(method: M, params: Params<M>): Promise<{ result: Result<M> } | null> {
  dialogError.value = null;
  try {
    return { result: await host.request(method, params) };
  } catch (error) {
    reportFailure(error);
    return null;
  }
}

/** `attempt`, for callers that have nothing to do afterwards. */
export function run<M extends Method>(method: M, params: Params<M>): void {
  void attempt(method, params);
}

export function changeSettings(patch: Patch<Settings>): void {
  run('settings.update', patch);
}
