import type { Method, Params } from '../../app/protocol/commands.ts';
import type { HostEvent } from '../../app/protocol/events.ts';
import type { Settings } from '../../app/protocol/settings.ts';
import type { HandsFreeState, TalkMode } from '../../app/protocol/voice.ts';
import { Microphone, type Frame, type MicrophoneProblem } from './microphone.ts';
import { canSpeak, speak, type Speech } from './speaker.ts';

export interface VoiceLink {
  /** Must keep its order with `sendAudio`. */
  send<M extends Method>(method: M, params: Params<M>): void;
  sendAudio(frame: ArrayBuffer): void;
  onState(state: VoiceState): void;
  /** 0 to 1, about 30 times a second, only while samples are being sent. */
  onLevel(level: number): void;
}

export interface VoiceState {
  /** The turn whose key is down, or that was toggled on. */
  talking: TalkMode | null;
  /** Samples are flowing to the host. */
  listening: boolean;
  /** The user has given leave to use the microphone. */
  allowed: boolean;
  handsFree: HandsFreeState;
  /** A reply is being read aloud. */
  speaking: boolean;
  /** `meeting`: the user tried to talk in meeting mode. */
  problem: MicrophoneProblem | 'meeting' | null;
}

/** 320 ms: people start to speak as their finger comes down. */
const PRE_ROLL_FRAMES = 10;
/** Speakers and rooms go on sounding after playback has ended. */
const ECHO_TAIL_MS = 300;
/** A turn of a second with every sample at zero is a muted device, not a quiet user. */
const MUTED_FRAMES = 30;
const LEVEL_RANGE_DB = 60;

function levelOf(frame: Frame): number {
  const power = frame.reduce((sum, sample) => sum + (sample / 0x8000) ** 2, 0) / frame.length;
  return Math.max(0, 1 + (10 * Math.log10(power)) / LEVEL_RANGE_DB);
}

/** Decides when the microphone is open and when its samples leave the page. Feed it every host event. */
export class VoiceController {
  private readonly microphone = new Microphone(
    (frame) => this.onFrame(frame),
    () => this.onMicrophone(),
  );
  private settings: Settings['voice'] | null = null;
  private allowed = false;
  private talking: TalkMode | null = null;
  private handsFree: HandsFreeState = 'off';
  private trouble: 'meeting' | 'silent' | null = null;
  private preRoll: Frame[] = [];
  private turn = { frames: 0, sounded: false };
  private playback: AbortController | null = null;
  private echoUntil = 0;

  constructor(private readonly link: VoiceLink) {
    // Asking early also starts the browser's loading of its voices.
    speechSynthesis.getVoices();
    void navigator.permissions.query({ name: 'microphone' }).then((permission) => {
      const follow = (): void => {
        this.allowed = permission.state === 'granted';
        if (this.allowed && this.microphone.state === 'denied') this.microphone.reopen();
        this.apply();
      };
      permission.onchange = follow;
      follow();
    });
  }

  get state(): VoiceState {
    const { state } = this.microphone;
    const failed = state !== 'closed' && state !== 'opening' && state !== 'live';
    return {
      talking: this.talking,
      listening: state === 'live' && this.streaming,
      allowed: this.allowed,
      handsFree: this.handsFree,
      speaking: this.playback !== null,
      problem: failed ? state : this.trouble,
    };
  }

  handle(event: HostEvent): void {
    switch (event.type) {
      case 'settings':
        this.settings = event.settings.voice;
        if (this.settings.meetingMode) this.cancel();
        else if (this.trouble === 'meeting') this.trouble = null;
        return this.apply();
      case 'hands-free':
        this.handsFree = event.state;
        return this.apply();
      case 'turn-over':
        this.talking = null;
        return this.apply();
      case 'talk':
        if (event.action === 'down') return this.press(event.mode);
        if (event.action === 'toggle') return this.toggle(event.mode);
        return event.action === 'up' ? this.release() : this.cancel();
      case 'speak':
        return void this.play(event);
      default:
    }
  }

  press(mode: TalkMode): void {
    if (this.talking) return;
    this.trouble = this.settings?.meetingMode ? 'meeting' : null;
    if (this.trouble) return this.publish();
    this.playback?.abort();
    this.talking = mode;
    this.turn = { frames: 0, sounded: false };
    this.link.send('voice.press', { mode });
    for (const frame of this.preRoll.splice(0)) this.link.sendAudio(frame.buffer);
    if (this.state.problem) this.microphone.reopen();
    this.apply();
  }

  release(): void {
    if (!this.talking) return;
    this.link.send('voice.release', {});
    this.talking = null;
    if (this.turn.frames >= MUTED_FRAMES && !this.turn.sounded) {
      this.trouble = 'silent';
      this.microphone.reopen();
    }
    this.apply();
  }

  toggle(mode: TalkMode): void {
    if (this.talking) this.release();
    else this.press(mode);
  }

  /** Drops the turn in progress and stops a spoken reply. */
  cancel(): void {
    this.playback?.abort();
    if (this.talking || this.handsFree === 'awake') this.link.send('voice.cancel', {});
    this.talking = null;
    this.apply();
  }

  /** Opens the microphone again, asking for permission if need be. */
  retry(): void {
    this.trouble = null;
    if (!this.settings?.meetingMode) this.microphone.reopen();
  }

  /** Call when the socket closes: the host has forgotten the turn. */
  disconnected(): void {
    this.talking = null;
    this.handsFree = 'off';
    this.apply();
  }

  private get streaming(): boolean {
    return this.talking !== null || this.handsFree !== 'off';
  }

  private apply(): void {
    const { settings } = this;
    // A problem stays on show until it is retried, so a failed opening is not closed for being idle.
    const unsettled = !['closed', 'live'].includes(this.microphone.state);
    const wanted = this.streaming || unsettled || (this.allowed && settings?.keepMicrophoneOpen);
    if (settings && wanted && !settings.meetingMode) this.microphone.open(settings.microphoneId);
    else this.microphone.close();
    if (this.microphone.state !== 'live' || this.streaming) this.preRoll = [];
    this.publish();
  }

  private publish(): void {
    this.link.onState(this.state);
  }

  private onMicrophone(): void {
    // A hands-free sentence cut off with its device must not run, half heard, whenever sound comes back.
    if (this.microphone.state === 'opening' && this.handsFree !== 'off' && !this.talking) {
      this.link.send('voice.cancel', {});
    }
    this.publish();
  }

  private onFrame(captured: Frame): void {
    // Silence stands in for our own voice, so that the host's sense of time goes on.
    const gated = !this.talking && (this.playback !== null || performance.now() < this.echoUntil);
    const frame = gated ? new Int16Array(captured.length) : captured;
    if (!this.streaming) {
      if (!this.settings?.keepMicrophoneOpen) return this.microphone.close();
      if (this.preRoll.push(frame) > PRE_ROLL_FRAMES) this.preRoll.shift();
      return;
    }
    this.turn.frames++;
    this.turn.sounded ||= frame.some((sample) => sample !== 0);
    this.link.onLevel(levelOf(frame));
    this.link.sendAudio(frame.buffer);
  }

  private async play(speech: Speech): Promise<void> {
    const { speechId } = speech;
    if (this.talking) return this.link.send('voice.spoken', { speechId, heard: false });
    if (!canSpeak(speech)) return this.link.send('voice.synthesize', { speechId });
    this.playback?.abort();
    const playback = (this.playback = new AbortController());
    this.publish();
    const heard = await speak(speech, playback.signal);
    this.echoUntil = performance.now() + ECHO_TAIL_MS;
    if (this.playback === playback) this.playback = null;
    this.link.send('voice.spoken', { speechId, heard });
    this.publish();
  }
}
