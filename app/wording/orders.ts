import { PROVIDER_LABELS, type AgentState } from '../../agents/types.ts';
import { oneLine } from '../../agents/work/text.ts';
import type { Intent } from '../../intents/types.ts';
import { accountOf, inEach, joined, listOf, verbatim, type Phrase } from './phrase.ts';

const QUOTE_LENGTH = 120;

export const quoted = (text: string, limit = QUOTE_LENGTH): string => `“${oneLine(text, limit)}”`;

const VERBS = {
  summon: { pt: 'Chamar', en: 'Call' },
  dismiss: { pt: 'Dispensar', en: 'Dismiss' },
  interrupt: { pt: 'Interromper', en: 'Interrupt' },
  sleep: { pt: 'Pôr para dormir', en: 'Put to sleep' },
  leave: { pt: 'Parar de retomar', en: 'Stop resuming' },
  focus: { pt: 'Focar em', en: 'Focus on' },
  recap: { pt: 'Ver a última resposta de', en: 'Show the last reply of' },
} satisfies Partial<Record<Intent['type'], Phrase>>;

const ALONE = {
  unfocus: { pt: 'Sair do foco', en: 'Leave focus' },
  undo: { pt: 'Desfazer', en: 'Undo' },
  cancel: { pt: 'Cancelar', en: 'Cancel' },
  next: { pt: 'Ir ao próximo agente', en: 'Go to the next agent' },
  help: { pt: 'Mostrar exemplos', en: 'Show examples' },
} satisfies Partial<Record<Intent['type'], Phrase>>;

/** What follows "quem", "ninguém", "who" or "nobody". */
export const WHO_IS: Record<AgentState, Phrase> = {
  starting: { pt: 'está iniciando', en: 'is starting' },
  ready: { pt: 'está livre', en: 'is ready' },
  working: { pt: 'está trabalhando', en: 'is working' },
  waiting: { pt: 'espera você', en: 'is waiting for you' },
  fallen: { pt: 'caiu', en: 'was cut off' },
  exited: { pt: 'encerrou', en: 'exited' },
  sleeping: { pt: 'está dormindo', en: 'is asleep' },
  stored: { pt: 'está nos guardados', en: 'is stored' },
};

function wordCreation({
  count,
  provider,
  names = [],
  task,
  account,
  isolated,
}: Extract<Intent, { type: 'create' }>): Phrase {
  const cli = provider ? ` ${PROVIDER_LABELS[provider]}` : '';
  const plural = count === 1 ? '' : 's';
  return joined(
    [
      { pt: `Criar ${count} agente${plural}${cli}`, en: `Create ${count}${cli} agent${plural}` },
      ...(names.length > 0 ? [inEach((language) => ` (${listOf(names)[language]})`)] : []),
      ...(account ? [{ pt: ` na ${accountOf(account).pt}`, en: ` in the ${accountOf(account).en}` }] : []),
      ...(isolated ? [{ pt: ', com isolamento', en: ', isolated' }] : []),
      ...(task ? [verbatim(`: ${quoted(task)}`)] : []),
    ],
    '',
  );
}

function wordOrder(intent: Intent): Phrase {
  const who = listOf(('agents' in intent && intent.agents) || []);
  switch (intent.type) {
    case 'create':
      return wordCreation(intent);
    case 'send': {
      const { after, text } = intent;
      return {
        pt: `Mandar para ${who.pt}${after ? `, quando ${after} terminar` : ''}: ${quoted(text)}`,
        en: `Send to ${who.en}${after ? `, when ${after} finishes` : ''}: ${quoted(text)}`,
      };
    }
    case 'resume':
      return intent.when
        ? { pt: `Retomar ${who.pt} quando o provedor voltar`, en: `Resume ${who.en} when the provider is back` }
        : { pt: `Retomar ${who.pt}`, en: `Resume ${who.en}` };
    case 'answer': {
      const { choice } = intent;
      const answer = typeof choice === 'number' ? { pt: `opção ${choice}`, en: `option ${choice}` } : YES_NO[choice];
      return { pt: `Responder a ${who.pt}: ${answer.pt}`, en: `Answer ${who.en}: ${answer.en}` };
    }
    case 'reply':
      return { pt: `Responder a ${who.pt}: ${quoted(intent.text)}`, en: `Answer ${who.en}: ${quoted(intent.text)}` };
    case 'status':
      if (intent.agents?.length) return { pt: `Ver a situação de ${who.pt}`, en: `Show the status of ${who.en}` };
      return intent.filter
        ? { pt: `Ver quem ${WHO_IS[intent.filter].pt}`, en: `Show who ${WHO_IS[intent.filter].en}` }
        : { pt: 'Ver a situação de todos', en: 'Show everyone’s status' };
    case 'search':
      return { pt: `Buscar ${quoted(intent.query)}`, en: `Search for ${quoted(intent.query)}` };
    case 'open':
      return intent.panel === 'roster'
        ? { pt: 'Abrir o elenco', en: 'Open the roster' }
        : { pt: 'Abrir as configurações', en: 'Open the settings' };
    case 'rename':
      return { pt: `Renomear ${who.pt} para ${intent.name}`, en: `Rename ${who.en} to ${intent.name}` };
    case 'account': {
      const account = accountOf(intent.account);
      return { pt: `Passar ${who.pt} para a ${account.pt}`, en: `Move ${who.en} to the ${account.en}` };
    }
    case 'project':
      return { pt: `Abrir o projeto ${intent.project}`, en: `Open the project ${intent.project}` };
    case 'clarify':
      return wordClarification(intent.candidates);
    case 'unfocus':
    case 'undo':
    case 'cancel':
    case 'next':
    case 'help':
      return ALONE[intent.type];
    default:
      return joined([VERBS[intent.type], who]);
  }
}

export const YES_NO: Record<'yes' | 'no', Phrase> = { yes: { pt: 'Sim', en: 'Yes' }, no: { pt: 'Não', en: 'No' } };

export function wordClarification(candidates: string[]): Phrase {
  if (candidates.length === 0) return { pt: 'Qual agente?', en: 'Which agent?' };
  const either = listOf(candidates, 'disjunction');
  if (candidates.length === 1) return { pt: `Você quis dizer ${either.pt}?`, en: `Did you mean ${either.en}?` };
  return { pt: `Qual agente: ${either.pt}?`, en: `Which agent: ${either.en}?` };
}

/** What was understood, before anything is done about it. */
export function wordOrders(intents: readonly Intent[]): Phrase {
  return joined(intents.map(wordOrder), ' · ');
}
