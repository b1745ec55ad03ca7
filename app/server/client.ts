import { Refusal } from '../../agents/refusal.ts';
import type { Project } from '../../agents/types.ts';
import type { Method, Params, Result } from '../protocol/commands.ts';
import type { HostEvent } from '../protocol/events.ts';

/** One connection: a window, or a run of the `elenco` command. */
export interface Client {
  readonly isWindow: boolean;
  /** The project it last opened. */
  projectId: Project['id'] | null;
  selectedAgentId: string | null;
  focused: boolean;
  visible: boolean;
  send(event: HostEvent): void;
}

/** The id of the project that a command applies to. */
export function projectOf({ projectId }: Client): string {
  if (!projectId) throw new Refusal({ code: 'project-unknown' });
  return projectId;
}

/** The handlers of some methods. Each may throw a `Refusal` or a `CommandError`. */
export type Handlers<Methods extends Method = Method> = {
  [M in Methods]: (params: Params<M>, client: Client) => Result<M> | Promise<Result<M>>;
};

/** The methods of one family: `Family<'agent'>` is every `agent.*`. */
export type Family<Prefix extends string> = Extract<Method, `${Prefix}.${string}`>;
