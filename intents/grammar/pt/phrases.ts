import { PROVIDER } from '../shared.ts';
import type { Grammar } from '../types.ts';
import { ANSWERS, CONTROL_WORDS, ORDERS, QUESTIONS } from './verbs.ts';

/** How sentences are held together: what is skipped, what joins orders and what takes them back. */
const TALK = {
  courtesy: `
      por (favor|favorzinho|gentileza|obséquio) | (faz|faça|fazendo) [o|um|esse] favor | pfv | pf | pfvr | plz
    | please | porfa | porfavor | se (puder|possível|der) | (se|quando) [você] puder
    | (pra|para|por) (mim|nós|a gente) | na moral | se não for (incômodo|pedir muito)`,
  thanks: '[muito] (obrigado|obrigada|brigado|brigada) | valeu',
  filler: `
      <courtesy> | aí | ae | aê | lá | ali | aqui | agora | agorinha | já | logo | então | só | também | mesmo
    | tipo [assim] | assim | né | hein | viu | tá [bom|bem|certo|ligado] | ok | okay | beleza | bom | bem | certo
    | pronto | ótimo | perfeito | show | legal | boa | massa | fechou | enfim | sim | ah | eh | =é | ahn | hã | hum
    | hmm | hm | uhm | ãh | =ó | =ô | oh | opa | oi | olá | ei | alô | eita | ih | putz | poxa | pô | nossa | vixe
    | oxe | oxente | uai | sô | bah | tchê | égua | visse | mano | cara | véi | velho | bicho | brother | parceiro
    | chefe | amigo | rapaz | meu [filho|amigo|querido|rei|caro|deus] | querido | gente | galera | pessoal | porra
    | caramba | caraca | caralho | cacete | putz grila | eita porra | vish | afe | aff | credo | ave maria | moleque
    | maluco | doido | guri | macho | minha filha | kkk | kkkk | rs | haha | elenco | olha [só] | escuta | vem cá
    | [é|faz] o seguinte | seguinte | faz [assim] , | bom dia | boa (tarde|noite) | tudo bem
    | <thanks> | (assim|logo) que (puder|possível|der) | rapidinho | rapidão | rápido | ligeiro | depressa
    | urgente | imediatamente | de uma vez [por todas] | ao mesmo tempo | sem perguntar
    | com (cuidado|calma|urgência) | de novo | novamente | outra vez | por (enquanto|hoje|ora|agora)
    | [por] um (pouco|tempo|minuto|instante|segundo|momento|bocado|#Adverb) | !#Frame #Adverb | pelo amor de deus
    | sem dó | vai , | , vai | anda , | primeiro | por (fim|último) | na (verdade|real) | aliás | pode ser
    | quando der | diabos | raios`,
  lead: `
      [será que] [você|tu]
      (pode|podes|poderia|podia|consegue|conseguiria|tem como|teria como|dá pra|dá para|daria pra)
    | [eu] (quero|queria|preciso|precisava|gostaria [de]|vou querer|vou precisar) [que [você|tu]]
    | [eu] acho (que|melhor|bom) | (seria|é) possível | [você] se (importa|importaria) (de|em) | hoje
    | (vamos|vamo|bora|simbora) | vai &#Infinitive | vai lá e
    | (tenta|tente|aproveita e|aproveita pra|aproveite e|trata de) | (faz|faça) o favor de | favor
    | (é|seria) (pra|bom|melhor) | melhor | [tá na|é] hora de | que tal | você | tu | não (esquece|esqueça) de
    | [a gente] (precisa|tem que) | precisamos | me | (manda|mande) &#Infinitive @first
    | dá (uma|um) (força|mão|ajuda) e`,
  not: 'não | num | nunca | jamais | nem | nada de | sem | evita | evite | (para|pare) de !<retry> | ninguém',
  preamble: `
      pra (começar|terminar) | antes de (mais nada|tudo) | pensando bem | me diz uma coisa | mais uma coisa | outra coisa
    | mudança de planos | gente do céu | peraí | pera aí`,
  opening:
    '[<preamble> @first] [<then>] [<except> ,] [<lead> @asked [<lead>] [<lead>]] [<not> !, [<lead>] [<lead>] [vai|vá] @negated]',
  and: 'e | mais | junto com | e também',
  frame: `
      quando | amanhã | !(se (perdeu|enrolou|perdendo|confundiu)) #Frame | todo dia | toda (vez|manhã|noite)
    | (ele|ela|eles) #Verb | <quoting> | <waiting> | (em hipótese|de forma|de maneira) (alguma|nenhuma)`,
  quoting: `
    ((e|!<filler> <stray>|#Thing) (fala|diz|grita|manda|solta|pede) | pedindo | mandando | repetindo) [assim|pra mim] ,`,
  waiting: `
      (espera|espere|aguarda|aguarde|deixa|deixe) <one> <done>
    | (espera|espere|aguarda|aguarde) [uns] {number} (minutos|hora|horas)`,
  beforehand: 'mas (antes | primeiro | <waiting>)',
  later: `
      mais tarde | daqui [a] [uns|umas] ({number}|pouco|meia) | [lá] (às|pelas) {number} | ao meio dia | à noite
    | (semana|mês) que vem | [na] próxima semana | (no|ao) (fim|final) (do|da) (dia|tarde|noite|semana|expediente)
    | [na] (segunda feira|terça|quarta feira|quinta feira|sexta) | [no] (sábado|domingo) | após
    | (assim|logo|na hora) que | depois (que|de|do|da) | [<one>] (terminando|acabando) ,`,
  someone: '{stranger} | (o|a) {name} | (o|a|do|da|pro|pra|lhe) !<filler> !#Adverb <stray>',
  something: '#Software | #Household | servidor | serviço | processo | programa | navegador | arquivo | porta | aba',
  several: '[{any}] [{any}] [{any}] (eles|elas|deles|delas|os dois|ambos|terminaram|acabaram|estão|tão)',
  too: 'também',
  unsure: ', não !, !<slip> !não',
  so: 'então | por isso | daí',
  then: '[e|mas] (depois [disso]|em seguida|daí|aí|então|na sequência|enquanto isso|por isso) | e | mas',
  settled: `
      #Inflected | pronto | pronta | travado | louco | doido | lento | besteira | merda | loop | tudo | errado | caiu
    | já`,
  reason: `
      que | porque | pois | já que | antes que | (em|ao) (vez|invés) (do|da|de) | no lugar (do|da|de) | senão
    | (pra|para) (eu|mim|gente|a gente|ele|ela|não|ver|liberar|economizar|poupar)
    | (ele|ela|eles) (já|tá|está|tão|não|#Inflected) | [eu] não (preciso|quero|uso|vou|tô|precisa)
    | [eu] (preciso|quero|tô)`,
  veto: `
      [mas] [só]
      ( quando | se !(ele|ela) (tá|perdeu) | caso | <later> | depois $ | amanhã | futuramente | eventualmente
      | daqui a | em {number} | (desde|contanto|a não ser|a menos) que | talvez $ | que não $)
    | {?} (não|nem|será) | (pra|por) quê $ | eu {?} | que ideia
    | !, não !(preciso|quero|uso|vou|tô|precisa) | [mas] (ainda|agora) não | ou | menos | exceto | tirando
    | nem pensar | jamais | nunca $ | de jeito nenhum | (disse|falou|foi o que) | , é (o|um|uma|isso) {any}
    | !<thanks> <stray> [<stray>] <names> $ | , não #Function [#Function] <names> $`,
  aside: '<stray> [<stray>] [<stray>] ($ | &, | &<then>)',
  stray: '!{name} !#Common !#Inflected !#Infinitive {any} | <filler>',
  slip: `
      [ou] melhor [dizendo] | quer dizer | [eu] quis dizer | digo | aliás | na (verdade|real) | minto | perdão
    | desculpa | desculpe | foi mal | errei | corrigindo | ops | opa | pera | peraí | (pera|espera) [aí] , | calma ,
    | pensando bem | mentira`,
  oops: '(<slip> | não) (<slip> | não)* @oops',
  repair: `
      [é|era] [só @only|apenas @only] [<to>|no|na|do|da] <agents> [não] <over> | [só] (<crew>|<bare-crew>) [<task>]
    | <traits>`,
  over: '&($ | , | <then> | <oops>)',
  undo: `
      (deixa|deixe) [(pra|para) lá|quieto|assim] | (esquece|esqueça|cancela|cancele) [isso|tudo] | não precisa [mais]
    | melhor não | mudei de ideia | brincadeira | tô brincando | (deixa|deixe) (ele|ela) [aí|aberto|aberta|quieto]`,
  retract: `
    [<oops>] <undo> [<undo>] &($|,) | [<slip>] não [<oops>] [espera|pera] ($ | , !<agents>) | (espera|pera|peraí) $`,
  recant: '(<oops> | ,) <undo> [<undo>] $ | não [<oops>] [espera] $',
  particle: 'de | da | do',
  confirm: `
    ( <yes> | confirma | confirmo | confirmar | confirmado | ok | okay | beleza | tá [bom] | certo | certeza
    | tenho [certeza] | com certeza | vai | bora | manda | faz isso | quero | uhum | aham | exato | fechou
    | pode (fechar|dispensar|criar|subir|abrir|mandar) | fecha | dispensa | cria | sobe)
    [<confirm>]`,
  decline: `
    ( <no> | <undo> | cancelar | para | espera | nenhum [deles|dos dois] | nenhuma | ninguém | nada
    | (agora|ainda) não | não (quero|fecha|cria|faz isso))
    [<decline>]`,
  pick: `
    [não ,] [é|era|foi|[eu] (quis dizer|falei|disse|quero)]
    ( [pro|pra|no|na] <names> | [o|a] [opção|número] (<ordinal>|{number}) [opção] | [o|a] (último|última) @last
    | (os dois|as duas|ambos|ambas|todos [eles]) @everyone)`,
};

/** Ways to say whom an order is for. */
const WHO = {
  the: `
    [o|a|u|os|esse|essa|aquele|aquela]
    [ agente | a gente | tal (do|da|de) | nosso | nossa | meu | minha | querido | querida | maldito | maldita | bendito
    | bendita | pobre | <pity> (do|da|desse|dessa)]`,
  pity: `
      droga | porra | porcaria | merda | diabo | coitado | coitada | danado | danada | doido | doida | maluco | maluca
    | pobre | inútil | lerdo | lerda | burro | burra | chato | chata | teimoso | teimosa | preguiçoso | preguiçosa`,
  known: '<the> {name}',
  one: '<the> ({name}|{stranger}) | <pronoun>',
  pronoun: `
      (ele|ela|[o|a] (esse|essa|este|esta) [agente|a gente|cara|painel]|o [agente] (selecionado|atual)) @pronoun
    | (eles|elas|esses [agentes]|os dois|as duas|ambos) @pronoun=plural`,
  mend: '(&<unsure> não @unsure | !<unsure> <oops>) [é] [só @only] [<again>]',
  // Never "para": in "fecha o Hermes e para o Atlas" it is a verb.
  again: 'pro | pra !(o|a) | ao | com | no | na | do | da',
  next: '<and> [<again>] <one> | <and> (o|a) {word} | <mend> <one>',
  names: '<known> (<known> | <and> <known> | <mend> <known>)*',
  everyone: `
      (todos|todas) [eles|[os|as] [meus] (agentes|a gentes|painéis)] | todo [o] mundo | geral
    | [toda] a (galera|turma|equipe) [toda|inteira] | [todo] o (pessoal|time) [todo|inteiro]
    | o elenco (todo|inteiro) | os agentes [todos] | cada (um|agente)`,
  state: `
      ([<is>] (dormindo|hibernando)|dormiu|dormiram|adormecidos) @state=sleeping
    | [<is>] (guardado|guardados|dispensados) @state=stored | (caiu|caíram|[<is>] (caído|caídos)) @state=fallen
    | [<is>] (trabalhando|rodando|ocupado|ocupados) @state=working
    | [<is>] [me] (esperando|aguardando) @state=waiting
    | (terminou|terminaram|acabou|acabaram|[<is>] (pronto|prontos|parado|parados|livre|livres|ociosos|à toa))
      @state=ready`,
  excepting: `
      menos | exceto | fora | tirando | salvo | com exceção (de|do|da) | a não ser | sem ser
    | [mas|e] [só] (deixa|mantém|poupa) [só] | mas não | só não`,
  except: `
    <excepting> @except [<to>]
    ((<one>|<the> {word}) (<known>|<next>)* | ((o|a|os|as) [agente|agentes] [que]|quem) @those <state>)`,
  group: `
    ( <everyone> @everyone ([que] <state> | [que <is>] <open> | !(que (<is>|#Inflected|#Verb|não|tem|são)))
    | (os [agentes] [que]|quem) @everyone <state> | (os outros [agentes]|o resto|os demais|todos os outros) @others)
    [<except>]`,
  agents: '[os dois|os três|os agentes] <one> (<one> | <next>)* | tanto <known> quanto <known> | <group>',
  // Before a free text a list needs its "e": in "avisa o Hermes, o Atlas caiu" only Hermes is told.
  addressees: '<one> [<known>* (<next> | e para <known>) <next>*] | <group>',
  anyone: '<agents> | (o|a) {word}',
  hailed: '{name} {name}* | (todos|todo mundo|todos vocês) @everyone [<except>] | {myth}',
  crowd: 'galera | pessoal | gente | time | agentes | todos | todo mundo',
  callees: '{name} (<mend> {name})* [{name}* <and> [o|a] ({name}|{myth})]',
  to: 'pro | pra | para | pros | ao | à | aos | com',
  in: '!(no geral) (no|na|em|nos|pro|pra|para|ao|até|sobre) <agents> | (nele|nela|nesse|nessa|neste) [agente] @pronoun',
  of: '(do|da|de|dos) <agents> | (dele|dela|desse|dessa|deste) [agente] @pronoun',
  whole: 'tudo @everyone @vague [<except>]',
  view: '[o|a] (painel|terminal|janela|tela|aba|sessão|conversa|agente)',
};

/** Ways to describe new agents. */
const CREWS = {
  agent: `
      agente | agentes | a gente | a gentes | gentes | ajente | ajentes | agent | agents | agentezinho | agentinho
    | agentinhos | assistente | assistentes | colega | colegas`,
  provider: PROVIDER,
  fresh: `
      novo | nova | novos | novas | outro | outra | outros | outras | mais | extra | extras | a mais | segundo
    | terceiro | quarto | novinho | zerado | limpo`,
  count: `
      [mais|outros|outras] [uns|umas] {number} | [mais] (um par|uma dupla) de @number=2 | meia dúzia de @number=6
    | uma dúzia de @number=12 | mil @number=1000`,
  kind: `
      <agent> [<fresh>] [[do|de|da] <provider>] | <provider>
    | (instância|instâncias|sessão|sessões|terminal|terminais|painel|painéis|janela) [<fresh>] (do|de)
      (<provider>|<agent>)`,
  traits: `
      (no|do|com [o]|usando [o]|pelo|em|rodando [o|no]|do tipo|todos [do|no]) <provider>
    | (na|com a|pela|usando a) [minha] conta [do|da|de] {account}
    | ( isolado | isolados | isolada | isoladas
      | [cada um] (em|com|no|na|num|numa) [um|uma|seu|sua|a sua|o seu] [próprio|própria]
        (worktree|worktrees|work tree)
        [próprio|própria|próprios|separado|separada|separados|separadas|isolado|isolada])
      @isolated
    | <fresh> | em paralelo | no canvas | na tela | (no|nesse|neste) projeto | (nessa|nesta) pasta
    | (pra|para) [me] (rodar|trabalhar|ajudar) &$`,
  called: `
      chamado | chamada | chamados | chamadas | (de|com [o|os]) (nome|nomes) [de] | nome | (que se|que) (chama|chame)
    | (nomeado|batizado) [de|como] | [e] (chama|chame|batiza|nomeia) [ele|ela] (de|como)
    | [e] (dá|põe|coloca|bota) o nome [de|dele de] | (o|cujo) nome [dele|dela] (é|vai ser|será)
    | ([que] (vai|vão|deve)|pra|para) se chamar | chamando | (apelidado|apelidada) [de]`,
  labels: '{label} ((, | <mend>) {label})* [e {label}] [<mend> {label}]',
  mythical: '<the> ({name}|{myth})',
  crew: `
    @party=crew [<count> ((<oops> [só] | ,) <count>)* | o] [<fresh>] [<fresh>] <kind> <traits>*
    [(<called> (<labels> | (o|a) {name}) | &{stranger} {label} | <mythical> (<mythical> | e <mythical>)*) <traits>*]`,
  'bare-crew': `
    @party=crew (<count> [<fresh>] | outro | outra)
    (<traits> <traits>* [<called> <labels>] | <called> <labels> <traits>* | @strict)`,
  named: `
    @party=named ([um|uma] [novo|nova|outro|outra] <mythical> | (ele|ela|esse) @pronoun)
    (<mythical> | <and> <mythical> | <and> (o|a) {stranger} | <mend> <mythical>)* [de volta]
    (<traits> | como [um] <provider>)*`,
  newcomers: '<crew> | <bare-crew>',
  crews: '<crew> (<and> <party>)*',
  purpose: `
    ((de|pra|pro|para) [o|a|os|as] !#Infinitive !#Function !<fresh> {any} | (igual|além) [ao|à|do|da] {any}) <over>`,
  party: '<newcomers> | <named>',
  parties: '((<crew> @detailed | <named>) , | <party> (<and> | <oops> [só]))* <party>',
};

/** Where a free text begins. */
const TEXTS = {
  adverb: 'não | nunca | só | também | primeiro | já | agora | depois | sempre | me | se | nos | #Adverb',
  pad: '(<courtesy> | aí | lá | aqui | agora | tipo | =é , | ahn | hum | eh | né | então ,)*',
  leisure: 'almoçar | jantar | lanchar | comer | beber | brincar | tomar (banho | [um|uma] #Household)',
  deed: '<pad> !<leisure> &(<adverb>* #Infinitive | pôr (o|a|os|as|um|uma)) {text}',
  // No lexicon has every verb. A word that is nothing else is one when an object follows.
  'unlisted-verb': `
    !#Function !#Inflected !#Infinitive !#Adverb !{name} !<filler> &#ThirdPerson
    !(adora|odeia|ama|prefere|conhece|merece|entende|detesta|demora|custa|vira|segura|trouxe|teve|soube|pôde|esteve|manteve)
    {any} (o|a|os|as|um|uma|esse|essa|todos|todas)`,
  // Words that cannot go on from a name that is their subject.
  'new-clause': `
      (o|a|os|as) !(gente|agente|dia|tempo|semana|noite|manhã|tarde|#Function|#Person) !{name} !{myth}
      {any} [{any}] [{any}] [{any}] (não|tá|tão|está|estão|=é|fica|#Verb|#Inflected)
    | ((antes|depois) (de|que) | quando | se) !(ele|ela) {words} , <bidding> !<one>`,
  asking: '(por que|porque|o que|qual|quais|como|onde|cadê|quanto|quantos|você) {any}',
  // "Hermes trabalha bem" has no comma because it is no order.
  remark: `
    !,
    ( [não|sempre|nunca|só] #Verb (bem|mal|muito|demais|melhor|pior|mais|igual|sozinho|sozinha|lento|#Inflected)
    | não (responde|abre|volta|termina|acorda) $ | entre)`,
  bidding: `
    [<courtesy>] [você|vocês|tu] [<adverb>] [<adverb>]
    ( #Verb | (da|de) (um|uma|pull|push|#Software)
    | (pode|podem|poderia|consegue|vai|vá|vamos|bora|tenta|dá pra|tem como) [<adverb>] #Infinitive
    | (quero|preciso|queria) que)`,
  task: `
      (pra|para) [ele|ela|eles] <deed> | (que|e) (vai|vá|possa) <deed> | que &#Verb {text}
    | com a (tarefa|missão) [de] {text} | (e|,) (manda|mande|pede|peça|fala|diz) [pra|para] <deed>`,
  saying: `
    <pad> [o seguinte|<note> {:}|assim|isso ,|dizendo|falando|avisando|pedindo|perguntando]
    ( [que é] (pra|para) [ele|ela|eles] <deed> | [pra|para] que {text} | !que !((pra|para) #Infinitive) {text})`,
  relative: 'que [não] !#Infinitive #Verb',
  proviso: '(e|mas|que|,) (se !(puder|possível) | caso | quando | (assim|logo|depois) que | por exemplo)',
  recipients: '(pro|pra|para) [o|a] {exact} e (pro|pra|para) [o|a] {exact}',
  done: `
      terminar | acabar | finalizar | concluir | (ficar|estiver|tiver) (pronto|pronta|livre)
    | tiver (terminado|acabado)`,
  after: '(quando|assim que|depois que|logo que) <one> <done> @after',
  recovered: `
    (quando|assim que|logo que|depois que|na hora que|se|espera|espere)
    [[o|a] (<provider>|api|provedor|serviço|servidor|anthropic|openai|open ai|xai|limite|cota|modelo)]
    [(do|da) (<provider>|anthropic|openai)]
    ( voltar [ao ar|ao normal|a funcionar] | normalizar | estabilizar | liberar | resetar | responder | funcionar
    | se recuperar | (estiver|tiver|ficar) (de volta|no ar|de pé|ok|online|disponível))
    @when [e &(<resume>|<continue>|<order>)]`,
};

export const PHRASES: Grammar['phrases'] = {
  ...TALK,
  ...WHO,
  ...CREWS,
  ...TEXTS,
  ...ORDERS,
  ...CONTROL_WORDS,
  ...ANSWERS,
  ...QUESTIONS,
};
