import type { Language } from '../../intents/types.ts';

const SENTENCES: Record<Language, string[]> = {
  pt: ['abre um agente', 'sobe três agentes', 'cria um agente chamado Hermes'],
  en: ['open an agent', 'start three agents', 'create an agent called Hermes'],
};

/** What to say to an empty canvas. These follow the spoken language, not the interface's. */
export function firstSentences(spoken: Language): string[] {
  return SENTENCES[spoken];
}
