import { quoted } from './orders.ts';
import { listOf, type Phrase } from './phrase.ts';

/** What the app asks, and what it says when a sentence leads to no action. */
export const DIALOGUE = {
  unknown: (heard: string): Phrase => ({
    pt: `Não entendi ${quoted(heard)} e não mudei nada. Experimente:`,
    en: `I did not understand ${quoted(heard)} and changed nothing. Try:`,
  }),
  nothingHeard: { pt: 'Não ouvi nada. Experimente:', en: 'I heard nothing. Try:' },
  nothingToDo: (heard: string): Phrase => ({
    pt: `Nada a fazer com ${quoted(heard)}.`,
    en: `Nothing to do for ${quoted(heard)}.`,
  }),
  unclear: (heard: string): Phrase => ({
    pt: `Não tenho certeza de que ouvi ${quoted(heard)}, e não mudei nada. Pode repetir?`,
    en: `I am not sure that I heard ${quoted(heard)}, and I changed nothing. Please say it again.`,
  }),
  needsWakeWord: {
    pt: 'Para responder, comece pela frase de ativação.',
    en: 'To answer, start with the wake phrase.',
  },
  unknownAgent: (heard: string): Phrase => ({
    pt: `Não há ${quoted(heard)} neste elenco, e não mudei nada.`,
    en: `There is no ${quoted(heard)} on this roster, and I changed nothing.`,
  }),
  noAgentMeant: { pt: 'Não sei de qual agente você fala.', en: 'I do not know which agent you mean.' },
  roster: (names: string[]): Phrase =>
    names.length > 0
      ? { pt: `Temos ${listOf(names).pt}.`, en: `There ${names.length === 1 ? 'is' : 'are'} ${listOf(names).en}.` }
      : {
          pt: 'Ainda não há agentes: comece por “abre um agente”.',
          en: 'There are no agents yet: start with “open an agent”.',
        },
  stillWorking: (names: string[]): Phrase => ({
    pt: `${listOf(names).pt} ainda ${names.length === 1 ? 'está' : 'estão'} trabalhando.`,
    en: `${listOf(names).en} ${names.length === 1 ? 'is' : 'are'} still working.`,
  }),
  noTimeForTask: (names: string[]): Phrase => ({
    pt: `${listOf(names).pt} ${names.length === 1 ? 'sairia' : 'sairiam'} antes de fazer a tarefa.`,
    en: `${listOf(names).en} would leave before doing the task.`,
  }),
  dismissAnyway: { pt: 'Dispensar mesmo assim?', en: 'Dismiss anyway?' },
  dismissAll: (names: string[]): Phrase => ({
    pt: `Dispensar ${listOf(names).pt}?`,
    en: `Dismiss ${listOf(names).en}?`,
  }),
  createMany: (count: number): Phrase => ({
    pt: `Criar ${count} agentes de uma vez?`,
    en: `Create ${count} agents at once?`,
  }),
  sayYesOrNo: { pt: 'Diga “sim” ou “não”.', en: 'Say “yes” or “no”.' },
  askAgain: (heard: string, question: Phrase): Phrase => ({
    pt: `Não entendi ${quoted(heard)}. ${question.pt}`,
    en: `I did not understand ${quoted(heard)}. ${question.en}`,
  }),
  dropped: { pt: 'Certo, cancelei.', en: 'All right, cancelled.' },
  expired: {
    pt: 'Minha pergunta não vale mais, e não mudei nada. Repita o pedido.',
    en: 'My question no longer stands, and I changed nothing. Repeat the request.',
  },
};
