import { AGENT_STATES, type Agent, type AgentState } from '../../agents/types.ts';
import { proseOf } from '../../agents/work/prose.ts';
import { oneLine } from '../../agents/work/text.ts';
import { wordFall } from './falls.ts';
import { questionText, WAITS_FOR } from './notices.ts';
import { quoted, WHO_IS } from './orders.ts';
import { durationOf, inEach, joined, listOf, type Phrase } from './phrase.ts';

const RECAP_LENGTH = 600;
/** More agents than this are listed by name, without what each is doing. */
const DETAILED = 5;
const URGENT_FIRST: AgentState[] = ['waiting', 'fallen', 'working'];

const HEADINGS: Record<AgentState, Phrase> = {
  waiting: { pt: 'Esperando você', en: 'Waiting for you' },
  fallen: { pt: 'Em queda', en: 'Cut off' },
  working: { pt: 'Trabalhando', en: 'Working' },
  starting: { pt: 'Iniciando', en: 'Starting' },
  ready: { pt: 'Livres', en: 'Ready' },
  exited: { pt: 'Encerrados', en: 'Exited' },
  sleeping: { pt: 'Dormindo', en: 'Asleep' },
  stored: { pt: 'Guardados', en: 'Stored' },
};

export const NOBODY_ON_SCREEN: Phrase = { pt: 'Não há ninguém na tela.', en: 'Nobody is on screen.' };

function wordState(agent: Agent, now: number): Phrase {
  const { name, state, question, fall, exitReason } = agent;
  // `lastTask` may be one that is still in the queue.
  const task = state === 'working' && agent.queue.length === 0 ? (agent.lastTask ?? agent.subject) : agent.subject;
  if (question) {
    // With no full stop, the next agent's line would read as part of this one's command.
    const asked = questionText(question).replace(/(?<![.?!…])$/, '.');
    return inEach((language) => `${name} ${WAITS_FOR[question.kind][language]}: ${asked}`);
  }
  if (state === 'working') {
    const [time, on] = [durationOf(now - agent.since), task ? `: ${quoted(task)}` : ''];
    return {
      pt: `${name} está trabalhando há ${time}${on}.${agent.retrying ? ' A API falhou e o CLI está tentando de novo.' : ''}`,
      en: `${name} has been working for ${time}${on}.${agent.retrying ? ' The API failed and the CLI is retrying.' : ''}`,
    };
  }
  const is = inEach((language) => `${name} ${WHO_IS[state][language]}${exitReason ? `: ${quoted(exitReason)}` : ''}.`);
  if (fall) return joined([is, wordFall(fall, now)]);
  return task && !exitReason ? joined([is, { pt: `Assunto: ${quoted(task)}.`, en: `Subject: ${quoted(task)}.` }]) : is;
}

function wordAgent(agent: Agent, now: number): Phrase {
  const { length } = agent.queue;
  const queued = length > 0 ? [{ pt: `Na fila: ${length}.`, en: `Queued: ${length}.` }] : [];
  return joined([wordState(agent, now), ...queued]);
}

/** Names by state, those who need the user first. */
export function wordOverview(agents: Agent[]): Phrase {
  const groups = [...new Set([...URGENT_FIRST, ...AGENT_STATES])].flatMap((state) => {
    const names = agents.filter((agent) => agent.state === state).map(({ name }) => name);
    return names.length > 0 ? [inEach((language) => `${HEADINGS[state][language]}: ${listOf(names)[language]}.`)] : [];
  });
  return groups.length > 0 ? joined(groups) : { pt: 'O elenco está vazio.', en: 'The roster is empty.' };
}

export function wordStatus(agents: Agent[], now: number): Phrase {
  return agents.length > DETAILED ? wordOverview(agents) : joined(agents.map((agent) => wordAgent(agent, now)));
}

export function wordNobody(state: AgentState): Phrase {
  return { pt: `Ninguém ${WHO_IS[state].pt}.`, en: `Nobody ${WHO_IS[state].en}.` };
}

export function wordRecap({ name, state }: Agent, reply: string): Phrase {
  const text = `“${proseOf(reply, RECAP_LENGTH)}”`;
  return state === 'working'
    ? {
        pt: `${name} ainda está trabalhando. Antes, respondeu: ${text}`,
        en: `${name} is still working. Before that, replied: ${text}`,
      }
    : { pt: `${name} respondeu: ${text}`, en: `${name} replied: ${text}` };
}

export function wordSearch(query: string, hits: { name: string; excerpt: string }[]): Phrase {
  const sought = quoted(query);
  if (hits.length === 0)
    return { pt: `Não achei ${sought} no trabalho de ninguém.`, en: `I found ${sought} in nobody’s work.` };
  const who = listOf(hits.map(({ name }) => name));
  const excerpts = hits.slice(0, DETAILED).map(({ name, excerpt }) => `\n${name}: ${oneLine(excerpt, RECAP_LENGTH)}`);
  return {
    pt: `Achei ${sought} no trabalho de ${who.pt}.${excerpts.join('')}`,
    en: `I found ${sought} in the work of ${who.en}.${excerpts.join('')}`,
  };
}
