import type { Chord } from '../protocol/shortcuts.ts';
import type { TalkMode } from '../protocol/voice.ts';

/** A shorter press is a tap, which leaves the microphone on until the next one. Nobody says a command faster. */
const TAP_MS = 300;

/** The hook's names for the keys that a chord spells as characters. */
const PUNCTUATION: Record<string, string> = {
  ';': 'Semicolon',
  '=': 'Equal',
  ',': 'Comma',
  '-': 'Minus',
  '.': 'Period',
  '/': 'Slash',
  '`': 'Backquote',
  '[': 'BracketLeft',
  '\\': 'Backslash',
  ']': 'BracketRight',
  "'": 'Quote',
};

export type TalkChords = Partial<Record<TalkMode, Chord>>;

export interface KeyEvent {
  /** The hook's name for the key. */
  key: string;
  modifiers: string[];
  at: number;
}

/** A press toggles, so that the same key ends a turn that a tap left open. */
export interface TalkAction {
  action: 'toggle' | 'up' | 'cancel';
  mode: TalkMode;
}

export function keyOf(chord: Chord): string {
  const key = chord.split('+').at(-1) ?? '';
  return PUNCTUATION[key] ?? key;
}

/** Turns every key of the desktop into the few actions of the talk key. Nothing else about a key is kept. */
export class TalkKeys {
  #held: { mode: TalkMode; key: string; since: number } | null = null;
  /** A turn may be open, so the next Esc is ours. */
  #open: TalkMode | null = null;

  constructor(private readonly chords: TalkChords) {}

  down({ key, modifiers, at }: KeyEvent): TalkAction | null {
    if (key === 'Escape' && this.#open) {
      const mode = this.#open;
      this.#open = null;
      return { action: 'cancel', mode };
    }
    // A held key repeats.
    if (this.#held) return null;
    for (const [mode, chord] of Object.entries(this.chords) as [TalkMode, Chord][]) {
      if (keyOf(chord) !== key || chord.split('+').slice(0, -1).join() !== modifiers.join()) continue;
      this.#held = { mode, key, since: at };
      this.#open = mode;
      return { action: 'toggle', mode };
    }
    return null;
  }

  up({ key, at }: KeyEvent): TalkAction | null {
    if (this.#held?.key !== key) return null;
    const { mode, since } = this.#held;
    this.#held = null;
    if (!this.#open || at - since < TAP_MS) return null;
    this.#open = null;
    return { action: 'up', mode };
  }
}
