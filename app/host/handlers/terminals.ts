import type { Client, Family, Handlers } from '../../server/client.ts';
import { TerminalStream } from '../../server/terminal-stream.ts';
import type { Host } from '../context.ts';
import { removeOldUploads, saveUpload } from '../uploads.ts';

export function terminalHandlers({ manager, clients, paths, log }: Host): Handlers<Family<'terminal'>> {
  const { terminals } = manager;
  const streams = new Map<string, Map<Client, TerminalStream>>();

  function unwatch(agentId: string, client: Client): void {
    const watchers = streams.get(agentId);
    watchers?.get(client)?.close();
    watchers?.delete(client);
    if (watchers?.size === 0) streams.delete(agentId);
  }

  terminals.on('output', (agentId, data) => streams.get(agentId)?.forEach((stream) => stream.push(data)));
  terminals.on('reset', (agentId) => streams.get(agentId)?.forEach((stream) => stream.sendScreen()));
  clients.on('disconnect', (client) => streams.forEach((_, agentId) => unwatch(agentId, client)));
  manager.on('forgotten', (_, agentIds) => {
    for (const agentId of agentIds) streams.get(agentId)?.forEach((_stream, client) => unwatch(agentId, client));
  });
  removeOldUploads(paths.uploads).catch((error: unknown) => log.error('removing old uploads', error));

  return {
    'terminal.watch': ({ agentId }, client) => {
      const stream = new TerminalStream(
        agentId,
        (event) => client.send(event),
        (withScrollback) => terminals.snapshot(agentId, withScrollback),
      );
      stream.sendScreen();
      unwatch(agentId, client);
      streams.getOrInsertComputed(agentId, () => new Map()).set(client, stream);
    },
    'terminal.unwatch': ({ agentId }, client) => unwatch(agentId, client),
    'terminal.input': ({ agentId, data }, client) => {
      streams.get(agentId)?.get(client)?.typed();
      terminals.input(agentId, data);
    },
    'terminal.resize': ({ agentId, ...size }, client) => {
      terminals.resize(agentId, size);
      // A pty has one size, so the other windows take this one's.
      streams.get(agentId)?.forEach((stream, watcher) => watcher === client || stream.invalidate());
    },
    'terminal.ack': ({ agentId, length }, client) => streams.get(agentId)?.get(client)?.acknowledge(length),
    'terminal.upload': ({ name, base64 }) => saveUpload(paths.uploads, name, base64),
  };
}
