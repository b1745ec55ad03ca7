import type { Turn } from '../conversation/turn.ts';
import type { Host } from '../host/context.ts';
import type { VoiceEvent } from '../protocol/voice.ts';
import type { Client } from '../server/client.ts';
import { inEach, type Phrase } from '../wording/phrase.ts';
import { VOICE_PHRASES } from '../wording/voice.ts';

/** Dictated text reaches the agent that was selected when the key went down, or else the command bar. */
export class Dictations {
  /** Text whose window closed, for the next one. */
  readonly #orphans: Extract<VoiceEvent, { type: 'undelivered' }>[] = [];

  constructor(private readonly host: Host) {
    host.clients.on('change', (client) => {
      if (client.isWindow) for (const event of this.#orphans.splice(0)) client.send(event);
    });
  }

  async deliver(client: Client, moment: Turn, text: string): Promise<void> {
    const { selected } = moment.context;
    if (selected === undefined) return this.keep(client, text, VOICE_PHRASES.nobodySelected);
    const { outcome, reply } = await moment.finish(text, [{ type: 'send', agents: [selected], text }], {
      allowAnswers: false,
    });
    if (outcome !== 'done')
      this.keep(
        client,
        text,
        inEach(() => reply),
      );
  }

  keep(client: Client, text: string, reason: Phrase): void {
    const { clients, settings } = this.host;
    const event = { type: 'undelivered', text, reason: reason[settings.current.language] } as const;
    const window = clients.windows().includes(client) ? client : clients.lastFocused();
    if (window) window.send(event);
    else this.#orphans.push(event);
  }
}
