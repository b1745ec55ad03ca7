import type { Language } from '../../intents/types.ts';

/**
 * One message in every language; whoever shows it picks one. Agents' names have no known gender, so the Portuguese
 * uses no article before them and no adjective that agrees with them.
 */
export type Phrase = Record<Language, string>;

const LOCALES: Record<Language, string> = { pt: 'pt-BR', en: 'en-US' };

export function inEach(word: (language: Language) => string): Phrase {
  return { pt: word('pt'), en: word('en') };
}

/** Text that is the same in every language, such as an agent's own words. */
export function verbatim(text: string): Phrase {
  return inEach(() => text);
}

export function joined(phrases: Phrase[], separator = ' '): Phrase {
  return inEach((language) => phrases.map((phrase) => phrase[language]).join(separator));
}

/** Past this many, a list is no longer read, least of all aloud. */
const LISTED = 8;

/** "Hermes, Atlas e Circe". A long list ends in a count of the rest. */
export function listOf(items: readonly string[], type: 'conjunction' | 'disjunction' = 'conjunction'): Phrase {
  const rest = items.length - (LISTED - 1);
  const more = { pt: `mais ${rest}`, en: `${rest} more` };
  return inEach((language) => {
    const shown = items.length > LISTED ? [...items.slice(0, LISTED - 1), more[language]] : items;
    return new Intl.ListFormat(LOCALES[language], { type }).format(shown);
  });
}

export function numberOf(value: number): Phrase {
  return inEach((language) => value.toLocaleString(LOCALES[language]));
}

/** "30 s", "5 min", "2 h 10 min": the same in both languages. */
export function durationOf(ms: number): string {
  const seconds = Math.max(1, Math.round(ms / 1000));
  const minutes = Math.round(seconds / 60);
  if (seconds < 60) return `${seconds} s`;
  if (minutes < 60) return `${minutes} min`;
  return `${Math.floor(minutes / 60)} h${minutes % 60 > 0 ? ` ${minutes % 60} min` : ''}`;
}

export function accountOf(name: string | null): Phrase {
  return name === null
    ? { pt: 'conta padrão', en: 'default account' }
    : { pt: `conta “${name}”`, en: `“${name}” account` };
}
