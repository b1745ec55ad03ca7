import { foldName } from './fold.ts';
import { spellingsOf, SUGGESTED_NAMES } from './pool.ts';
import { soundDistance, soundOf } from './sound.ts';

/** Names three whole sounds apart are not confused, so beyond that the better-known one wins. */
const FAR_ENOUGH = 30;

/** A free name, as far in sound as possible from the taken ones. Once the pool runs out, names get a number. */
export function suggestName(taken: readonly string[]): string {
  const folds = new Set(taken.flatMap((name) => [name, ...spellingsOf(name)]).map(foldName));
  let free = SUGGESTED_NAMES.filter((name) => !folds.has(foldName(name)));
  for (let number = 2; free.length === 0; number++) {
    free = SUGGESTED_NAMES.map((name) => `${name} ${number}`).filter((name) => !folds.has(foldName(name)));
  }

  const sounds = taken.map(soundOf);
  let best = { name: '', gap: -1 };
  for (const name of free) {
    const sound = soundOf(name);
    let gap = FAR_ENOUGH;
    for (const other of sounds) {
      gap = Math.min(gap, soundDistance(sound, other, gap));
      if (gap <= best.gap) break;
    }
    if (gap > best.gap) best = { name, gap };
    if (gap === FAR_ENOUGH) break;
  }
  return best.name;
}
