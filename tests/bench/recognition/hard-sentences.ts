// Sentences in which one slip of the ear does harm. {a} and {b} are agents at work, {stored} is dismissed, {fallen} was
// cut by the API, {waiting} has asked something, and {absent} is a name that is not on the roster.

const lines = (text: string) => text.trim().split(/\s*[\n|]\s*/);

export const HARD_SENTENCES = {
  pt: lines(`
    abre um agente | sobe três agentes | cria dois agentes | sobe um Codex | abre dois Claude | cria um Grok
    abre um opencode | cria um agente chamado {absent} | sobe o {absent} | sobe o {stored} e mais dois
    sobe dois, não, quatro agentes | abre mais um agente, por favor | cria cinco agentes
    chama o {stored} de volta | traz o {stored} de volta | acorda o {stored} | abre o {stored} | chama o {stored}
    fecha o {a} | dispensa o {a} | encerra o {a} | fecha o {a} e o {b} | dispensa todo mundo menos o {a}
    pode fechar o {a} | fecha o {absent} | dispensa o {absent} | para o {absent}
    manda o {a} rodar os testes | {a}, revisa o código | pede pro {a} corrigir o erro | fala pro {a} fechar o {b}
    manda o {a} testar e fecha o {b} | diz pra todo mundo salvar o trabalho
    para o {a} | {a}, para | interrompe o {a} | põe o {a} pra dormir | bota o {a} pra dormir
    manda o {fallen} continuar | retoma o {fallen} | retoma o {fallen} quando o Claude voltar | deixa o {fallen} quieto
    aprova o {waiting} | nega o {waiting} | aprova | nega | opção dois | sim | não
    foco no {a} | foca no {a} | desfoca | desfaz | cancela | o que o {a} tá fazendo? | quem tá me esperando?
    quem trabalhou no pagamento? | mostra o elenco | abre as configurações | esquece o {a}
    não fecha o {a} | não aprova o {waiting} | fecha a porta | sobe o Docker | o {a} fechou o arquivo ontem
    a prova foi difícil | que horas são? | a gente se fala depois | vou pegar um café
  `),
  en: lines(`
    open an agent | spin up three agents | create two agents | start a Codex | open two Claude agents
    open two Grok agents | start an opencode agent | create an agent called {absent} | start two, no, four agents
    open one more agent, please | bring {stored} back | wake up {stored} | open {stored} | call {stored} back
    close {a} | dismiss {a} | shut down {a} | close {a} and {b} | dismiss everyone except {a} | kill {a}
    close {absent} | dismiss {absent} | stop {absent}
    tell {a} to run the tests | {a}, review the code | ask {a} to fix the error | tell {a} to close {b}
    tell everyone to commit | stop {a} | {a}, stop | interrupt {a} | put {a} to sleep
    tell {fallen} to continue | resume {fallen} | resume {fallen} when Claude is back | leave {fallen} alone
    approve {waiting} | deny {waiting} | approve | deny | option two | yes | no
    focus on {a} | unfocus | undo | cancel | what is {a} doing? | who is waiting for me? | who worked on payments?
    show the roster | open the settings | forget {a}
    don't close {a} | do not approve {waiting} | close the door | start Docker | {a} closed the file yesterday
    what time is it? | I will get a coffee
  `),
};
