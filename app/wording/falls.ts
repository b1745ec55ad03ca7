import type { Fall, FallCause } from '../../agents/types.ts';
import { durationOf, joined, type Phrase } from './phrase.ts';

const CAUSES: Record<FallCause, Phrase> = {
  server: { pt: 'A API falhou no meio da resposta.', en: 'The API failed in the middle of the reply.' },
  'rate-limit': { pt: 'A API recusou por excesso de pedidos.', en: 'The API refused for too many requests.' },
  'usage-limit': { pt: 'A conta atingiu o limite de uso.', en: 'The account reached its usage limit.' },
  credentials: {
    pt: 'A API recusou as credenciais: faça login de novo no terminal.',
    en: 'The API rejected the credentials: log in again in the terminal.',
  },
  billing: {
    pt: 'A conta está sem crédito: acerte a cobrança ou troque de conta.',
    en: 'The account is out of credit: settle the billing or switch accounts.',
  },
  context: {
    pt: 'O contexto lotou: compacte ou limpe a conversa no terminal.',
    en: 'The context is full: compact or clear the conversation in the terminal.',
  },
  request: {
    pt: 'A API recusou o pedido: veja o erro no terminal.',
    en: 'The API rejected the request: see the error in the terminal.',
  },
};

function wordNextStep({ next }: Fall, now: number): Phrase {
  if (next.step === 'user') return { pt: 'Só retomo quando você mandar.', en: 'I will resume only when you say so.' };
  const wait = durationOf(next.at - now);
  return next.step === 'resume'
    ? { pt: `Retomo em ${wait}.`, en: `I will resume in ${wait}.` }
    : {
        pt: `Retomo quando o provedor voltar; confiro em ${wait}.`,
        en: `I will resume when the provider is back; next check in ${wait}.`,
      };
}

/** Why an agent fell, and what happens next. */
export function wordFall(fall: Fall, now: number): Phrase {
  return joined([CAUSES[fall.cause], wordNextStep(fall, now)]);
}
