import type { ProgramStatus } from '../program-status.ts';
import type { Signal } from '../provider.ts';

const ONLY_SHELLS_LEFT = /^\d+ (shell|monitor).* still running$/;

/** Claude Code calls itself `working` while a shell it left in the background runs, and a server never ends. */
export function turnStatus(status: ProgramStatus): ProgramStatus {
  return status.state === 'working' && ONLY_SHELLS_LEFT.test(status.message) ? { ...status, state: 'done' } : status;
}

/** After a rejected key the status is `blocked`, though the prompt is free. */
export const isFree = ({ state, kind }: ProgramStatus): boolean =>
  ['idle', 'done', 'error'].includes(state) || kind === 'auth';

/** For versions that report no status: their title spins during a turn, and rests alike at a dialog and at the prompt. */
export function stateByTitle(title: string, asks: boolean): string | undefined {
  if (/^[◐◑\u2800-\u28ff]/.test(title)) return 'working';
  if (title.startsWith('✳')) return asks ? 'blocked' : 'idle';
  return undefined;
}

export function outcomeWithoutHooks({ state, kind, message }: ProgramStatus): Signal {
  if (state === 'done') return { type: 'finished', reply: '' };
  return { type: 'failed', cause: kind === 'auth' ? 'credentials' : 'request', message };
}
