import { afterEach } from '@jest/globals';
import { Conversation } from '../../../app/conversation/conversation.ts';
import type { FinishOptions } from '../../../app/conversation/turn.ts';
import type { HostEvent } from '../../../app/protocol/events.ts';
import { settingsSchema } from '../../../app/protocol/settings.ts';
import type { Client } from '../../../app/server/client.ts';
import { Clients } from '../../../app/server/clients.ts';
import { parse } from '../../../intents/parse.ts';
import type { Language } from '../../../intents/types.ts';
import { settle, simulate } from '../../agents/support/simulation.ts';

const open: { stop(): Promise<void> }[] = [];
afterEach(() => Promise.all(open.splice(0).map((cast) => cast.stop())));

type Options = Parameters<typeof simulate>[0] & { language?: Language };

/** The conversation over a real parser, manager and database, with one window and these agents ready. */
export async function talk(names: string[] = [], { language = 'pt', ...options }: Options = {}) {
  const cast = await simulate(options);
  open.push(cast);
  const ids: Record<string, string> = {};
  for (const name of names) ids[name] = await cast.create({ name });

  const events: HostEvent[] = [];
  const clients = new Clients();
  const client = (isWindow: boolean): Client => ({
    ...{ isWindow, projectId: cast.project.id, selectedAgentId: null, focused: false, visible: true },
    send: (event) => void events.push(event),
  });
  const window = client(true);
  clients.add(window);
  const settings = { current: settingsSchema.parse({ language, voice: { language } }) };
  const log = { error: (_: string, error?: unknown) => void cast.problems.push(error) };
  const start = () => new Conversation({ manager: cast.manager, clients, settings, log }, cast.clock);
  let conversation = start();
  const settled = async <T>(work: T | Promise<T>) => {
    const result = await work;
    await settle();
    return result;
  };
  const say = (text: string, from = window) => settled(conversation.handlers['sentence.say']({ text }, from));
  const agent = (name: string) => cast.manager.list(cast.project.id).find((one) => one.name === name)!;
  const pending = () => conversation.pending(cast.project.id);

  return {
    ...{ cast, ids, events, clients, window, say, agent, pending },
    cli: client(false),
    reply: async (text: string) => (await say(text)).reply,
    preview: (text: string) => conversation.handlers['sentence.preview']({ text }, window),
    history: () => conversation.history(cast.project.id),
    choose: (option: number | null, pendingId = pending()!.id) =>
      settled(conversation.handlers['sentence.choose']({ pendingId, option }, window)),
    /** Starts to speak. */
    speak() {
      const turn = conversation.begin(window);
      return {
        pause: (heard: string) => settled(turn.early(heard, parse(heard, turn.context))),
        cancel: () => settled(turn.abandon()),
        finish: (heard: string, finishing?: FinishOptions) =>
          settled(turn.finish(heard, parse(heard, turn.context), finishing)),
      };
    },
    run: (name: string) => cast.run(agent(name).id),
    states: () => Object.fromEntries(cast.manager.list(cast.project.id).map(({ name, state }) => [name, state])),
    views: () => events.flatMap((event) => (event.type === 'view' ? event.change : [])),
    async restart() {
      await cast.restart();
      conversation = start();
    },
  };
}
