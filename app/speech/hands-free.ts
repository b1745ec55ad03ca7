import type { Host } from '../host/context.ts';
import type { HandsFreeState } from '../protocol/voice.ts';
import type { Client } from '../server/client.ts';
import { wordPorcupineFailure } from '../wording/voice.ts';
import type { Opening } from './admission.ts';
import type { SpeechEngine } from './engine.ts';
import type { HandsFreeSetup } from './messages.ts';

/** How long the user has to start speaking. A follow-up is shortest, since nobody asked for it. */
const OPENING_MS: Record<Opening['kind'], number> = { woken: 6000, 'follow-up': 4000, asked: 8000, question: 6000 };

/** Which window listens for the wake phrase, and when the phrase is not needed. */
export class HandsFree {
  /** The window that last had focus, while hands-free is on and recognition runs. */
  window: Client | null = null;
  opening: Opening | null = null;
  /** Porcupine is listening, so speech is decoded only after it fires. */
  spotting = false;
  #projectId: string | null = null;
  #timer: NodeJS.Timeout | undefined;
  #setup = 'null';
  #shown: HandsFreeState = 'off';

  constructor(
    private readonly host: Host,
    private readonly engine: SpeechEngine,
  ) {
    const review = (): void => this.#review();
    host.settings.on('change', review);
    host.clients.on('change', review).on('disconnect', review);
    engine.process.on('change', review).on('ended', () => (this.#setup = 'null'));
    engine.process.on('message', (message) => {
      if (message.type === 'woke') this.open({ kind: 'woken' });
      if (message.type !== 'porcupine-failed') return;
      this.spotting = false;
      engine.warn(wordPorcupineFailure(message.detail));
    });
    host.onStop(() => clearTimeout(this.#timer));
  }

  /** `null` goes back to waiting for the wake phrase. */
  open(opening: Opening | null): void {
    clearTimeout(this.#timer);
    this.opening = this.window && opening;
    if (this.opening) this.#timer = setTimeout(() => this.open(null), OPENING_MS[this.opening.kind]);
    const state = this.opening ? 'awake' : 'waiting';
    if (state !== this.#shown) this.window?.send({ type: 'hands-free', state });
    this.#shown = this.window ? state : 'off';
  }

  /** Starts Porcupine again. */
  retry(): void {
    this.#setup = '';
    this.#review();
  }

  #review(): void {
    const { handsFree, meetingMode, endOfTurnMs, porcupine } = this.host.settings.current.voice;
    const on = handsFree && !meetingMode && this.engine.process.state === 'ready';
    const window = (on && this.host.clients.windows().findLast(({ projectId }) => projectId !== null)) || null;
    if (window !== this.window || (window?.projectId ?? null) !== this.#projectId) {
      if (window !== this.window) this.window?.send({ type: 'hands-free', state: 'off' });
      this.window = window;
      this.#projectId = window?.projectId ?? null;
      this.#shown = 'off';
      this.open(null);
    }

    const setup: HandsFreeSetup | null = window && { endOfTurnMs, porcupine };
    if (JSON.stringify(setup) === this.#setup) return;
    this.#setup = JSON.stringify(setup);
    this.spotting = Boolean(setup?.porcupine);
    this.engine.warn(null);
    this.engine.process.send({ type: 'hands-free', setup });
  }
}
