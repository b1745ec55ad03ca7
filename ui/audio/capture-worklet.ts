// Runs on the audio thread: turns the microphone into frames of 16-bit samples.
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: typeof AudioWorkletProcessor): void;

/** 32 ms at 16 kHz: one frame of the speech detector. */
const FRAME_SAMPLES = 512;
const FULL_SCALE = 0x7fff;

class Capture extends AudioWorkletProcessor {
  private frame = new Int16Array(FRAME_SAMPLES);
  private filled = 0;

  process([input]: Float32Array[][]): boolean {
    for (const sample of input?.[0] ?? []) {
      this.frame[this.filled++] = Math.max(-1, Math.min(1, sample)) * FULL_SCALE;
      if (this.filled < FRAME_SAMPLES) continue;
      this.port.postMessage(this.frame, [this.frame.buffer]);
      this.frame = new Int16Array(FRAME_SAMPLES);
      this.filled = 0;
    }
    return true;
  }
}

registerProcessor('capture', Capture);

export {};
