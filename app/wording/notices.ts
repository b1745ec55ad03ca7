import { randomUUID } from 'node:crypto';
import type { AgentNotice, Question } from '../../agents/types.ts';
import { proseOf } from '../../agents/work/prose.ts';
import { oneLine } from '../../agents/work/text.ts';
import type { Language } from '../../intents/types.ts';
import type { Notice } from '../protocol/views.ts';
import { wordFall } from './falls.ts';
import { accountOf, inEach, verbatim, type Phrase } from './phrase.ts';
import { wordError } from './refusals.ts';

/** About what a system notification shows. */
const EXCERPT_LENGTH = 240;

/** What follows the name of an agent that waits. */
export const WAITS_FOR: Record<Question['kind'], Phrase> = {
  permission: { pt: 'pede permissão', en: 'needs permission' },
  question: { pt: 'tem uma pergunta', en: 'has a question' },
  screen: { pt: 'espera você no terminal', en: 'is waiting for you in the terminal' },
};

/** The question with its options numbered as they are answered. */
export function questionText({ kind, text, options }: Question): string {
  // A CLI's own screen opens with its question, and goes on with menus and key hints.
  if (kind === 'screen') return oneLine(/^.*?\?(?=\s)/.exec(text)?.[0] ?? text, EXCERPT_LENGTH / 2);
  const numbered = options.map((option, index) => `${index + 1}) ${oneLine(option, EXCERPT_LENGTH / 4)}`);
  return [oneLine(text, EXCERPT_LENGTH), ...numbered].join(' ');
}

const LIMITS: Record<Extract<AgentNotice, { kind: 'limit' }>['limit'], Phrase> = {
  depth: {
    pt: 'A cadeia de agentes que trazem agentes já está no máximo. Se quiser mais um, crie você.',
    en: 'The chain of agents bringing agents is already at its longest. If you want one more, create it yourself.',
  },
  colleagues: {
    pt: 'Já trouxe o máximo de colegas. Dispense algum ou crie você o próximo.',
    en: 'It has already brought as many colleagues as it may. Dismiss one, or create the next yourself.',
  },
  messages: {
    pt: 'Barrei uma mensagem: eram muitas seguidas entre agentes. Veja se eles não entraram em laço.',
    en: 'I held back a message: there were too many in a row between agents. Check that they are not in a loop.',
  },
};

function wordMissingConversation({
  agent,
  searched,
  foundIn,
}: Extract<AgentNotice, { kind: 'conversation-missing' }>): Phrase {
  const here = accountOf(searched);
  const there = foundIn && accountOf(foundIn.name);
  return {
    pt: `Procurei na ${here.pt}. ${there ? `Ela está na ${there.pt}: troque a conta de ${agent.name} para trazê-la.` : `Nenhuma outra conta cadastrada a tem, e ${agent.name} começou uma nova.`}`,
    en: `I looked in the ${here.en}. ${there ? `It is in the ${there.en}: switch ${agent.name}’s account to bring it back.` : `No other registered account has it, so ${agent.name} started a new one.`}`,
  };
}

function titleAndBody(notice: AgentNotice, now: number): [title: Phrase, body: Phrase] {
  const { name } = notice.agent;
  switch (notice.kind) {
    case 'finished':
      return [{ pt: `${name} terminou`, en: `${name} finished` }, verbatim(proseOf(notice.reply, EXCERPT_LENGTH))];
    case 'waiting': {
      const { question } = notice;
      return [inEach((language) => `${name} ${WAITS_FOR[question.kind][language]}`), verbatim(questionText(question))];
    }
    case 'fallen':
      return [{ pt: `${name} caiu`, en: `${name} was cut off` }, wordFall(notice.fall, now)];
    case 'exited':
      return [{ pt: `${name} encerrou`, en: `${name} exited` }, verbatim(oneLine(notice.reason, EXCERPT_LENGTH))];
    case 'conversation-missing':
      return [
        { pt: `Não encontrei a conversa de ${name}`, en: `I could not find ${name}’s conversation` },
        wordMissingConversation(notice),
      ];
    case 'unconfirmed': {
      const text = oneLine(notice.text, EXCERPT_LENGTH / 2);
      return [
        { pt: `${name} não confirmou uma mensagem`, en: `${name} did not confirm a message` },
        {
          pt: `“${text}” pode não ter chegado. Confira no terminal e, se preciso, reenvie pelo painel.`,
          en: `“${text}” may not have arrived. Check the terminal and, if need be, send it again from the panel.`,
        },
      ];
    }
    case 'same-file':
      return [
        {
          pt: `${name} e ${notice.other} editaram o mesmo arquivo`,
          en: `${name} and ${notice.other} edited the same file`,
        },
        {
          pt: `Confira ${notice.file}: uma edição pode ter desfeito a outra.`,
          en: `Check ${notice.file}: one edit may have undone the other.`,
        },
      ];
    case 'limit':
      return [{ pt: `${name} chegou a um limite`, en: `${name} reached a limit` }, LIMITS[notice.limit]];
  }
}

/** An agent's notice as windows show it. */
export function wordNotice(notice: AgentNotice, language: Language, now = Date.now()): Notice {
  const { kind, agent } = notice;
  const [title, body] = titleAndBody(notice, now);
  return {
    id: randomUUID(),
    kind,
    projectId: agent.projectId,
    agentId: agent.id,
    title: title[language],
    body: body[language],
    ...(kind === 'conversation-missing' && notice.foundIn && { switchTo: { accountId: notice.foundIn.id } }),
  };
}

/** A background failure as windows show it. */
export function wordProblem(error: unknown, language: Language): Notice {
  const title = { pt: 'Houve um problema', en: 'Something went wrong' }[language];
  return { id: randomUUID(), kind: 'problem', projectId: null, agentId: null, title, body: wordError(error)[language] };
}
