import workletUrl from './capture-worklet.ts?worker&url';

/** `silent`: the device is open but gives nothing, as when it is muted in hardware. */
export type MicrophoneProblem = 'denied' | 'absent' | 'busy' | 'silent';

export type MicrophoneState = 'closed' | 'opening' | 'live' | MicrophoneProblem;

export type Frame = Int16Array<ArrayBuffer>;

export interface MicrophoneDevice {
  id: string;
  label: string;
}

const SAMPLE_RATE = 16_000;
/** A stale device gives no error, only no frames. Bluetooth headsets take over a second to give their first. */
const STALL_MS = 3000;

function problemOf(error: unknown): MicrophoneProblem {
  const name = error instanceof Error ? error.name : '';
  if (name === 'NotAllowedError' || name === 'SecurityError') return 'denied';
  return name === 'NotFoundError' ? 'absent' : 'busy';
}

/** Labels are empty until the user has allowed the microphone. */
export async function listMicrophones(): Promise<MicrophoneDevice[]> {
  const devices = await navigator.mediaDevices.enumerateDevices();
  return devices
    .filter((device) => device.kind === 'audioinput' && device.label && device.deviceId !== 'default')
    .map((device) => ({ id: device.deviceId, label: device.label }));
}

/** One open input device, reopened whenever it ends, stalls or the set of devices changes. */
export class Microphone {
  state: MicrophoneState = 'closed';
  private deviceId: string | null = null;
  /** Aborted to release everything that the current opening holds. */
  private opening = new AbortController();

  constructor(
    private readonly onFrame: (frame: Frame) => void,
    private readonly onState: () => void,
  ) {}

  /** `null`, or a device that is gone, is the system's default. */
  open(deviceId: string | null): void {
    if (deviceId === this.deviceId && this.state !== 'closed') return;
    this.deviceId = deviceId;
    this.reopen();
  }

  close(): void {
    this.opening.abort();
    this.setState('closed');
  }

  reopen(): void {
    this.opening.abort();
    this.opening = new AbortController();
    const { signal } = this.opening;
    navigator.mediaDevices.addEventListener('devicechange', () => this.reopen(), { signal });
    this.setState('opening');
    this.capture(signal).catch((error: unknown) => {
      if (!signal.aborted) this.setState(problemOf(error));
    });
  }

  private async capture(signal: AbortSignal): Promise<void> {
    const stream = await navigator.mediaDevices.getUserMedia({
      // The browser's call filters cost CPU all day and smear the consonants that tell two names apart.
      audio: {
        deviceId: this.deviceId ?? undefined,
        echoCancellation: false,
        noiseSuppression: false,
        autoGainControl: false,
      },
    });
    const context = new AudioContext({ sampleRate: SAMPLE_RATE });
    let frames = 0;
    const watchdog = setInterval(() => {
      if (frames === 0 && this.state === 'live') this.reopen();
      else if (frames === 0) this.setState('silent');
      frames = 0;
    }, STALL_MS);
    const release = (): void => {
      clearInterval(watchdog);
      for (const track of stream.getTracks()) track.stop();
      void context.close();
    };
    if (signal.aborted) return release();
    signal.addEventListener('abort', release);

    for (const track of stream.getTracks()) {
      for (const event of ['ended', 'mute']) track.addEventListener(event, () => this.reopen(), { signal });
    }
    await context.audioWorklet.addModule(workletUrl);
    const capture = new AudioWorkletNode(context, 'capture', {
      numberOfOutputs: 0,
      channelCount: 1,
      channelCountMode: 'explicit',
    });
    capture.port.onmessage = ({ data }: MessageEvent<Frame>) => {
      if (signal.aborted) return;
      frames++;
      this.setState('live');
      this.onFrame(data);
    };
    context.createMediaStreamSource(stream).connect(capture);
  }

  private setState(state: MicrophoneState): void {
    if (state === this.state) return;
    this.state = state;
    this.onState();
  }
}
