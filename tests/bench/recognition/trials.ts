import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { spellingsOf } from '../../../agents/names/pool.ts';
import { parse } from '../../../intents/parse.ts';
import type { Intent, Language, ParseContext } from '../../../intents/types.ts';
import { readLabelled } from '../../support/corpus.ts';
import type { Speaker } from '../../support/speech/speak.ts';
import { HARD_SENTENCES } from './hard-sentences.ts';
import { randomFrom } from './random.ts';

export interface Trial {
  text: string;
  /** The text as the voice is given it. */
  said: string;
  context: ParseContext;
  intents: Intent[];
  speaker: Speaker;
  seed: string;
}

export type SentenceSet = 'tuning' | 'held-out';

const SENTENCES = join(import.meta.dirname, 'sentences');

/** Kokoro has three Portuguese voices, so only `pm_santa` can be held out. */
export const VOICES = {
  tuning: {
    pt: ['pf_dora', 'pm_alex', 'pf_dora+pm_alex', 'pm_alex+im_nicola', 'pf_dora+if_sara'],
    en: ['af_heart', 'am_michael', 'bf_emma', 'am_puck', 'af_sarah+am_eric'],
  },
  'held-out': {
    pt: ['pm_santa', 'pm_santa', 'pm_santa+pf_dora', 'pm_santa+pm_alex'],
    en: ['af_nova', 'af_kore', 'am_liam', 'am_fenrir', 'bm_george', 'bf_isabella'],
  },
};

function speakerFrom(voices: string[], language: Language, random: ReturnType<typeof randomFrom>): Speaker {
  return {
    language,
    voice: random.pick(voices),
    speed: random.pick([0.85, 1, 1.15]),
    pitch: random.pick([0.92, 1, 1.08]),
  };
}

/** The voices would read "changelog" as "xanjelógue", so English words are respelled as Brazilians say them. */
function loanwordSpeller() {
  const lines = readFileSync(join(SENTENCES, 'pt-loanwords.txt'), 'utf8').split('\n');
  const spellings = new Map(lines.map((line) => line.split(' => ') as [string, string]));
  return (text: string) => text.replace(/\p{L}+/gu, (word) => spellings.get(word.toLowerCase()) ?? word);
}

/** A set's commands, and its sentences that must do nothing. Both are shuffled, so their first few are a fair sample. */
export function trialsOf(set: SentenceSet, language: Language) {
  const spell = language === 'pt' ? loanwordSpeller() : String;
  const sentences = randomFrom(set).shuffled(readLabelled(join(SENTENCES, `${language}-${set}.txt`)));
  const trials = sentences.map(({ text, intents, ...context }): Trial => {
    const speaker = speakerFrom(VOICES[set][language], language, randomFrom(`voice ${text}`));
    return { text, said: spell(text), context, intents, speaker, seed: text };
  });
  return {
    commands: trials.filter(({ intents }) => intents.length > 0),
    talk: trials.filter(({ intents }) => intents.length === 0),
  };
}

const spelledIn = (language: Language, name: string) =>
  language === 'en' ? (spellingsOf(name)[1] ?? name).normalize('NFD').replace(/\p{M}/gu, '') : name;

/** Short and rhyming names are here on purpose, though Elenco never suggests them. */
const HARD_NAMES = `Hermes Atlas Circe Apolo Perseu Atena Netuno Minerva Odin Pandora Vulcano Medusa Júpiter Ártemis
  Ulisses Fênix Hércules Afrodite Saturno Ícaro Poseidon Aquiles Zeus Hera Ares Íris Teseu Orfeu Thor Loki Hades Gaia
  Diana`.split(/\s+/);
const HARD_STATES = ['working', 'ready', 'stored', 'fallen', 'waiting', 'ready', 'ready', 'ready'] as const;
const HARD_ROUNDS = 3;

/** Also tuned on. The right intents are the parser's for the written sentence. */
export function hardTrials(language: Language): Trial[] {
  return Array.from({ length: HARD_ROUNDS }, (_, round) =>
    HARD_SENTENCES[language].map((template) => {
      const seed = template + round;
      const random = randomFrom(seed);
      const names = random.shuffled(HARD_NAMES).map((name) => spelledIn(language, name));
      const [a, b, stored, fallen, waiting, absent] = names;
      const present = names.filter((name) => name !== absent);
      const roster = random.shuffled(HARD_STATES.map((state, index) => ({ name: present[index], state })));
      const text = template.replace(/\{(\w+)\}/g, (_, role) => ({ a, b, stored, fallen, waiting, absent })[role]);
      const context = { roster, language };
      return {
        text,
        said: text,
        context,
        seed,
        intents: parse(text, context),
        speaker: speakerFrom(VOICES.tuning[language], language, random),
      };
    }),
  ).flat();
}
