import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { speak } from './speech/speak.ts';
import { joined, silence, writeWav } from './speech/wav.ts';

/** Chromium's fake microphone plays one file from its start, each time the device is opened. */
export class FakeMicrophone {
  readonly browserArgs: string[];
  private readonly file: string;

  constructor(folder: string) {
    this.file = join(folder, 'microphone.wav');
    this.browserArgs = [`--use-file-for-fake-audio-capture=${this.file}%noloop`];
    this.load(silence(1));
  }

  load(samples: Float32Array) {
    writeWav(this.file, samples);
  }

  /** The page opens the device again when it is told of a change of devices, and so hears the new file. */
  async say(page: Page, text: string) {
    this.load(joined(silence(0.3), await speak(text), silence(1)));
    await page.evaluate(() => navigator.mediaDevices.dispatchEvent(new Event('devicechange')));
  }
}
