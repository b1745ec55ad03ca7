import { foldName } from './fold.ts';
import { spellingsOf } from './pool.ts';
import { type Sound, soundKey, soundOf } from './sound.ts';

/** Everything that comparing a name needs. */
export interface Voice {
  fold: string;
  sound: Sound;
  /** If it is mythological, the figure's other spellings. */
  spellings: string[];
  /** Other ways it may sound. */
  aliases: Sound[];
  /** The keys of its first and last words, if it has several. */
  parts: string[];
}

const SHORTEST_PART = 3;
/** Rosters change little between sentences, so their voices are kept, up to this many. */
const REMEMBERED_NAMES = 20_000;

const remembered = new Map<string, Voice>();

export function voiceOf(name: string): Voice {
  let voice = remembered.get(name);
  if (!voice) {
    const fold = foldName(name);
    const spellings = spellingsOf(name).filter((spelling) => foldName(spelling) !== fold);
    const words = name.split(/[\s_-]+/);
    const ends = words.length > 1 ? [words[0] ?? '', words.at(-1) ?? ''] : [];
    const parts = ends.map(soundKey).filter((key) => key.length >= SHORTEST_PART);
    // In a Greek or English name, "ch" may be a K.
    const hard = /ch/i.test(name) ? [name.replace(/ch/gi, 'k')] : [];
    voice = { fold, sound: soundOf(name), spellings, aliases: [...spellings, ...hard].map(soundOf), parts };
    if (remembered.size >= REMEMBERED_NAMES) remembered.clear();
    remembered.set(name, voice);
  }
  return voice;
}
