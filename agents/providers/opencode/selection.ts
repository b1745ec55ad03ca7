import { z } from 'zod';
import type { OpencodeServer } from './server.ts';

/** What the user chose in the interface. A prompt that omits it runs as the default agent, which may edit files. */
export interface Selection {
  agent: string;
  model?: { providerID: string; modelID: string };
  variant?: string;
}

const agentsSchema = z.array(z.object({ name: z.string(), mode: z.string(), hidden: z.boolean().nullish() }));
const named = { id: z.string(), name: z.string() };
const modelSchema = z.object({ ...named, variants: z.record(z.string(), z.unknown()).catch({}) });
const providersSchema = z.object({
  providers: z.array(z.object({ ...named, models: z.record(z.string(), modelSchema) })),
});

/** The item whose label opens with what is shown, which a narrow panel cuts short. An exact label wins. */
function labelled<Item>(shown: string, items: Item[], labelOf: (item: Item) => string): Item | undefined {
  const fitting = items.filter((item) => labelOf(item).startsWith(shown));
  return fitting.find((item) => labelOf(item) === shown) ?? (fitting.length === 1 ? fitting[0] : undefined);
}

/** `undefined` when the footer names no agent that the server knows. */
export async function readSelection(footer: string, server: OpencodeServer): Promise<Selection | undefined> {
  const [agents, catalogue] = await Promise.all([
    server.read(agentsSchema, '/agent'),
    server.read(providersSchema, '/config/providers'),
  ]);
  const [shownAgent = '', shownModel = '', shownVariant] = footer.split('·').map((part) => part.trim());
  const choosable = (agents ?? []).filter(({ mode, hidden }) => mode !== 'subagent' && !hidden);
  const agentName = shownAgent.toLowerCase().replace(/ auto$/, '');
  const agent = labelled(agentName, choosable, ({ name }) => name.toLowerCase());
  if (!agent) return undefined;

  const offers = (catalogue?.providers ?? []).flatMap((provider) =>
    Object.values(provider.models).map((model) => ({ provider, model })),
  );
  const offer = labelled(shownModel, offers, ({ provider, model }) => `${model.name} ${provider.name}`);
  return {
    agent: agent.name,
    model: offer && { providerID: offer.provider.id, modelID: offer.model.id },
    variant: shownVariant ? labelled(shownVariant, Object.keys(offer?.model.variants ?? {}), String) : undefined,
  };
}
