import { Presets, SingleBar } from 'cli-progress';
import type { VoiceStatus } from '../protocol/voice.ts';
import type { HostClient } from '../server/host-client.ts';
import { printError } from './print.ts';

const STEPS = 1000;

/** Draws the speech model's download in the terminal, from the same statuses that the canvas gets. */
class ModelProgress {
  readonly #bar = new SingleBar(
    // `linewrap: null` leaves the terminal's wrapping alone, which Ctrl+C would otherwise leave turned off.
    { linewrap: null, format: '{doing} {bar} {percentage}%', barsize: 30, noTTYOutput: true, notTTYSchedule: 5000 },
    Presets.shades_classic,
  );

  /** Returns whether there is more to wait for. */
  show({ engine, problem, models }: VoiceStatus): boolean {
    const model = models.find(({ state }) => state === 'downloading' || state === 'preparing');
    if (model) {
      const size = `${Math.round(model.downloadBytes / 1e6)} MB`;
      const doing = model.state === 'downloading' ? `Downloading ${model.label} (${size})` : `Preparing ${model.label}`;
      if (!this.#bar.isActive) {
        printError('The canvas already works by keyboard. The download goes on if you press Ctrl+C.');
        this.#bar.start(STEPS, 0, { doing });
      }
      this.#bar.update(Math.round(model.progress * STEPS), { doing });
    }
    if (model || engine === 'installing') return true;
    this.end(!problem);
    if (problem) printError(problem);
    return false;
  }

  end(complete: boolean): void {
    if (!this.#bar.isActive) return;
    if (complete) this.#bar.update(STEPS);
    this.#bar.stop();
  }
}

/** Has the host download the speech model if it is missing, and stays until that ends, however it ends. */
export async function fetchModel(host: HostClient): Promise<void> {
  const progress = new ModelProgress();
  await host.call('voice.retry', {});
  await new Promise<void>((resolve) => {
    const look = (): void => {
      const voice = host.latest('voice');
      if (voice && progress.show(voice.status)) return;
      host.off('event', look);
      resolve();
    };
    host.on('event', look);
    look();
    void host.closed.then(resolve);
  });
  progress.end(false);
}
