import { z } from 'zod';
import { PROVIDER_IDS, type Agent, type Changes, type Delivery, type SearchHit } from '../../agents/types.ts';
import type { Intent } from '../../intents/types.ts';
import type { Exchange, FolderListing, HostStatus, ProjectView } from './views.ts';
import { voiceCommands } from './voice.ts';

const id = z.string().max(64);
const path = z.string().max(4096);
const provider = z.enum(PROVIDER_IDS);
const none = z.object({});
const agent = z.object({ agentId: id });
const agents = z.object({ agentIds: z.array(id) });
const size = z.int().min(2).max(1000);

const panelBoxSchema = z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() });
export const layoutSchema = z.object({
  camera: z.object({ x: z.number(), y: z.number(), zoom: z.number().positive() }).nullable(),
  /** By agent id. Panels without a box fall into the automatic grid. */
  boxes: z.record(id, panelBoxSchema),
});

/** Every command applies to the project that the connection last opened. */
export const commandSchemas = {
  'project.open': z.object({ folder: path }),
  'project.update': z.object({
    accounts: z.partialRecord(provider, id).optional(),
    isolate: z.boolean().optional(),
  }),
  'project.layout': layoutSchema,
  'folder.list': z.object({ folder: path.nullable() }),
  /** What this window shows: the selected panel never sleeps, and is "ele" in a sentence. */
  'window.state': z.object({ selectedAgentId: id.nullable(), focused: z.boolean(), visible: z.boolean() }),

  'agent.suggestName': none,
  /** Without `accountId`, the project's account; `null` is the CLI's own default. */
  'agent.create': z.object({
    provider: provider.optional(),
    accountId: id.nullable().optional(),
    name: z.string().optional(),
    isolated: z.boolean().optional(),
  }),
  'agent.summon': agent,
  'agent.dismiss': agents,
  'agent.forget': agents,
  'agent.sleep': agent,
  'agent.interrupt': agent,
  'agent.resume': agent,
  'agent.leave': agent,
  'agent.send': agent.extend({ text: z.string() }),
  'agent.answer': agent.extend({
    questionId: z.string().max(200),
    answer: z.union([
      z.object({ choice: z.union([z.enum(['yes', 'no']), z.int().min(1)]) }),
      z.object({ text: z.string().min(1) }),
    ]),
  }),
  'agent.rename': agent.extend({ name: z.string() }),
  'agent.switchAccount': agent.extend({ accountId: id.nullable() }),
  'agent.deliveries': agent,
  'agent.changes': agent,
  'prompt.cancel': agent.extend({ promptId: z.int() }),
  'prompt.retry': agent.extend({ promptId: z.int() }),
  /** With `folder`, that folder's roster, without opening it as a project. */
  'roster.list': z.object({ folder: path.optional() }),
  'roster.search': z.object({ query: z.string().max(1000) }),

  /** Answered by a `screen` event and then `output` events, until `terminal.unwatch`. */
  'terminal.watch': agent,
  'terminal.unwatch': agent,
  'terminal.input': agent.extend({ data: z.string() }),
  'terminal.resize': agent.extend({ columns: size, rows: size }),
  /** How many characters of `output` the window's emulator has taken. */
  'terminal.ack': agent.extend({ length: z.int().min(0) }),
  /** Saves a dropped or pasted file whose path the page cannot see, and returns where. */
  'terminal.upload': z.object({ name: z.string().max(255), base64: z.base64() }),

  'sentence.say': z.object({ text: z.string() }),
  'sentence.preview': z.object({ text: z.string() }),
  'sentence.examples': none,
  /** Answers the app's pending question by click: an index into its options, or `null` to drop it. */
  'sentence.choose': z.object({ pendingId: id, option: z.int().min(0).nullable() }),

  /** Nested objects are merged into the stored settings, which are then checked whole. */
  'settings.update': z.record(z.string(), z.unknown()),
  'provider.refresh': none,
  'provider.install': z.object({ provider }),
  'account.add': z.object({ provider, name: z.string(), folder: path }),
  'account.remove': z.object({ accountId: id }),

  /** A one-time link that opens a window. With `keep`, the host stays until it is stopped. */
  'host.link': z.object({ folder: path.nullable(), keep: z.boolean().optional() }),
  'host.status': none,
  /** Answers whether it is stopping. With `onlyIfIdle`, a host that anyone or any agent uses stays. */
  'host.stop': z.object({ onlyIfIdle: z.boolean().optional() }),
  /** Works the talk key of the window that last had focus. */
  'host.talk': z.object({ action: z.enum(['down', 'up', 'toggle', 'cancel']), mode: z.enum(['command', 'dictation']) }),

  ...voiceCommands,
};

export type Method = keyof typeof commandSchemas;
export type Params<M extends Method> = z.infer<(typeof commandSchemas)[M]>;

interface Results {
  'project.open': ProjectView;
  'folder.list': FolderListing;
  'agent.suggestName': string;
  'agent.create': Agent;
  'agent.deliveries': Delivery[];
  'agent.changes': Changes;
  'roster.list': Agent[];
  'roster.search': SearchHit[];
  'terminal.upload': string;
  'sentence.say': Exchange;
  'sentence.preview': { intents: Intent[]; understood: string };
  'sentence.examples': string[];
  'sentence.choose': Exchange;
  'host.link': string;
  'host.status': HostStatus;
  'host.stop': boolean;
  'voice.sayFile': Exchange;
}
export type Result<M extends Method> = M extends keyof Results ? Results[M] : void;

/** A text frame from a client. Without an `id` it gets no reply. */
export interface Request<M extends Method = Method> {
  id?: number;
  method: M;
  params: Params<M>;
}

/** `message` is in the interface language. `agentId` comes with `name-taken`. */
export interface Failure {
  code: string;
  message: string;
  agentId?: string;
}

export type Reply = { type: 'reply'; id: number } & ({ result: unknown } | { error: Failure });

export type Layout = z.infer<typeof layoutSchema>;
export type PanelBox = z.infer<typeof panelBoxSchema>;
