import type { Phrasebook } from './types.ts';

export const PORTUGUESE: Phrasebook = {
  sentences: [
    [9, '<open> <create> <crew> <close>'],
    [2, '<open> <create> <crew> (chamado|chamado|chamada|com o nome [de]) ({myth}|{any}) <close>'],
    [3, '<open> <create> <crew> <for> <to-do>'],
    [1.5, '<open> (sobe|abre|cria) (o|a) ({myth}|{name}) (<close> | e mais {count} [agentes])'],
    [1.5, '<open> (quero|preciso de|me dá|bota|chama) (mais {count} [<kind>] | <crew>)'],
    [1, '<create> ({count} | um) [<kind>] (não|não|quer dizer|aliás|ou melhor) <crew>'],

    [0.5, '<create> <crew> [não] <retract>'],

    [7, '<open> (chama|chama|traz|traz|chame|traga) (<agents> de volta | de volta <agents> | <agents>) <close>'],
    [4, '<open> (acorda|acorda|acorda|abre|abre|reabre|desperta|recupera|resgata|volta com) <agents> <close>'],
    [1, '<open> (invoca|convoca|busca|puxa|reativa|restaura|ressuscita|sobe) <agents> <close>'],
    [0.5, 'quero <agents> de volta | (bota|põe) <agents> de volta [na tela]'],

    [9, '<open> (fecha|fecha|fecha|feche|dispensa|dispensa|encerra) (<agents> | <agents> | <agents> | <all>) <close>'],
    [
      1.5,
      '<open> ((mata|derruba|desliga|guarda|finaliza|remove|arquiva) <agents> | manda <agents> embora | tira <agents> da tela)',
    ],

    [4, '[já] pode (fechar|fechar|dispensar|parar|chamar|acordar|aprovar|encerrar|retomar|interromper) <agents>'],

    [0.5, 'não preciso mais <of> [pode (fechar|dispensar) (ele|ela)]'],

    [8, '<open> (manda|manda|manda|mande) (<agents> | <agents> | <agents> | <all>) <to-do>'],
    [6, '<open> (pede|pede|fala|diz|peça) <to> [<for>] <to-do>'],
    [2, '<open> ((fala|diz) <to> | avisa (<agents>|<all>)) que <text>'],
    [1, '<open> ((põe|bota|coloca|chama) <agents> <for> <to-do> | pergunta <to> se <text>)'],
    [7, '{name} [[não | por favor | agora]] {do} <object>'],

    [5, '<open> (para|para|para|pare|interrompe|interrompe|pausa|segura) (<agents> | <agents> | <all>) <close>'],
    [2, '{name} [pode] (para [aí]|parar|continua|continuar|sim|não) | manda <agents> parar'],
    [1, '{name} (vai dormir | acorda | volta | tenta de novo) | (cancela|aborta|adormece|reinicia) <agents>'],
    [3, '<open> ((põe|bota|coloca|manda) <agents> (<for> dormir | <for> dormir | dormir) | hiberna <agents>) <close>'],
    [3, '<open> (retoma|retoma|continua) <agents> [quando (o <cli> | a API | o provedor) voltar]'],
    [1.5, '<open> manda <agents> continuar [de onde parou]'],
    [2, 'deixa <agents> (quieto|quieto|quieta|em paz|<for> lá|parado|como (tá|está))'],
    [3, '<open> (aprova|aprova|aprova|nega|nega|autoriza|recusa|rejeita|libera) [o pedido <of> | <agents> | <agents>]'],
    [2, '[escolhe [a] | vai na] ((opção|opção|número) {count} | (primeira|segunda|terceira) opção) [<to>]'],
    [3, 'sim | sim | não | não | (responde|diz) [que] (sim|não) [<to>] | pode [aprovar] | aprovado'],
    [0.5, 'sim (aprova | pode aprovar | autoriza) | não (nega | recusa | pode negar)'],
    [1.5, 'desfaz | desfaz | cancela | próximo | ajuda'],
    [0.1, 'o que eu posso dizer'],
    [4, '<open> ((foca|foco|foca|zoom|dá [um] zoom) (no|na) {name} | [me] mostra <agents> | vai <to>) <close>'],
    [1.5, 'desfoca | (tira o|sai do) foco | volta <for> [a] visão geral'],

    [3, '(o que <agents> <is> fazendo | como (<is>|<is>|anda|vai) <agents> | [qual [é] o] status <of>) [agora]'],
    [1, '<agents> (já (terminou|acabou) | [ainda] <is> trabalhando) | o que <agents> respondeu'],
    [
      2.5,
      '(quem|quem|tem alguém) <is> (me esperando|trabalhando|livre|parado) | quem precisa de mim | status | quem (caiu|terminou)',
    ],
    [3, '(quem|quem|qual agente) (trabalhou|mexeu|cuidou|<is> cuidando|fez) <about> <object>'],
    [2.5, '<open> (mostra|abre|me mostra) (o elenco | as configurações | os ajustes | a lista de agentes)'],
    [0.5, 'esquece <agents> | renomeia <agents> <for> {any}'],

    // What must do nothing has to be heard as well as what must act.
    [
      5,
      'não (fecha|dispensa|encerra|para|interrompe|aprova|chama|acorda|manda|abre|precisa <verb-ar>) <agents> [ainda]',
    ],
    [1.5, '(se|quando) <text> (fecha|dispensa|para|chama|aprova) <agents>'],
    [
      1.5,
      '(fecha|dispensa|para|chama) <agents> (não | [ah] não <retract> | <retract> | quando <text> | depois | amanhã)',
    ],
    [2, '(fecha|dispensa|para|chama|acorda) <agents> (não [melhor]|quer dizer|aliás|ou melhor|digo) <agents>'],
    [3, '[acho que] <agents> {any} <text>'],
    [2, '(fecha|abre|sobe|chama|para) (o|a) ({any} | {any} | {term} | {thing}) [<text>]'],
    [8, '<text>'],
  ],

  phrases: {
    open: '[[[por favor | agora | então | e]]]',
    close: '[[por favor | aí | agora | <for> mim | de novo | e <second> | e <second> | e depois <second>]]',
    second: '(fecha|dispensa|chama|traz|acorda|para|abre|aprova) <agent> | foca (no|na) {name} | (sobe|abre) <crew>',
    create:
      'abre | abre | sobe | sobe | cria | cria | abra | crie | inicia | adiciona | pode (abrir|subir|criar) | levanta',
    crew: '[[mais]] ({count} <kind> | um <kind> | um [novo] agente [novo] | outro agente)',
    kind: '(agente|agentes|agentes) [[novos | isolados | [do] <cli>]] | <cli>',
    cli: 'Claude | Claude Code | Codex | Codex | Grok | opencode | open code',
    agent: '(o|o|a) {name}',
    agents: '<agent> | <agent> | <agent> | <agent> | <agent> | <agent> | <agent> e <agent> | <pronoun>',
    pronoun: 'ele | ela | ele | ela | (esse|essa) [aí]',
    all: '(todo mundo | todos [os agentes]) [menos <agent>]',
    to: '(pro|pra|para o|para a) {name} | <for> (ele|ela|todo mundo) | (pro|pra|para o|para a) {name}',
    of: '(do|da) {name}',
    for: 'pra | para',
    is: 'tá | está',
    about: 'no | na | nos | do | da | com o | com a',
    'verb-ar': 'fechar | dispensar | parar | chamar | aprovar',
    retract: 'deixa <for> lá | esquece | espera | cancela | melhor não',
    'to-do': '[[[não]]] {to-do} <object> [[e {to-do} <object> | e <second>]]',
    object: '[<article> | <article> | <article>] <noun> [<link> <noun> [[<text>]]]',
    article: 'o | o | o | a | a | os | as | um | uma | esse',
    link: 'do | do | da | de | de | no | na | dos | <for> [o|a] | com | em | e',
    noun: '{term} | {thing} | {any} [{any}]',
    text: '<word> <word> [<word> <word> [<word> <word>]]',
    word: '{any} | {any} | {any} | {any} | {any} | (<article>|<link>) <noun>',
  },

  words: {
    count: 'dois três um quatro cinco 2 3 1 4 5 duas uma seis sete oito nove dez',
    'to-do': `
      rodar revisar corrigir testar fazer atualizar criar escrever ver olhar commitar refatorar investigar adicionar
      arrumar verificar subir abrir usar limpar implementar remover documentar resolver conferir gerar ajustar migrar
      analisar checar consertar apagar explicar configurar otimizar validar terminar trocar reverter compilar instalar
      traduzir renomear mexer salvar publicar formatar fechar
    `,
    do: `
      roda revisa corrige testa faz atualiza cria escreve vê olha commita refatora investiga adiciona arruma verifica
      sobe abre usa limpa implementa remove documenta resolve confere gera ajusta migra analisa checa conserta apaga
      explica configura otimiza valida termina troca reverte compila instala traduz renomeia mexe salva dá descobre
    `,
    thing: `
      testes código teste erro banco documentação tela arquivo dependências servidor migração projeto função página
      erros produção pagamento dados tabela versão módulo relatório autenticação validação cadastro usuário rota
      cobertura alterações mudanças conflito conflitos ambiente configuração formulário botão comentários tipos
      homologação serviço busca senha cliente clientes usuários pedidos integração desempenho performance memória
      vazamento segurança permissões variáveis biblioteca pacote componente interface classe método índice consulta
      fila notificações mensagens arquivos pasta imagens exportação importação paginação cálculo fluxo ajuda exemplos
      unitários aplicativo sistema histórico resultado plano tradução acessibilidade compilação alerta métricas
    `,
  },
};
