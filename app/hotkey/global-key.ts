import type { ChildProcess } from 'node:child_process';
import type { Host } from '../host/context.ts';
import { forkEntry } from '../host/fork-entry.ts';
import type { Settings } from '../protocol/settings.ts';
import { chordFor } from '../protocol/shortcuts.ts';
import type { GlobalKeyState } from '../protocol/views.ts';
import type { Client } from '../server/client.ts';
import type { TalkAction, TalkChords } from './talk-keys.ts';

/** A hook that the system refuses may freeze instead of ending. One that works starts in a fraction of a second. */
const START_LIMIT_MS = 8000;

/**
 * The hook cannot keep a key from the app in front, and the default dictation chord means something in editors
 * and browsers. So dictation, whose words go to an agent, works everywhere only on a chord the user chose.
 */
function chordsOf({ shortcuts, voice }: Settings): TalkChords {
  if (!voice.globalTalkKey || voice.meetingMode) return {};
  const chords = { command: chordFor('talk', shortcuts, process.platform === 'darwin'), dictation: shortcuts.dictate };
  return Object.fromEntries(Object.entries(chords).filter(([, chord]) => chord));
}

/** Keeps the keyboard hook running while a window is open to take the microphone, and at no other time. */
export class GlobalKey {
  state: GlobalKeyState = 'off';
  #hook: ChildProcess | null = null;
  #chords = '{}';
  /** The window whose turn the key opened. */
  #talker: Client | undefined;

  constructor(private readonly host: Host) {
    const { clients, settings } = host;
    clients.on('connect', (client) => {
      this.#follow();
      client.send({ type: 'global-key', state: this.state });
    });
    clients.on('disconnect', () => this.#follow());
    settings.on('change', () => this.#follow());
    host.onStop(() => this.#endHook());
  }

  #follow(): void {
    const chords = JSON.stringify(this.host.clients.lastFocused() ? chordsOf(this.host.settings.current) : {});
    if (chords === this.#chords) return;
    this.#chords = chords;
    this.#endHook();
    if (chords === '{}') this.#setState('off');
    else if (process.env.WAYLAND_DISPLAY) this.#setState('wayland');
    else if (process.platform === 'linux' && !process.env.DISPLAY) this.#setState('unavailable');
    else this.#startHook(chords);
  }

  #startHook(chords: string): void {
    const hook = forkEntry('app/hotkey/main.js', [chords]);
    this.#hook = hook;
    const lost = (): void => {
      if (this.#hook !== hook) return;
      this.#endHook();
      this.#setState('unavailable');
    };
    const frozen = setTimeout(lost, START_LIMIT_MS);
    hook.on('error', lost).on('exit', lost);
    hook.on('message', (message: TalkAction | 'listening') => {
      clearTimeout(frozen);
      if (this.#hook !== hook) return;
      if (message === 'listening') this.#setState('working');
      else this.#forward(message);
    });
  }

  #endHook(): void {
    this.#hook?.kill('SIGKILL');
    this.#hook = null;
    // The key's release would never come.
    this.#forward({ action: 'cancel', mode: 'command' });
  }

  #forward(talk: TalkAction): void {
    const { clients } = this.host;
    // A window with focus sees the key itself.
    const seenByWindow = clients.windows().some(({ focused }) => focused);
    if (talk.action === 'toggle') this.#talker = seenByWindow ? undefined : clients.lastFocused();
    this.#talker?.send({ type: 'talk', ...talk });
    if (talk.action !== 'toggle') this.#talker = undefined;
  }

  #setState(state: GlobalKeyState): void {
    this.state = state;
    this.host.log.info(`global talk key: ${state}`);
    this.host.clients.toAll({ type: 'global-key', state });
  }
}
