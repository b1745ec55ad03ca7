import { EventEmitter } from 'node:events';
import type { HostEvent } from '../protocol/events.ts';
import type { Client } from './client.ts';

interface ClientEvents {
  connect: [client: Client];
  /** It opened a project, or changed its selection or focus. */
  change: [client: Client];
  /** A binary frame: 16 kHz mono 16-bit samples. */
  audio: [client: Client, frame: Buffer];
  disconnect: [client: Client];
}

/** Who is connected, and the ways to reach them. */
export class Clients extends EventEmitter<ClientEvents> {
  /** In the order in which they last had focus. */
  readonly #connected = new Set<Client>();

  get count(): number {
    return this.#connected.size;
  }

  add(client: Client): void {
    this.#connected.add(client);
    this.emit('connect', client);
  }

  update(client: Client, change: Partial<Pick<Client, 'projectId' | 'selectedAgentId' | 'focused' | 'visible'>>): void {
    Object.assign(client, change);
    if (change.focused && this.#connected.delete(client)) this.#connected.add(client);
    this.emit('change', client);
  }

  remove(client: Client): void {
    this.#connected.delete(client);
    this.emit('disconnect', client);
  }

  windows(projectId?: string): Client[] {
    return [...this.#connected].filter((client) => client.isWindow && (!projectId || client.projectId === projectId));
  }

  lastFocused(projectId?: string): Client | undefined {
    return this.windows(projectId).at(-1);
  }

  toProject(projectId: string, event: HostEvent): void {
    for (const window of this.windows(projectId)) window.send(event);
  }

  toAll(event: HostEvent): void {
    for (const client of this.#connected) client.send(event);
  }
}
