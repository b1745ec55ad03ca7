import type { Answer, Question } from '../../agents/types.ts';
import { quoted, YES_NO } from './orders.ts';
import { accountOf, listOf, verbatim, type Phrase } from './phrase.ts';

/** A reply that is said once of all the agents it holds for. */
export type GroupReply = (names: string[]) => Phrase;

/** In a template, `%` is the names, and `(está|estão)` the forms for one agent and for several. */
function about(pt: string, en: string): GroupReply {
  return (names) => {
    const fill = (template: string, list: string): string =>
      template.replace(/\((.*?)\|(.*?)\)/g, names.length === 1 ? '$1' : '$2').replace('%', () => list);
    const who = listOf(names);
    return { pt: fill(pt, who.pt), en: fill(en, who.en) };
  };
}

/** Each says only what is true when it is said: a task behind a running turn is queued, not sent. */
export const OUTCOMES = {
  created: about('Criei %.', 'Created %.'),
  createdWithTask: about(
    'Criei %. A tarefa vai assim que (iniciar|iniciarem).',
    'Created %. The task goes out once they start.',
  ),
  recalled: about('Chamei % de volta.', 'Brought % back.'),
  woken: about('Acordei %.', 'Woke %.'),
  restarted: about('Reiniciei %.', 'Restarted %.'),
  alreadyHere: about('% já (está|estão) na tela.', '% (is|are) already on screen.'),
  dismissed: about('Dispensei %.', 'Dismissed %.'),
  alreadyStored: about('% já (está|estão) nos guardados.', '% (is|are) already stored.'),
  asleep: about('Pus % para dormir.', 'Put % to sleep.'),
  alreadyAsleep: about('% já (está|estão) dormindo.', '% (is|are) already asleep.'),
  sending: about('Enviando para %.', 'Sending to %.'),
  queuedBehindWork: about(
    'Na fila de %: vai depois do trabalho atual.',
    'Queued for %: it goes after the current work.',
  ),
  queuedBehindQuestion: about(
    'Na fila de %, que antes (espera|esperam) uma resposta sua.',
    'Queued for %, who first (needs|need) an answer from you.',
  ),
  queuedUntilStart: about(
    '% (recebe|recebem) a tarefa assim que (iniciar|iniciarem).',
    '% (gets|get) the task once started.',
  ),
  interrupted: about('Interrompi %.', 'Interrupted %.'),
  noReaction: about(
    'Passei a ordem, mas % ainda não (reagiu|reagiram). Veja o terminal.',
    'I passed it on, but % (has|have) not reacted yet. Check the terminal.',
  ),
  notWorking: about('% não (está|estão) trabalhando.', '% (is|are) not working.'),
  queueGoesOn: about('Ainda há tarefa na fila de %.', 'There is still a task queued for %.'),
  resuming: about('Mandando % continuar.', 'Telling % to continue.'),
  awaitingProvider: about('Retomo % quando o provedor voltar.', 'I will resume % when the provider is back.'),
  left: about('Só retomo % quando você mandar.', 'I will resume % only when you say so.'),
  focused: about('Foco em %.', 'Focused on %.'),
  withdrawn: about('Tirei a tarefa da fila de %.', 'Took the task off the queue of %.'),
  tooLateToWithdraw: about(
    'A tarefa já saiu da fila de %. Para parar o trabalho, mande interromper.',
    'The task has already left the queue of %. To stop the work, say to interrupt it.',
  ),
  noReplyYet: about('% ainda não (respondeu|responderam) nada.', '% (has|have) not replied yet.'),
  gone: about('% não (está|estão) mais no elenco.', '% (is|are) no longer on the roster.'),
} satisfies Record<string, GroupReply>;

export const REPLIES = {
  held: (names: string[], after: string): Phrase => ({
    pt: `Mando para ${listOf(names).pt} quando ${after} terminar.`,
    en: `I will send it to ${listOf(names).en} when ${after} finishes.`,
  }),
  nothingToFinish: (name: string): Phrase => ({
    pt: `${name} não tem nada em andamento, então não esperei.`,
    en: `${name} has nothing under way, so I did not wait.`,
  }),
  renamed: (from: string, to: string): Phrase => ({
    pt: `${from} agora se chama ${to}.`,
    en: `${from} is now called ${to}.`,
  }),
  inAccount: (name: string, account: string | null): Phrase => ({
    pt: `${name} está na ${accountOf(account).pt}.`,
    en: `${name} is in the ${accountOf(account).en}.`,
  }),
  openingProject: (name: string): Phrase => ({ pt: `Abrindo o projeto ${name}.`, en: `Opening the project ${name}.` }),
  alreadyInProject: (name: string): Phrase => ({
    pt: `Você já está no projeto ${name}.`,
    en: `You are already in the project ${name}.`,
  }),
  unknownProject: (name: string): Phrase => ({
    pt: `Não conheço o projeto ${quoted(name)}. Abra a pasta dele primeiro.`,
    en: `I do not know the project ${quoted(name)}. Open its folder first.`,
  }),
  projectsAlike: (folders: string[]): Phrase => ({
    pt: `Mais de um projeto tem esse nome: ${listOf(folders).pt}. Escolha na lista de projetos.`,
    en: `More than one project has that name: ${listOf(folders).en}. Pick from the project list.`,
  }),
  notDone: (orders: Phrase): Phrase => ({ pt: `Ficou por fazer: ${orders.pt}.`, en: `Left undone: ${orders.en}.` }),
  opened: {
    roster: { pt: 'Abri o elenco.', en: 'Opened the roster.' },
    settings: { pt: 'Abri as configurações.', en: 'Opened the settings.' },
  },
  unfocused: { pt: 'Saí do foco.', en: 'Left focus.' },
  noWindow: {
    pt: 'Nenhuma janela mostra este projeto. Abra uma com “elenco”.',
    en: 'No window shows this project. Open one with “elenco”.',
  },
  nothingToUndo: { pt: 'Não há nada para desfazer.', en: 'There is nothing to undo.' },
  cannotUndo: (order: Phrase): Phrase => ({
    pt: `Não dá para desfazer: ${order.pt}.`,
    en: `That cannot be undone: ${order.en}.`,
  }),
  nothingToCancel: { pt: 'Não há nada para cancelar.', en: 'There is nothing to cancel.' },
  help: { pt: 'Você pode dizer, por exemplo:', en: 'You can say, for example:' },
};

/** Repeats what was answered, so that a slip is seen at once. */
export function wordAnswer(name: string, question: Question, answer: Answer): Phrase {
  const choice = 'choice' in answer ? answer.choice : null;
  if (question.kind === 'permission') {
    const what = quoted(question.text);
    return choice === 'yes'
      ? { pt: `Aprovei o pedido de ${name}: ${what}.`, en: `Approved ${name}’s request: ${what}.` }
      : { pt: `Neguei o pedido de ${name}: ${what}.`, en: `Denied ${name}’s request: ${what}.` };
  }
  const text = 'text' in answer ? answer.text : (question.options[Number(choice) - 1] ?? '');
  const said = typeof choice === 'string' ? YES_NO[choice] : verbatim(text);
  return { pt: `Respondi a ${name}: ${quoted(said.pt)}.`, en: `Answered ${name}: ${quoted(said.en)}.` };
}
