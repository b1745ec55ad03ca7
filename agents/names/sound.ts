import { foldName, foldText } from './fold.ts';

const NUMBER_WORDS = new Map(
  [
    'zero um dois tres quatro cinco seis sete oito nove dez',
    'zero one two three four five six seven eight nine ten',
  ].flatMap((words) => words.split(' ').map((word, value) => [word, String(value)] as const)),
);

/** Spellings that Portuguese and English speakers say alike, applied in order. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/y/g, 'i'],
  [/w/g, 'u'],
  [/ph/g, 'f'],
  [/ae/g, 'e'],
  [/(?<=[ts])ch|[cs]h(?=[aeiou])/g, 'x'],
  [/(?<=[ln])h/g, 'i'],
  [/h/g, ''],
  [/ee/g, 'i'],
  [/oo/g, 'u'],
  [/[sx]?c(?=[ei])|z/g, 's'],
  [/qu(?=[ei])|[cq]/g, 'k'],
  [/g(?=[ei])/g, 'j'],
  [/gu(?=[ei])/g, 'g'],
  [/x$/, 'ks'],
  [/(\D)\1+/g, '$1'],
  // In Brazil a syllable's last L is a U, its last M is only a nasal, and a word's last vowel closes.
  [/(?<=[aeio])l(?![aeiou])/g, 'u'],
  [/m(?![aeiou])/g, 'n'],
  [/e(?=s?$)/, 'i'],
  [/o(?=s?$)/, 'u'],
  [/(\D)\1+/g, '$1'],
];

/** How a name sounds: "Perseu", "Percel" and "per seu" share one key, as do "Atlas 2" and "Atlas dois". */
export function soundKey(name: string): string {
  const words = foldText(name.normalize('NFC').replace(/ç/giu, 'ss'))
    .split(/[\s\p{P}]+/u)
    .filter(Boolean);
  // A closing letter tells names apart as a number does, so it is kept out of the spelling rules, in upper case.
  const tag = words.length > 1 && /^[a-rt-z]$/.test(words.at(-1) ?? '') ? words.pop() : '';
  const letters = foldName(words.map((word, index) => (index > 0 && NUMBER_WORDS.get(word)) || word).join(''));
  return SPELLINGS.reduce((key, [spelling, sound]) => key.replace(spelling, sound), letters) + tag?.toUpperCase();
}

// Costs are in tenths of a wholly different sound, and follow how often a recogniser makes each slip.
const DIFFERENT = 10;
const CONFUSIONS: readonly (readonly [groups: string, cost: number])[] = [
  ['aeiou', 7],
  ['lrn dr', 7],
  ['bp dt gk fv bv sxj mn lr', 5],
  ['ei ou', 4],
];
const LOST_VOWEL = 7;
const LOST_WEAK_CONSONANT = 6;
const LOST_GLIDE = 5;
const LOST_PLURAL = 4;
/** "Atlas 2" is never a slip for "Atlas 3", nor "agent-a" for "agent-b". */
const DIGIT = 100;

const ASCII = 128;
const swapCosts = new Uint8Array(ASCII * ASCII).fill(DIFFERENT);
for (const [groups, cost] of CONFUSIONS) {
  for (const group of groups.split(' ')) {
    for (const a of group) for (const b of group) swapCosts[a.charCodeAt(0) * ASCII + b.charCodeAt(0)] = cost;
  }
}

/** A key made ready for many comparisons. */
export interface Sound {
  key: string;
  /** The cost of losing each of its sounds. */
  losses: number[];
}

function isVowel(letter: string | undefined): boolean {
  return letter !== undefined && 'aeiou'.includes(letter);
}

function lossAt(key: string, index: number): number {
  const letter = key.charAt(index);
  if (/[\dA-Z]/.test(letter)) return DIGIT;
  if (letter === 's' && index === key.length - 1) return LOST_PLURAL;
  if (index === key.length - 1 && key.endsWith('st')) return LOST_WEAK_CONSONANT;
  if (isVowel(letter)) return isVowel(key[index - 1]) || isVowel(key[index + 1]) ? LOST_GLIDE : LOST_VOWEL;
  return 'rns'.includes(letter) && !isVowel(key[index + 1]) ? LOST_WEAK_CONSONANT : DIFFERENT;
}

export function soundOf(name: string): Sound {
  const key = soundKey(name);
  return { key, losses: Array.from({ length: key.length }, (_, index) => lossAt(key, index)) };
}

/** A weighted edit distance in tenths of a sound, or `Infinity` as soon as it must pass `limit`. */
export function soundDistance(a: Sound, b: Sound, limit = Infinity): number {
  if (Math.abs(a.key.length - b.key.length) * LOST_PLURAL > limit) return Infinity;
  const row = [0];
  for (const loss of b.losses) row.push((row.at(-1) ?? 0) + loss);
  for (let i = 0; i < a.key.length; i++) {
    const from = a.key.charCodeAt(i);
    const lossA = a.losses[i] ?? 0;
    let diagonal = row[0] ?? 0;
    let left = (row[0] = diagonal + lossA);
    let least = left;
    for (let j = 0; j < b.key.length; j++) {
      const to = b.key.charCodeAt(j);
      const lossB = b.losses[j] ?? 0;
      const above = row[j + 1] ?? 0;
      let swap = from < ASCII && to < ASCII ? (swapCosts[from * ASCII + to] ?? 0) : DIFFERENT;
      if (from === to) swap = 0;
      else if (lossA === DIGIT || lossB === DIGIT) swap = DIGIT;
      left = row[j + 1] = Math.min(diagonal + swap, above + lossA, left + lossB);
      diagonal = above;
      least = Math.min(least, left);
    }
    if (least > limit) return Infinity;
  }
  const distance = row.at(-1) ?? 0;
  return distance > limit ? Infinity : distance;
}
