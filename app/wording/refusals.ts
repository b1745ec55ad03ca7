import { Refusal, type RefusalReason } from '../../agents/refusal.ts';
import { PROVIDER_LABELS } from '../../agents/types.ts';
import { listOf, numberOf, type Phrase } from './phrase.ts';

type Wordings = { [Reason in RefusalReason as Reason['code']]: (reason: Reason) => Phrase };

const REFUSALS: Wordings = {
  'name-invalid': ({ problem, limit }) =>
    ({
      empty: {
        pt: 'O nome precisa de ao menos uma letra ou número.',
        en: 'The name needs at least one letter or digit.',
      },
      'control-characters': {
        pt: 'O nome tem quebras de linha ou caracteres invisíveis. Digite-o de novo, sem eles.',
        en: 'The name has line breaks or invisible characters. Type it again without them.',
      },
      'too-long': {
        pt: `O nome passa de ${limit} caracteres. Escolha um mais curto.`,
        en: `The name is over ${limit} characters. Pick a shorter one.`,
      },
    })[problem],
  'name-taken': ({ name }) => ({
    pt: `${name} já faz parte deste elenco. Chame esse agente ou escolha outro nome.`,
    en: `${name} is already on this roster. Call that agent or pick another name.`,
  }),
  'agent-unknown': () => ({
    pt: 'Esse agente não está mais no elenco.',
    en: 'That agent is no longer on the roster.',
  }),
  'project-unknown': () => ({
    pt: 'Esse projeto não está aberto. Abra a pasta dele primeiro.',
    en: 'That project is not open. Open its folder first.',
  }),
  'folder-missing': ({ folder }) => ({
    pt: `Não encontrei a pasta “${folder}”. Confira o caminho e se ela foi movida ou apagada.`,
    en: `I could not find the folder “${folder}”. Check the path, and whether it was moved or deleted.`,
  }),
  'provider-disabled': ({ provider }) => ({
    pt: `O ${PROVIDER_LABELS[provider]} está desligado. Ligue-o em Configurações → Provedores.`,
    en: `${PROVIDER_LABELS[provider]} is turned off. Turn it on in Settings → Providers.`,
  }),
  'provider-missing': ({ provider, searched, npmPackage }) => {
    const [label, install, folders] = [PROVIDER_LABELS[provider], `npm install -g ${npmPackage}`, searched.join(', ')];
    return {
      pt: `Não encontrei o ${label}. Instale em Configurações → Provedores ou com “${install}”.\n${folders ? `Procurei em: ${folders}` : 'O PATH está vazio.'}`,
      en: `I could not find ${label}. Install it in Settings → Providers or with “${install}”.\n${folders ? `I looked in: ${folders}` : 'PATH is empty.'}`,
    };
  },
  'account-unknown': () => ({
    pt: 'Essa conta não está cadastrada. Veja as contas nas Configurações.',
    en: 'That account is not registered. See the accounts in Settings.',
  }),
  'account-taken': ({ name }) => ({
    pt: `Esse CLI já tem uma conta chamada “${name}”. Escolha outro nome.`,
    en: `That CLI already has an account named “${name}”. Pick another name.`,
  }),
  'account-in-use': ({ name, agents }) => ({
    pt: `A conta “${name}” está em uso por ${listOf(agents).pt}. Antes, troque a conta de quem a usa ou esqueça esses agentes.`,
    en: `The “${name}” account is in use by ${listOf(agents).en}. First move them to another account, or forget them.`,
  }),
  'account-of-other-provider': ({ name, provider }) => ({
    pt: `A conta “${name}” é do ${PROVIDER_LABELS[provider]} e só serve para agentes dele.`,
    en: `The “${name}” account belongs to ${PROVIDER_LABELS[provider]} and works only for its agents.`,
  }),
  'too-many-agents': ({ limit }) => ({
    pt: `Isso passaria do limite de agentes ativos (${limit}). Dispense alguém, ponha alguém para dormir ou aumente o limite em Configurações → Agentes.`,
    en: `That would go over the limit of live agents (${limit}). Dismiss someone, put someone to sleep, or raise the limit in Settings → Agents.`,
  }),
  'prompt-empty': () => ({
    pt: 'A mensagem está vazia. Diga o que o agente deve fazer.',
    en: 'The message is empty. Say what the agent should do.',
  }),
  'prompt-too-long': ({ limit }) => ({
    pt: `O texto passa de ${numberOf(limit).pt} caracteres. Salve-o num arquivo e peça ao agente que o leia.`,
    en: `The text is over ${numberOf(limit).en} characters. Save it to a file and ask the agent to read it.`,
  }),
  'prompt-in-flight': () => ({
    pt: 'Essa mensagem já saiu da fila. Para parar o trabalho, interrompa o agente.',
    en: 'That message has already left the queue. To stop the work, interrupt the agent.',
  }),
  'queue-full': ({ name, limit }) => ({
    pt: `${name} já tem ${limit} mensagens na fila. Espere a fila andar ou cancele alguma.`,
    en: `${name} already has ${limit} queued messages. Wait for the queue to move, or cancel some.`,
  }),
  'not-stored': ({ name }) => ({
    pt: `${name} está na tela. Dispense antes de esquecer.`,
    en: `${name} is on screen. Dismiss before forgetting.`,
  }),
  'not-running': ({ name }) => ({
    pt: `${name} não está rodando. Chame de volta primeiro.`,
    en: `${name} is not running. Call them back first.`,
  }),
  'not-working': ({ name }) => ({
    pt: `${name} não está trabalhando: não há o que interromper.`,
    en: `${name} is not working, so there is nothing to interrupt.`,
  }),
  'not-waiting': ({ name }) => ({
    pt: `${name} não está esperando resposta.`,
    en: `${name} is not waiting for an answer.`,
  }),
  'not-fallen': ({ name }) => ({
    pt: `${name} não caiu: não há o que retomar.`,
    en: `${name} was not cut off, so there is nothing to resume.`,
  }),
  busy: ({ name }) => ({
    pt: `${name} está no meio de uma tarefa. Espere terminar ou interrompa antes.`,
    en: `${name} is in the middle of a task. Wait for it to end, or interrupt it first.`,
  }),
  'question-changed': ({ name }) => ({
    pt: `A pergunta de ${name} mudou, então não respondi. Veja a nova e responda de novo.`,
    en: `${name}’s question changed, so I did not answer. Read the new one and answer again.`,
  }),
  'answer-in-terminal': ({ name }) => ({
    pt: `${name} está numa tela do próprio CLI, que só se responde no terminal.`,
    en: `${name} is on one of the CLI’s own screens, which can be answered only in the terminal.`,
  }),
  'answer-unfit': ({ name }) => ({
    pt: `Essa resposta não serve para ${name}. Uma permissão pede sim ou não; uma pergunta, o número de uma das opções ou um texto.`,
    en: `That answer does not fit ${name}’s question. A permission takes yes or no; a question takes the number of one of its options, or text.`,
  }),
  'not-a-repository': ({ folder }) => ({
    pt: `“${folder}” não é um repositório git com ao menos um commit. Faça o primeiro commit ou crie o agente sem isolamento.`,
    en: `“${folder}” is not a git repository with at least one commit. Make the first commit, or create the agent without isolation.`,
  }),
  'git-failed': ({ detail }) => ({ pt: `O git falhou: ${detail}`, en: `git failed: ${detail}` }),
  'database-newer': ({ file, version }) => ({
    pt: `O banco de dados ${file} é de um Elenco mais novo (esquema ${version}) e ficou intacto. Atualize o Elenco.`,
    en: `The database ${file} is from a newer Elenco (schema ${version}) and was left untouched. Update Elenco.`,
  }),
  'database-damaged': ({ setAside, backup }) => ({
    pt: `O banco de dados estava corrompido e foi guardado em ${setAside}. ${backup ? `Há uma cópia de segurança em ${backup}.` : 'Não há cópia de segurança: o elenco recomeça vazio.'}`,
    en: `The database was damaged and has been set aside as ${setAside}. ${backup ? `There is a backup at ${backup}.` : 'There is no backup, so the roster starts empty.'}`,
  }),
};

/** Names the cause and what to do. Details that are not worth reading aloud come after the first line. */
export function wordRefusal(reason: RefusalReason): Phrase {
  return (REFUSALS[reason.code] as (reason: RefusalReason) => Phrase)(reason);
}

/** Words anything that an operation threw. */
export function wordError(error: unknown): Phrase {
  if (error instanceof Refusal) return wordRefusal(error.reason);
  const detail = error instanceof Error ? error.message : String(error);
  if (/ENOSPC|disk is full/.test(detail)) {
    return {
      pt: 'O disco está cheio e não consegui gravar. Libere espaço e tente de novo.',
      en: 'The disk is full and I could not save. Free some space and try again.',
    };
  }
  return { pt: `Algo falhou: ${detail}`, en: `Something failed: ${detail}` };
}
