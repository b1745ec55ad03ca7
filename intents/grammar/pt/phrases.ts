import { ordinals, PROVIDER } from '../shared.ts';
import type { Grammar } from '../types.ts';
import { verbs } from './lexicon.ts';

/** How sentences are held together: what is skipped, what joins orders and what takes them back. */
const TALK = {
  courtesy: `
      por (favor|favorzinho|gentileza|obséquio) | (faz|faça|fazendo) [o|um|esse] favor | pfv | pf | pfvr | plz | please
    | porfa | porfavor | se (puder|possível|der) | (se|quando) [você] puder | (pra|para|por) (mim|nós|a gente)
    | na moral`,
  filler: `
      <courtesy> | aí | ae | aê | lá | ali | aqui | agora | agorinha | já | logo | então | só | também | tb | tbm | mesmo
    | tipo [assim] | assim | né | hein | viu | tá [bom|bem|certo|ligado] | ok | okay | beleza | blz | bom | bem | certo
    | pronto | ótimo | perfeito | show | legal | boa | massa | fechou | enfim | sim | ah | eh | =é | ahn | hã | hum
    | hmm | hm | uhm | ãh | ó | ô | oh | opa | oi | olá | ei | alô | eita | ih | putz | poxa | pô | nossa | vixe | oxe | oxente
    | uai | sô | bah | tchê | égua | visse | mano | cara | véi | velho | bicho | brother | parceiro | chefe | amigo | rapaz
    | meu [filho|amigo|querido|rei|caro|deus] | querido | gente | galera | pessoal | porra | caramba | elenco
    | olha [só] | escuta | vem cá | [é] o seguinte | seguinte | faz [o seguinte|assim] , | bom dia | boa (tarde|noite)
    | tudo bem | [muito] (obrigado|obrigada|brigado|brigada) | valeu | vlw | rapidinho | rapidão | rápido | ligeiro
    | depressa | urgente | imediatamente | de uma vez | de novo | novamente | outra vez | por (enquanto|hoje|ora|agora)
    | um (pouco|pouquinho|minuto|minutinho|instante|segundo|momento) | pelo amor de deus | sem dó | vai , | , vai | anda ,
    | primeiro | por (fim|último) | na (verdade|real) | aliás | pode ser | quando der`,
  lead: `
      [será que] [você|vc|cê|tu] (pode|podes|poderia|podia|consegue|conseguiria|tem como|teria como|dá pra|dá para|daria pra)
    | [eu] (quero|queria|preciso|precisava|gostaria [de]|vou querer|vou precisar) [que [você|vc|cê|tu]] | [eu] acho que
    | (vamos|vamo|bora|simbora) | vai &#Infinitive | vai lá e | (tenta|tente|aproveita e|aproveita pra|aproveite e|trata de)
    | (faz|faça) o favor de | favor | (é|seria) (pra|bom|melhor) | melhor | [tá na|é] hora de | que tal | você | vc | cê | tu
    | não (esquece|esqueça) de | [a gente] (precisa|tem que) | precisamos | me | dá (uma|um) (força|mão|ajuda) e`,
  not: 'não | num | nunca | jamais | nem | nada de | sem | evita | evite | (para|pare) de | ninguém',
  opening: `[<then>] [<lead> @asked [<lead>] [<lead>]] [<not> !, [<lead>] [<lead>] [vai|vá] @negated]`,
  and: 'e | mais | junto com | e também',
  so: 'então | por isso | daí',
  then: `[e|mas] (depois [disso]|em seguida|daí|aí|então|na sequência|enquanto isso|por isso) | e | mas`,
  settled: `#Inflected | pronto | pronta | travado | louco | doido | lento | besteira | merda | loop | tudo | errado | caiu | já`,
  reason: `
      que | porque | pq | pois | já que | antes que | senão | (pra|para) (eu|mim|gente|a gente|ele|ela|não|ver|liberar|economizar|poupar)
    | (ele|ela|eles) (já|tá|está|tão|não|#Inflected) | [eu] não (preciso|quero|uso|vou|tô|precisa) | [eu] (preciso|quero|tô)`,
  veto: `
      [mas] [só] (quando|se !(ele|ela) (tá|perdeu)|caso|assim que|logo que|depois (que|de|do|da)|depois $|amanhã|mais tarde|daqui a|às {number}|em {number})
    | !, não !(preciso|quero|uso|vou|tô|precisa) | [mas] (ainda|agora) não | ou | menos | exceto | tirando | nem pensar | jamais | nunca $
    | de jeito nenhum | (disse|falou|foi o que) | , é (o|um|uma|isso) {any}`,
  aside: `<stray> [<stray>] [<stray>] ($ | &, | &<then>)`,
  stray: `!#Common !#Inflected !#Infinitive {any} | <filler>`,
  slip: `
      [ou] melhor [dizendo] | quer dizer | [eu] quis dizer | digo | aliás | na (verdade|real) | minto | perdão | desculpa
    | desculpe | foi mal | errei | corrigindo | ops | opa | pera | peraí | (pera|espera) [aí] , | calma , | pensando bem | mentira`,
  oops: `(<slip> | não) (<slip> | não)* @oops`,
  repair: `
      [é|era] [só @only|apenas @only] [<to>|no|na|do|da] <agents> [não] <over>
    | [só] (<crew>|<bare-crew>) [<task>] | <traits>`,
  over: '&($ | , | <then> | <oops>)',
  undo: `
      (deixa|deixe) [(pra|para) lá|quieto|assim] | (esquece|esqueça|cancela|cancele) [isso|tudo] | não precisa [mais]
    | melhor não | mudei de ideia | brincadeira | tô brincando | (deixa|deixe) (ele|ela) [aí|aberto|aberta|quieto]`,
  retract: `[<oops>] <undo> [<undo>] &($|,) | [<slip>] não [<oops>] [espera|pera] ($ | , !<agents>) | (espera|pera|peraí) $`,
  recant: `(<oops> | ,) <undo> [<undo>] $ | não [<oops>] [espera] $`,
  particle: 'de | da | do',
  confirm: `(<yes> | confirma | confirmo | confirmar | confirmado | ok | okay | beleza | tá [bom] | certo | certeza | tenho [certeza]
    | com certeza | vai | bora | manda | faz isso | quero | uhum | aham | exato | fechou | pode (fechar|dispensar|criar|subir|abrir|mandar)
    | fecha | dispensa | cria | sobe) [<confirm>]`,
  decline: `(<no> | <undo> | cancelar | para | espera | nenhum [deles|dos dois] | nenhuma | ninguém | nada | (agora|ainda) não
    | não (quero|fecha|cria|faz isso)) [<decline>]`,
  pick: `[não ,] [é|era|foi|[eu] (quis dizer|falei|disse|quero)] (
      [<to>|no|na] <names> | [o|a] [opção|número] (<ordinal>|{number}) [opção] | [o|a] (último|última) @last
    | (os dois|as duas|ambos|ambas|todos [eles]) @everyone)`,
};

/** Ways to say whom an order is for. */
const WHO = {
  the: '[o|a|u|esse|essa] [agente|a gente|tal do|nosso|nossa|meu|minha|querido]',
  known: '<the> {name}',
  one: `<the> ({name}|{stranger}) | <pronoun>`,
  pronoun: `
      (ele|ela|[o|a] (esse|essa|este|esta) [agente|a gente|cara|painel]|o [agente] (selecionado|atual)) @pronoun
    | (eles|elas|esses [agentes]|os dois|as duas|ambos) @pronoun=plural`,
  mend: `(, não !, !<slip> !não @unsure | !(, não !, !<slip> !não) <oops>) [é] [só @only] [<again>]`,
  // Never "para": in "fecha o Hermes e para o Atlas" it is a verb.
  again: 'pro | pra !(o|a) | ao | com | no | na | do | da',
  next: `<and> [<again>] <one> | <and> (o|a) {word} | <mend> <one>`,
  names: '<known> (<known> | <and> <known> | <mend> <known>)*',
  everyone: `
      (todos|todas) [eles|[os|as] [meus] (agentes|a gentes|painéis)] | todo [o] mundo | geral | [toda] a (galera|turma|equipe) [toda|inteira]
    | [todo] o (pessoal|time) [todo|inteiro] | o elenco (todo|inteiro) | os agentes [todos] | cada (um|agente)`,
  state: `
      ([<is>] (dormindo|hibernando)|dormiu|dormiram|adormecidos) @state=sleeping | [<is>] (guardado|guardados|dispensados) @state=stored
    | (caiu|caíram|[<is>] (caído|caídos)) @state=fallen | [<is>] (trabalhando|rodando|ocupado|ocupados) @state=working
    | [<is>] [me] (esperando|aguardando) @state=waiting
    | (terminou|terminaram|acabou|acabaram|[<is>] (pronto|prontos|parado|parados|livre|livres|ociosos|à toa)) @state=ready`,
  excepting: `menos|exceto|fora|tirando|salvo|com exceção (de|do|da)|a não ser|[mas|e] [só] (deixa|mantém|poupa) [só]|mas não|só não`,
  except: `<excepting> @except [<to>] (<one>|<the> {word}) (<known>|<next>)*`,
  group: `
      (<everyone> @everyone [[que] <state>] | (os [agentes] [que]|quem) @everyone <state> | (os outros [agentes]|o resto|os demais|todos os outros) @others)
      [<except>]`,
  agents: '<one> (<one> | <next>)* | <group>',
  // Before a free text a list needs its "e": in "avisa o Hermes, o Atlas caiu" only Hermes is told.
  addressees: '<one> [<known>* (<next> | e para <known>) <next>*] | <group>',
  anyone: '<agents> | (o|a) {word}',
  callee: '[o|ô] {name}',
  callees: '{name} (<mend> {name})* [{name}* <and> [o|a] ({name}|{myth})]',
  to: 'pro | pra | para | pros | ao | à | aos | com | p',
  in: '(no|na|em|nos|pro|pra|para|ao|até|sobre) <agents> | (nele|nela|nesse|nessa|neste) [agente] @pronoun',
  of: '(do|da|de|dos) <agents> | (dele|dela|desse|dessa|deste) [agente] @pronoun',
  whole: 'tudo @everyone @vague [<except>]',
  view: '[o|a] (painel|terminal|janela|tela|aba|sessão|conversa)',
};

/** Ways to describe new agents. */
const CREWS = {
  agent: `agente | agentes | a gente | a gentes | gentes | ajente | ajentes | agent | agents | agentezinho | assistente | assistentes | colega | colegas`,
  provider: PROVIDER,
  fresh:
    'novo | nova | novos | novas | outro | outra | outros | outras | mais | extra | extras | a mais | novinho | zerado | limpo',
  count: `[mais|outros|outras] [uns|umas] {number} | [mais] (um par|uma dupla) de @number=2 | meia dúzia de @number=6 | uma dúzia de @number=12`,
  kind: `<agent> [<fresh>] [[do|de|da] <provider>] | <provider> | (instância|instâncias|sessão|sessões|terminal|terminais|painel|painéis|janela) [<fresh>] (do|de) (<provider>|<agent>)`,
  traits: `
      (no|do|com [o]|usando [o]|pelo|em|rodando [o|no]|do tipo) <provider> | (na|com a|pela|usando a) [minha] conta [do|da|de] {account}
    | (isolado|isolados|isolada|isoladas|[cada um] (em|com|no|na|num|numa) [um|uma|seu|sua|a sua|o seu] [próprio|própria] (worktree|worktrees|work tree) [próprio|própria|próprios|separado|separada|separados|separadas|isolado|isolada]) @isolated
    | <fresh> | em paralelo | no canvas | na tela | (no|nesse|neste) projeto | (nessa|nesta) pasta`,
  called: `
      chamado | chamada | chamados | chamadas | (de|com [o|os]) (nome|nomes) [de] | nome | (que se|que) (chama|chame) | (nomeado|batizado) [de|como]
    | [e] (chama|chame|batiza|nomeia) [ele|ela] (de|como) | [e] (dá|põe|coloca|bota) o nome [de|dele de] | o nome [dele|dela] (é|vai ser)`,
  labels: '{label} ((, | <mend>) {label})* [e {label}] [<mend> {label}]',
  mythical: '<the> ({name}|{myth})',
  crew: `
    @party=crew [<count> (<oops> [só] <count>)* | o] [<fresh>] [<fresh>] <kind> <traits>*
    [(<called> <labels> | <mythical> (<mythical> | e <mythical>)*) <traits>*]`,
  'bare-crew': `@party=crew (<count> [<fresh>] | outro | outra) (<traits> <traits>* [<called> <labels>] | <called> <labels> <traits>* | @strict)`,
  named: `
    @party=named ([um|uma] [novo|nova|outro|outra] <mythical> | (ele|ela|esse) @pronoun)
    (<mythical> | <and> <mythical> | <and> (o|a) {stranger} | <mend> <mythical>)* [de volta] (<traits> | como [um] <provider>)*`,
  party: '<crew> | <bare-crew> | <named>',
  parties: '((<crew> | <named>) , | <party> (<and> | <oops> [só]))* <party>',
};

/** Where a free text begins. */
const TEXTS = {
  adverb: 'não | nunca | só | também | primeiro | já | agora | depois | sempre | me | se | nos | #Adverb',
  pad: '(<courtesy> | aí | lá | aqui | agora | tipo | =é , | ahn | hum | eh | né | então ,)*',
  deed: '<pad> &(<adverb>* #Infinitive) {text}',
  bidding: `[<courtesy>] [você|vocês|cê|tu] [<adverb>] [<adverb>] (#Verb | (pode|podem|poderia|consegue|vai|vá|vamos|bora|tenta|dá pra|tem como) [<adverb>] #Infinitive | (quero|preciso|queria) que)`,
  task: `
      (pra|para|p) [ele|ela|eles] <deed> | (que|e) (vai|vá|possa) <deed> | que &#Verb {text}
    | com a (tarefa|missão) [de] {text} | (e|,) (manda|mande|pede|peça|fala|diz) [pra|para] <deed>`,
  saying: `
      <pad> [o seguinte|assim|isso ,|dizendo|falando|avisando|pedindo|perguntando] (
        [que é] (pra|para) [ele|ela|eles] <deed> | [pra|para] que {text} | !que !((pra|para) #Infinitive) {text})`,
  gapped: '[<to>] <known> [pra|para] <deed>',
  done: 'terminar | acabar | finalizar | concluir | (ficar|estiver|tiver) (pronto|pronta|livre) | tiver (terminado|acabado)',
  after: '(quando|assim que|depois que|logo que) <one> <done> @after',
  recovered: `
    (quando|assim que|logo que|depois que|na hora que|se) [o|a]
    (<provider>|api|provedor|serviço|servidor|anthropic|openai|open ai|xai|limite|cota|modelo) [(do|da) (<provider>|anthropic|openai)]
    (voltar [ao ar|ao normal|a funcionar]|normalizar|estabilizar|liberar|resetar|responder|funcionar|se recuperar|(estiver|tiver|ficar) (de volta|no ar|de pé|ok|online|disponível)) @when`,
};

const VERBS = {
  create: `
      ${verbs('abrir criar iniciar lançar levantar adicionar spawnar startar instanciar inicializar montar gerar ligar rodar disparar contratar acrescentar')}
    | sobe | suba | subir | soube | sobi | sob | abri | spawna | espauna | estarta`,
  fetch: `${verbs('chamar buscar puxar convocar invocar')} | traz | traga | trazer | trás | trais | xama | chamas`,
  put: `${verbs('botar colocar meter jogar')} | põe | ponha | pôr | poem | taca`,
  wake: `${verbs('acordar despertar reabrir reativar ressuscitar reviver recuperar restaurar resgatar religar desarquivar')} | a corda`,
  close: `${verbs('fechar encerrar matar desligar derrubar finalizar remover tirar guardar arquivar killar')} | fexa | feixa | flecha | fechá`,
  fire: `${verbs('dispensar demitir expulsar')} | despensa | dispença`,
  stop: `${verbs('interromper pausar abortar cancelar segurar cortar barrar brecar')} | pare | parar | freia | suspende | suspenda | para @weak`,
  order: `${verbs('mandar')} | manta | faz | faça | fazer`,
  tell: `${verbs('mandar falar avisar perguntar enviar passar informar contar explicar lembrar solicitar repassar delegar escrever encaminhar')}
    | pede | peça | pedir | pedi | diz | diga | dizer`,
  show: `[me] (${verbs('mostrar exibir')} | amostra) | (deixa eu|deixa|xô) ver | ver`,
  say: `[me] (diz|diga|dizer|fala|fale|falar|conta|conte|contar|informa|mostra|mostre|mostrar|lista|lembra) | vê | veja | ver | confere | checa
    | verifica | descobre | saber | sabe [me dizer] | deixa eu ver`,
  resume: `${verbs('retomar destravar reanimar')} | dá (um|o) continue | tenta de novo [com]`,
  continue: `${verbs('continuar')} | prossegue | prossiga | prosseguir | segue | siga | seguir`,
  approve: `${verbs('aprovar autorizar permitir aceitar confirmar')} | aprovo | autorizo | aceito | permito | a prova | dá (ok|o ok|um ok|permissão|sim)`,
  deny: `${verbs('negar recusar rejeitar reprovar vetar')} | nego | recuso | rejeito`,
  choose: `${verbs('escolher selecionar marcar responder pegar usar mandar')} | vai (de|na|com) | fica com | escolho | prefiro | quero`,
  yes: `sim | claro [que sim] | isso [mesmo|aí] | positivo | aprovado | autorizado | permitido | liberado | libera | manda (ver|bala|brasa)
    | vai (em frente|fundo) | pode [ir|fazer|rodar|executar|seguir|prosseguir|mandar [ver|bala]]`,
  no: `não [pode|deixa|autorizo|aprovo|permito] | negativo | negado | recusado | rejeitado | de jeito nenhum | nem pensar`,
  ordinal: ordinals(`primeira|primeiro|1a|1o segunda|segundo|2a|2o terceira|terceiro|3a|3o quarta|quarto|4a|4o
    quinta|quinto sexta|sexto sétima|sétimo oitava|oitavo nona|nono`),
  option: `[a|o] (opção|alternativa|número|item|resposta) [número|de número] {number} | [a|o] <ordinal> (opção|alternativa)`,
  'short-option': '(a|o|na) ({number}|<ordinal>)',
  verdict: '<yes> [<yes>] @choice=yes | <no> @choice=no | <option>',
  request: '[o|a|esse|essa] (pedido|permissão|comando|solicitação|ação|execução|edição|pergunta|plano)',
  is: 'tá | está | tão | estão | anda | andam | ficou | continua | segue | estiver | tiver | estiverem | tava',
  what: '[o] (que|quê) [é que|que] | oq | qual [é] [que é]',
  doing: `fazendo | aprontando | trabalhando | mexendo | rodando | indo | se saindo | executando | esperando | pedindo | querendo`,
  asleep:
    '(pra|para|a) (dormir|hibernar|descansar|nanar|cochilar) | em (hibernação|repouso|modo de espera|standby) | (pra|para) tirar (um cochilo|uma soneca)',
  back: 'de volta | devolta | de novo | (pra|para) (cá|tela|a tela|o canvas) | pro canvas | do (banco|elenco)',
  alone:
    'quieto | quieta | quietos | quietinho | quietinha | em paz | (pra|para) lá | de lado | parado | parada | caído | caída | caídos | como (tá|está) | do jeito que (tá|está)',
  worked: `
      trabalhou | mexeu | cuidou | fez | tocou | alterou | editou | escreveu | implementou | criou | corrigiu | arrumou | consertou | resolveu
    | refatorou | revisou | testou | entregou | pegou | mudou | atuou | investigou | configurou | subiu | montou | documentou | atualizou | desenvolveu
    | (<is>|estava|andou|esteve) (trabalhando|mexendo|cuidando|fazendo|tocando|vendo|olhando|revisando) | trabalha | cuida | mexe | trabalharam | mexeram
    | (ficou|tá|está|tava|estava) com | (é|era|ficou) [o] responsável`,
  topic: `[no|na|nos|nas|em|com|do|da|dos|das|de|sobre|pelo|pela|por|naquele|naquela|nesse|nessa] [o|a|os|as|aquele|aquela] {text}`,
  who: '(quem|(qual|que|quais) [dos] [agente|agentes|deles]) [foi|é] [que] | (alguém|algum agente)',
  roster: '[o|a|meu|minha] [painel (do|de)] (elenco|roster) | [a] lista (de|dos) agentes | [o] painel (de|dos) agentes',
  settings: `[a|as|o|os|minhas] [(tela|painel|janela|menu|página) (de|das|dos)] (configurações|configuração|ajustes|preferências|config|configs|settings) [do (app|elenco|aplicativo)]`,
};

export const PHRASES: Grammar['phrases'] = { ...TALK, ...WHO, ...CREWS, ...TEXTS, ...VERBS };
