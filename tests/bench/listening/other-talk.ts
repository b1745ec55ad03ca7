/** What a microphone at a desk overhears. None of it is said to the app. */
export const OTHER_TALK = [
  // Words that sound like the wake phrase, some with a real command after them.
  'Helena, fecha a porta quando sair.',
  'Helena, manda o Hermes rodar os testes.',
  'É lento demais esse servidor de homologação.',
  'Ele nunca responde as mensagens de manhã.',
  'Ele encontrou o erro ontem à noite.',
  'Elétrico ou a gasolina, tanto faz.',
  'Eu lembro que a gente falou disso na reunião.',
  'Excelente, pode fechar o chamado.',
  'Silêncio, por favor, estou numa ligação.',
  'Flamengo ganhou de três a zero.',
  'E nem com reza esse teste passa.',
  'Lenço de papel fica na segunda gaveta.',
  // The wake phrase, but not as an address.
  'O elenco do filme é muito bom.',
  'Gostei do elenco, mas o roteiro é fraco.',
  'Eu uso o Elenco pra abrir três agentes de uma vez.',
  // Commands without the wake phrase.
  'Fecha o Hermes.',
  'Sobe três agentes.',
  'Dispensa todo mundo.',
  'Sim, pode aprovar.',
  'Sim.',
  'Atlas, apaga a pasta inteira.',
  // A working day.
  'Bom dia, pessoal, vamos começar pela revisão de ontem.',
  'Alguém viu o meu carregador?',
  'A entrega ficou pra sexta-feira, se o cliente concordar.',
  'Vou almoçar e volto lá pelas duas.',
  'Não, não era isso que eu queria dizer.',
  'Você consegue compartilhar a tela de novo?',
  'O banco de dados caiu duas vezes essa semana.',
  'Tá bom, obrigado, tchau.',
  'A previsão é de chuva forte no fim da tarde.',
];

/** Each is said after the wake phrase. The empty one is the phrase alone. */
export const WAKING_COMMANDS = [
  'sobe dois agentes.',
  'para o Atlas.',
  'quem está me esperando?',
  'avisa o Hermes que a reunião mudou.',
  'abre as configurações.',
  '',
];
