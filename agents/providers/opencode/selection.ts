import { z } from 'zod';
import { squeezed } from '../squeezed.ts';
import type { Footer, View } from './screen.ts';
import type { OpencodeServer } from './server.ts';

/** What the user chose in the interface. A prompt that omits it runs as the default agent, which may edit files. */
interface Selection {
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

const storedSchema = z.object({
  agent: z.string(),
  model: z.object({ id: z.string(), providerID: z.string(), variant: z.string().optional() }).optional(),
});

/** The item whose label opens with what is shown, which a narrow panel cuts short. An exact label wins. */
function labelled<Item>(shown: string, items: Item[], labelOf: (item: Item) => string): Item | undefined {
  const fitting = items.filter((item) => shown !== '' && squeezed(labelOf(item)).startsWith(shown));
  return fitting.find((item) => squeezed(labelOf(item)) === shown) ?? (fitting.length === 1 ? fitting[0] : undefined);
}

/** Follows the agent, the model and its variant that the interface would use for a typed prompt. */
export class Selector {
  /** The last one seen: a dialog or a subagent's page hides it. */
  footer: Footer | undefined;
  /** A resumed conversation shows the default agent until its messages load. */
  #loading: string | null;

  constructor(
    private readonly server: OpencodeServer,
    resumeKey: string | null,
  ) {
    this.#loading = resumeKey;
  }

  onView({ footer, dialog, isHome, showsReply }: View): void {
    // The start page may flash before a resumed conversation.
    if (!footer || dialog || (isHome && this.#loading && !this.footer)) return;
    if (showsReply || isHome || (this.footer && footer.agent !== this.footer.agent)) this.#loading = null;
    this.footer = footer;
  }

  /** `undefined` while the footer names no agent that the server knows. */
  async read(): Promise<Selection | undefined> {
    const stored = this.#loading && (await this.server.read(storedSchema, `/session/${this.#loading}`));
    if (!stored) return this.footer && this.#named(this.footer);
    const { agent, model } = stored;
    return { agent, model: model && { providerID: model.providerID, modelID: model.id }, variant: model?.variant };
  }

  async #named(footer: Footer): Promise<Selection | undefined> {
    const [agents = [], catalogue] = await Promise.all([
      this.server.read(agentsSchema, '/agent'),
      this.server.read(providersSchema, '/config/providers'),
    ]);
    const names = agents.filter(({ mode, hidden }) => mode !== 'subagent' && !hidden).map(({ name }) => name);
    // "auto" follows the name while permissions are approved automatically.
    const agent = labelled(footer.agent, names, String) ?? labelled(footer.agent.replace('auto', ''), names, String);
    if (!agent) return undefined;
    const offers = (catalogue?.providers ?? []).flatMap((provider) =>
      Object.values(provider.models).map((model) => ({ provider, model })),
    );
    const offer = labelled(footer.model, offers, ({ provider, model }) => model.name + provider.name);
    return {
      agent,
      model: offer && { providerID: offer.provider.id, modelID: offer.model.id },
      variant: labelled(footer.variant, Object.keys(offer?.model.variants ?? {}), String),
    };
  }
}
