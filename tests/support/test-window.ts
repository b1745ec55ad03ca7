import type { Agent, AgentState } from '../../agents/types.ts';
import { SOCKET_PATH, type HostEvent } from '../../app/protocol/events.ts';
import { HostClient, type EventOf } from '../../app/server/host-client.ts';
import { until } from './until.ts';

/** A window without a browser: it speaks the protocol and remembers what it was told. */
export class TestWindow extends HostClient {
  /** Everything but terminal contents, which go to `on('event')` listeners alone. */
  readonly events: HostEvent[] = [];
  readonly agents = new Map<string, Agent>();

  constructor(address: { port: number; secret: string }) {
    super(address, SOCKET_PATH);
    this.on('event', (event) => {
      if (event.type === 'output' || event.type === 'screen') return;
      this.events.push(event);
      if (event.type === 'canvas') this.agents.clear();
      if (event.type === 'canvas') for (const agent of event.agents) this.agents.set(agent.id, agent);
      if (event.type === 'agent') this.agents.set(event.agent.id, event.agent);
      if (event.type === 'forgotten') for (const id of event.agentIds) this.agents.delete(id);
    });
  }

  all<Type extends HostEvent['type']>(type: Type) {
    return this.events.filter((event): event is EventOf<Type> => event.type === type);
  }

  /** Waits for the latest such event, counting those that have already come. */
  async event<Type extends HostEvent['type']>(type: Type, fits: (event: EventOf<Type>) => unknown = () => true) {
    return (await until(`a "${type}" event`, () => this.all(type).findLast(fits)))!;
  }

  /** Waits until the agent of this name is in this state. */
  async agent(name: string, state: AgentState) {
    const find = () => [...this.agents.values()].find((agent) => agent.name === name && agent.state === state);
    return (await until(`${name} to be ${state}`, find))!;
  }
}
