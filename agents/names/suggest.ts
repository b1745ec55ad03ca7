import { foldName } from './fold.ts';
import { SUGGESTED_NAMES } from './pool.ts';
import { soundDistance } from './sound.ts';
import { voiceOf } from './voice.ts';

/** Names three whole sounds apart are not confused, so beyond that the better-known one wins. */
const FAR_ENOUGH = 30;

/** A free name, as far in sound as possible from the taken ones. Once the pool runs out, names get a number. */
export function suggestName(taken: readonly string[]): string {
  const voices = taken.map(voiceOf);
  const folds = new Set(voices.flatMap(({ fold, spellings }) => [fold, ...spellings.map(foldName)]));
  const free = SUGGESTED_NAMES.filter((name) => !folds.has(voiceOf(name).fold));
  for (let number = 2; free.length === 0; number++) {
    const name = SUGGESTED_NAMES.find((base) => !folds.has(voiceOf(base).fold + number));
    if (name) return `${name} ${number}`;
  }

  let best = { name: '', gap: -1 };
  for (const name of free) {
    const { sound } = voiceOf(name);
    let gap = FAR_ENOUGH;
    for (const other of voices) {
      gap = Math.min(gap, soundDistance(sound, other.sound, gap));
      if (gap <= best.gap) break;
    }
    if (gap > best.gap) best = { name, gap };
    if (gap === FAR_ENOUGH) break;
  }
  return best.name;
}
