import { join } from 'node:path';
import { spellingsOf, SUGGESTED_NAMES } from '../../../agents/names/pool.ts';
import { parse, understand } from '../../../intents/parse.ts';
import type { Intent, Language, ParseContext } from '../../../intents/types.ts';
import { lettersOf } from '../../../voice/recognition/spelling.ts';
import { CORPUS_FOLDER, readLabelled, type LabelledSentence } from '../../support/corpus.ts';
import type { Speaker } from '../../support/speech/speak.ts';
import { randomFrom } from './random.ts';
import { TUNING_SENTENCES } from './tuning-sentences.ts';

export interface Trial {
  text: string;
  context: ParseContext;
  intents: Intent[];
  speaker: Speaker;
  seed: string;
}

/** The rest of the corpus is about the edges of the grammar, which are no test of hearing. */
const EVERYDAY = ['en.txt', 'pt-lifecycle.txt', 'pt-messages.txt', 'pt-no-command.txt'];

/** Kokoro has three Portuguese voices. `pm_santa`, and all of these English ones, were kept out of tuning. */
const UNHEARD_VOICES = {
  pt: ['pm_santa', 'pm_santa', 'pm_santa+pf_dora', 'pm_santa+pm_alex'],
  en: ['af_bella', 'am_fenrir', 'bm_george', 'bf_isabella', 'af_kore'],
};
export const TUNING_VOICES = {
  pt: ['pf_dora', 'pm_alex', 'pf_dora+pm_alex', 'pm_alex+im_nicola', 'pf_dora+if_sara'],
  en: ['af_heart', 'am_michael', 'bf_emma', 'am_puck', 'af_sarah+am_eric'],
};

function speakerFrom(voices: string[], language: Language, random: ReturnType<typeof randomFrom>): Speaker {
  return {
    language,
    voice: random.pick(voices),
    speed: random.pick([0.85, 1, 1.15]),
    pitch: random.pick([0.92, 1, 1.08]),
  };
}

/** Each item's place depends on itself alone, so adding one to a list leaves the other clips in the cache. */
function drawn<T>(items: readonly T[], seedOf: (item: T) => string) {
  const placed = items.map((item) => ({ item, place: randomFrom(seedOf(item)).next() }));
  return placed.sort((a, b) => a.place - b.place).map(({ item }) => item);
}

const spelledIn = (language: Language, name: string) =>
  language === 'en' ? (spellingsOf(name)[1] ?? name).normalize('NFD').replace(/\p{M}/gu, '') : name;

const shapeOf = (text: string) =>
  lettersOf(
    text.replace(/\{\w+\}|\p{L}+/gu, (word) => (word[0] === '{' || spellingsOf(word).length > 0 ? 'X' : word)),
  ).trim();

/** Paths, symbols and deliberate misspellings are things that people type, not say. */
function isSpeakable(sentence: LabelledSentence) {
  const { intents, doubts } = understand(sentence.text, sentence);
  const misspelled = doubts.some(({ candidates }) => candidates.length > 0);
  const plain = /^[\p{L}\d ,'?!]+[.]?$/u.test(sentence.text) && !/\p{Lu}{2}/u.test(sentence.text);
  const unaccented = /\b(nao|opcao|tres)\b/.test(sentence.text);
  return plain && !unaccented && !misspelled && intents[0]?.type !== 'clarify' && sentence.text.length < 90;
}

/** The corpus has few names, so each sentence gets a cast of its own from the names that Elenco suggests. */
function recast(sentence: LabelledSentence, seed: string): LabelledSentence {
  const written = JSON.stringify(sentence);
  const free = drawn(SUGGESTED_NAMES, (name) => seed + name)
    .map((name) => spelledIn(sentence.language, name))
    .filter((name) => !written.includes(name));
  const cast = new Map(sentence.roster.map(({ name }, index) => [name.toLowerCase(), free[index]]));
  const hasPlainNames = sentence.roster.every(({ name }) => spellingsOf(name).length > 0);
  return hasPlainNames
    ? JSON.parse(written.replace(/\p{L}+/gu, (word) => cast.get(word.toLowerCase()) ?? word))
    : sentence;
}

/**
 * Sentences of the parser's corpus that tuning never used, in voices that it never heard: `count` commands, or
 * `count` sentences that must do nothing. A sentence comes round again, recast, when there are too few.
 */
export function heldOutTrials(language: Language, kind: 'commands' | 'talk', count: number): Trial[] {
  const tuned = new Set(TUNING_SENTENCES[language].map(shapeOf));
  const usable = EVERYDAY.flatMap((file) => readLabelled(join(CORPUS_FOLDER, file))).filter(
    (sentence) =>
      sentence.language === language &&
      (sentence.intents.length === 0) === (kind === 'talk') &&
      !tuned.has(shapeOf(sentence.text)) &&
      isSpeakable(sentence),
  );
  const sentences = drawn(usable, ({ text }) => text);
  return Array.from({ length: count }, (_, index) => {
    const sentence = sentences[index % sentences.length];
    const seed = `${sentence.text} ${Math.floor(index / sentences.length)}`;
    const { text, intents, ...context } = recast(sentence, seed);
    return { text, context, intents, seed, speaker: speakerFrom(UNHEARD_VOICES[language], language, randomFrom(seed)) };
  });
}

/** Short and rhyming names are here on purpose, though Elenco never suggests them. */
const TUNING_NAMES = `Hermes Atlas Circe Apolo Perseu Atena Netuno Minerva Odin Pandora Vulcano Medusa Júpiter Ártemis
  Ulisses Fênix Hércules Afrodite Saturno Ícaro Poseidon Aquiles Zeus Hera Ares Íris Teseu Orfeu Thor Loki Hades Gaia
  Diana`.split(/\s+/);
const TUNING_STATES = ['working', 'ready', 'stored', 'fallen', 'waiting', 'ready', 'ready', 'ready'] as const;
const TUNING_ROUNDS = 3;

/** What the settings were chosen on. The right intents are the parser's for the written sentence. */
export function tuningTrials(language: Language): Trial[] {
  return Array.from({ length: TUNING_ROUNDS }, (_, round) =>
    TUNING_SENTENCES[language].map((template) => {
      const seed = template + round;
      const random = randomFrom(seed);
      const names = random.shuffled(TUNING_NAMES).map((name) => spelledIn(language, name));
      const [a, b, stored, fallen, waiting, absent] = names;
      const present = names.filter((name) => name !== absent);
      const roster = random.shuffled(TUNING_STATES.map((state, index) => ({ name: present[index], state })));
      const text = template.replace(/\{(\w+)\}/g, (_, role) => ({ a, b, stored, fallen, waiting, absent })[role]);
      const context = { roster, language };
      return {
        text,
        context,
        seed,
        intents: parse(text, context),
        speaker: speakerFrom(TUNING_VOICES[language], language, random),
      };
    }),
  ).flat();
}
