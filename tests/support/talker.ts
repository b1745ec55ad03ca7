import { setTimeout as sleep } from 'node:timers/promises';
import type { TalkMode } from '../../app/protocol/voice.ts';
import { FRAME_MS, FRAME_SAMPLES } from '../../voice/frames.ts';
import { speak, type Speaker } from './speech/speak.ts';
import { joined, silence } from './speech/wav.ts';
import type { TestWindow } from './test-window.ts';
import { until } from './until.ts';

export const pcmOf = (samples: Float32Array) =>
  new Uint8Array(Int16Array.from(samples, (sample) => Math.max(-1, Math.min(1, sample)) * 0x7fff).buffer);

/** Speaks into a window's socket, frame by frame, as the page's microphone does. */
export class Talker {
  constructor(readonly window: TestWindow) {}

  /** Waits until the latest status is this one. */
  async engine(state = 'ready') {
    const latest = () => this.window.all('voice').at(-1)?.status;
    await until(`the speech engine to be ${state}`, () => latest()?.engine === state);
    return latest()!;
  }

  async handsFree(state: string) {
    await until(`hands-free to be ${state}`, () => this.window.all('hands-free').at(-1)?.state === state);
  }

  /** Listening keeps time by the samples, so tests need not wait for them. */
  play(samples: Float32Array) {
    for (let at = 0; at < samples.length; at += FRAME_SAMPLES) {
      this.window.socket.send(pcmOf(samples.subarray(at, at + FRAME_SAMPLES)));
    }
  }

  /** Each frame leaves when a microphone would have finished recording it. */
  async playInRealTime(samples: Float32Array, start = performance.now()) {
    for (let at = 0; at < samples.length; at += FRAME_SAMPLES) {
      const frame = samples.subarray(at, at + FRAME_SAMPLES);
      await sleep(start + ((at + frame.length) / FRAME_SAMPLES) * FRAME_MS - performance.now());
      this.play(frame);
    }
  }

  /** Says a sentence and then keeps quiet for longer than the end-of-turn silence. */
  async say(text: string, speaker?: Speaker) {
    this.play(joined(silence(0.3), await speak(text, speaker), silence(1.2)));
  }

  async hold(mode: TalkMode, ...texts: string[]) {
    await this.window.call('voice.press', { mode });
    for (const text of texts) await this.say(text);
    await this.window.call('voice.release', {});
  }

  /** The first exchange that comes once `act` has begun. */
  async exchangeAfter(act: () => Promise<unknown>) {
    const before = this.window.all('exchange').length;
    await act();
    return (await until('an exchange', () => this.window.all('exchange')[before]))!.exchange;
  }
}
