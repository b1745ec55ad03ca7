/**
 * What is left of a text once case, accents and punctuation, which cannot be heard, are gone. Any run of other
 * characters becomes one space, also at the ends, so that a token keeps its word boundaries.
 */
export function lettersOf(text: string): string {
  return text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ');
}

/** The characters that Portuguese and English are written in. */
const WRITABLE = /^[ a-z0-9áàâãçéêíóôõúüºª.,;:!?'"%$€£&@#+=/_-]+$/i;

/**
 * The letters of each token, or undefined for those never to be written: markup, sound labels in brackets and other
 * alphabets. Barring them keeps a multilingual model from drifting to another language on a short clip.
 */
export function tokenLetters(tokenTexts: readonly string[]): (string | undefined)[] {
  return tokenTexts.map((text) => (WRITABLE.test(text) ? lettersOf(text) : undefined));
}
