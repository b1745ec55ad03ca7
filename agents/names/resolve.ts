import { foldName } from './fold.ts';
import { spellingsOf } from './pool.ts';
import { type Sound, soundDistance, soundOf } from './sound.ts';
import { type Voice, voiceOf } from './voice.ts';

export type Resolution =
  /** `slip` is how far the heard text was from the name, in tenths of a sound: 0 when they sound the same. */
  | { kind: 'one'; name: string; exact: boolean; slip: number }
  | { kind: 'several'; candidates: string[]; slip: number }
  | { kind: 'none' };

/** A name this close behind the best one is asked about too: a wider gap if it fits, a narrow one if it nearly does. */
const FITTING_RIVAL_GAP = 5;
const NEAR_RIVAL_GAP = 3;
/** The largest slip by a name's length in sounds: short names soon turn into other words. */
const TOLERANCES = [0, 0, 0, 4, 7, 10, 10, 11, 13];
const LONG_NAME_TOLERANCE = 17;
/** A short other spelling of the name ("Mars" for Marte) must be heard almost perfectly. */
const SHORT_ALIAS = 5;
const SHORT_ALIAS_SLIP = 4;
/** One word of a longer name counts as a slip of this size. */
const PART_SLIP = 5;
/** Another figure's name ("Hades" for Ares) is a slip only when they differ by one close sound. */
const OTHER_FIGURE_SLIP = 5;
/** Longer than any name an agent can have. */
const LONGEST_HEARD = 200;

function toleranceFor(heard: Sound, name: Sound): number {
  // A heard word one sound short may still be the name with that sound swallowed.
  return TOLERANCES[Math.min(name.key.length, heard.key.length + 1)] ?? LONG_NAME_TOLERANCE;
}

function slipBetween(heard: Sound, name: Voice, limit: number): number {
  let slip = Math.min(soundDistance(heard, name.sound, limit), name.parts.includes(heard.key) ? PART_SLIP : Infinity);
  for (const alias of name.aliases)
    slip = Math.min(
      slip,
      soundDistance(heard, alias, alias.key.length > SHORT_ALIAS ? limit : Math.min(limit, SHORT_ALIAS_SLIP)),
    );
  return slip;
}

/** Prepares `names` for many look-ups. `maxSlip` narrows what counts as a mis-hearing. */
export function nameResolver(names: readonly string[]): (heard: string, maxSlip?: number) => Resolution {
  const roster = names.map((name) => ({ name, voice: voiceOf(name) }));
  const byFold = new Map(roster.map(({ name, voice }) => [voice.fold, name]));

  return (heard, maxSlip = Infinity) => {
    const fold = foldName(heard);
    const exact = byFold.get(fold);
    if (exact !== undefined) return { kind: 'one', name: exact, exact: true, slip: 0 };

    if (fold === '' || fold.length > LONGEST_HEARD) return { kind: 'none' };

    // "Perseu/Teseu" is how hearing writes a name that the audio could not settle.
    const either = heard.split('/').map((part) => byFold.get(foldName(part)));
    if (either.every((name) => name !== undefined)) return { kind: 'several', candidates: either, slip: 0 };

    const sound = soundOf(heard);
    const near: { name: string; slip: number; fits: boolean }[] = [];
    for (const { name, voice } of roster) {
      const tolerance = Math.min(toleranceFor(sound, voice.sound), maxSlip);
      const slip = slipBetween(sound, voice, tolerance + NEAR_RIVAL_GAP);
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
