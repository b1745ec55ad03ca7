import { foldName } from './fold.ts';
import { spellingsOf } from './pool.ts';
import { type Sound, soundDistance, soundOf } from './sound.ts';

export type Resolution =
  /** `slip` is how far the heard text was from the name, in tenths of a sound: 0 when they sound the same. */
  | { kind: 'one'; name: string; exact: boolean; slip: number }
  | { kind: 'several'; candidates: string[]; slip: number }
  | { kind: 'none' };

interface Voiced {
  fold: string;
  sound: Sound;
  /** The name's other spellings, if it is mythological. */
  aliases: Sound[];
  /** The keys of its first and last words, if it has several. */
  parts: string[];
}

/** A name this close behind the best one is asked about too: a wider gap if it fits, a narrow one if it nearly does. */
const FITTING_RIVAL_GAP = 5;
const NEAR_RIVAL_GAP = 3;
/** One word of a longer name counts as a slip of this size. */
const PART_SLIP = 5;
const SHORTEST_PART = 3;
/** Another figure's name ("Hades" for Ares) is a slip only when they differ by one close sound. */
const OTHER_FIGURE_SLIP = 5;
/** Longer than any name an agent can have. */
const LONGEST_HEARD = 200;
/** Rosters change little between sentences, so their sounds are kept, up to this many. */
const REMEMBERED_NAMES = 20_000;

const remembered = new Map<string, Voiced>();

function voice(name: string): Voiced {
  let voiced = remembered.get(name);
  if (!voiced) {
    const words = name.split(/[\s_-]+/);
    const ends = words.length > 1 ? [words[0] ?? '', words.at(-1) ?? ''] : [];
    voiced = {
      fold: foldName(name),
      sound: soundOf(name),
      aliases: spellingsOf(name).map(soundOf),
      parts: ends.map((word) => soundOf(word).key).filter((key) => key.length >= SHORTEST_PART),
    };
    if (remembered.size >= REMEMBERED_NAMES) remembered.clear();
    remembered.set(name, voiced);
  }
  return voiced;
}

/** Short names leave little room for a slip before they turn into another word. */
function toleranceFor({ key }: Sound): number {
  if (key.length <= 3) return 4;
  if (key.length === 4) return 7;
  if (key.length <= 6) return 10;
  return key.length <= 8 ? 14 : 19;
}

function slipBetween(heard: Sound, name: Voiced, limit: number): number {
  let slip = Math.min(soundDistance(heard, name.sound, limit), name.parts.includes(heard.key) ? PART_SLIP : Infinity);
  for (const alias of name.aliases) slip = Math.min(slip, soundDistance(heard, alias, limit));
  return slip;
}

/** Prepares `names` for many look-ups. `maxSlip` narrows what counts as a mis-hearing. */
export function nameResolver(names: readonly string[]): (heard: string, maxSlip?: number) => Resolution {
  const roster = names.map((name) => ({ name, voiced: voice(name) }));
  const byFold = new Map(roster.map(({ name, voiced }) => [voiced.fold, name]));

  return (heard, maxSlip = Infinity) => {
    const fold = heard.length > LONGEST_HEARD ? '' : foldName(heard);
    if (fold === '') return { kind: 'none' };
    const exact = byFold.get(fold);
    if (exact !== undefined) return { kind: 'one', name: exact, exact: true, slip: 0 };

    const sound = soundOf(heard);
    const near: { name: string; slip: number; fits: boolean }[] = [];
    for (const { name, voiced } of roster) {
      const tolerance = Math.min(toleranceFor(voiced.sound), maxSlip);
      const slip = slipBetween(sound, voiced, tolerance + NEAR_RIVAL_GAP);
      if (slip < Infinity) near.push({ name, slip, fits: slip <= tolerance });
    }
    const slip = near.reduce((least, match) => (match.fits ? Math.min(least, match.slip) : least), Infinity);
    const [name, ...rivals] = near
      .filter((match) => match.slip <= (slip && slip + (match.fits ? FITTING_RIVAL_GAP : NEAR_RIVAL_GAP)))
      .map((match) => match.name);

    if (name === undefined || slip === Infinity) return { kind: 'none' };
    if (rivals.length > 0) return { kind: 'several', candidates: [name, ...rivals], slip };
    if (slip > OTHER_FIGURE_SLIP && spellingsOf(heard).length > 0) return { kind: 'none' };
    return { kind: 'one', name, exact: false, slip };
  };
}

/** An exact name wins; a mis-heard one resolves when it fits a single name. Candidates keep the order of `names`. */
export function resolveName(heard: string, names: readonly string[]): Resolution {
  return nameResolver(names)(heard);
}
