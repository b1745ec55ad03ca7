import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { TOKENIZER_FILE } from '../../../models/catalogue.ts';
import { tokenLetters } from '../spelling.ts';

/** Parakeet's tokens, looked up by number or by how they are spelled. */
export class Vocabulary {
  readonly letters: readonly (string | undefined)[];
  readonly #bySpelling = new Map<string, number[]>();
  readonly #longest: number;

  constructor(readonly texts: readonly string[]) {
    this.letters = tokenLetters(texts);
    for (const [token, letters] of this.letters.entries()) {
      const spelling = letters?.replaceAll(' ', '');
      if (spelling !== undefined) this.#bySpelling.getOrInsert(spelling, []).push(token);
    }
    this.#longest = Math.max(...texts.map((text) => text.length));
  }

  static async read(folder: string): Promise<Vocabulary> {
    const json = await readFile(join(folder, TOKENIZER_FILE), 'utf8');
    const { model } = JSON.parse(json) as { model: { vocab: Record<string, number> } };
    const texts: string[] = [];
    for (const [piece, token] of Object.entries(model.vocab)) texts[token] = piece.replaceAll('▁', ' ');
    return new Vocabulary(texts);
  }

  /** Tokens that write `text` exactly, the longest first. */
  spell(text: string): number[] {
    for (let length = text.length; length > 0; length--) {
      const token = this.texts.indexOf(text.slice(0, length));
      if (token >= 0) return [token, ...this.spell(text.slice(length))];
    }
    return [];
  }

  /** Every token that spells a beginning of `letters`, and all punctuation. */
  beginning(letters: string): number[] {
    const lengths = Math.min(letters.length, this.#longest) + 1;
    return Array.from({ length: lengths }, (_, length) => this.#bySpelling.get(letters.slice(0, length)) ?? []).flat();
  }
}
