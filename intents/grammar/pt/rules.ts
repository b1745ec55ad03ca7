import { numberSpellings } from '../shared.ts';
import type { Grammar, Rule } from '../types.ts';
import { LEXICON, SHAPES, SHORTHAND, verbs } from './lexicon.ts';
import { PHRASES } from './phrases.ts';

// Of two rules that read a sentence equally well, the earlier wins.
const RULES: Rule[] = [
  [
    'none',
    'para <agents> , (isso|tudo|nada|qualquer|o|a|é|tanto|um|uma|nota|sobrou|ficou|falta) !{name} {rest}',
    'para o Hermes, isso é fácil',
  ],
  ['none', '(bom dia|boa (tarde|noite)|oi|olá|obrigado|obrigada|valeu) !, para <agents> $', 'bom dia para todos'],
  ['none', '{name} , {name} {name}* e {name} !, !<bidding> !<then> {rest}', 'Hermes, Atlas e Circe estão de parabéns'],
  [
    'none',
    '@first quem <worked> [{words}] (foi|foram|fui|era) (<names>|eu|ele|ela|você) !{?} $',
    'quem fez foi o Atlas',
  ],

  ['create', '<create> <parties> [<task>]', 'sobe três agentes'],
  ['create', '<create> <crew> <purpose>', 'abre um agente pro frontend'],
  ['create', '(<fetch>|<put>|<provide>) <crews> [<task>]', 'chama mais um Codex pra revisar o diff'],
  ['create', '<want> &(<count>|<fresh>) <crews> [<task>]', 'preciso de dois agentes isolados'],
  ['create', '(<fetch>|<put>|<want>|manda) &(mais|outro) <bare-crew> [<task>]', 'bota mais dois'],
  [
    'create',
    '@first &(novo|mais|outro|[um] <agent> novo|{number} <kind> [<fresh>] <courtesy>) <crew> @strict [<task>]',
    'novo agente chamado Faxina',
  ],
  ['create', '(<fetch>|<wake>) @party=named <names> [<back>] <and> <newcomers>', 'chama o Hermes e mais dois'],

  ['summon', '<fetch> (<back> <anyone> | <anyone> <back> [<back>] | <agents>)', 'chama o Hermes de volta'],
  ['summon', '<wake> (<anyone> [<back>] | @implied @strict)', 'acorda a Circe'],
  ['summon', '(<create>|ativa|ative) (<group> [<back>] | <names> <back>)', 'abre todo mundo de novo'],
  ['summon', '(abre|abra|abrir) <view> <of>', 'abre o painel do Hermes'],
  [
    'summon',
    '(<put>|<want>) [do|da] <agents> ([de volta] (na tela|no canvas)|de volta|aqui de novo) | <names> de volta @first $',
    'quero o Hermes de volta',
  ],
  ['summon', '(dá|dê) uma (acordada|chamada) <in>', 'dá uma acordada na Circe'],
  ['summon', '(volta|volte|voltar|retorna|retorne) (com <agents> | &(o|a) <names>)', 'volta com o Hermes'],
  [
    'summon',
    '(tira|tire) <agents> (do banco|da gaveta|da hibernação|do sono|do modo [de] (dormir|espera))',
    'tira a Circe da hibernação',
  ],
  ['summon', '&(o|a) <known> <fetch> de volta @strict', 'o Perseu chama de volta'],
  ['summon', '<want> (do|da) <names> @strict', 'preciso do Hermes'],

  ['dismiss', '<close> (<agents> [<off>] | <whole> | @implied @strict)', 'fecha o Perseu'],
  ['dismiss', '<fire> (<anyone> | <whole> | @implied @strict)', 'dispensa todo mundo menos o Atlas'],
  ['dismiss', '<close> <view> <of>', 'fecha o painel do Atlas'],
  ['dismiss', '(manda|mande|mandar) (<anyone> <home> | embora <anyone>)', 'manda o Atlas embora'],
  ['dismiss', '(some|suma|sumir|acaba) com <agents> | [se] livra <of> | dá um fim <in>', 'some com o Atlas'],
  ['dismiss', '(tchau|adeus|dá tchau <to>) <names> $', 'tchau, Atlas'],

  ['interrupt', '<stop> (<agents> | <whole> | @implied @strict)', 'para o Hermes'],
  [
    'interrupt',
    '(<stop>|suspende|suspenda) ([o|a] <job> <of> | o que <agents> <is> fazendo)',
    'cancela a tarefa do Hermes',
  ],
  ['interrupt', '(dá|dê|dar|manda|aperta) [um|uma] <brake> <in>', 'dá um stop no Hermes'],

  ['sleep', '(<put>|manda|deixa|deixe) (<anyone> <asleep> | <asleep> <anyone>)', 'põe a Circe pra dormir'],
  ['sleep', '(deixa|deixe|deixar) <agents> (<rest>|dormindo|hibernando)', 'deixa a Circe dormir'],
  ['sleep', '&(o|a) <known> [pode] <put> <asleep> @strict', 'o Atlas põe pra dormir'],
  ['sleep', '<hibernate> (<anyone> | <whole>)', 'hiberna o Atlas'],

  ['resume', '[<recovered>] <resume> (<agents>|<whole>|<in>) <onward>', 'retoma o Apolo quando o Claude voltar'],
  ['resume', '[<recovered>] <resume> [[o|a] <job> <of>] @vague <onward>', 'retoma'],
  ['resume', '[<recovered>] <continue> @said [com] <agents> <onward>', 'continua o Apolo'],
  ['resume', '[<recovered>] [<order>] <continue> @vague <onward>', 'pode continuar'],
  [
    'resume',
    '<recovered> (<order>|<tell> <to>) <agents> [pra] <go-on>',
    'quando a API voltar, manda o Apolo continuar',
  ],

  ['leave', '(deixa|deixe|deixar|larga|largue) (<agents> <alone> | <alone> <agents>)', 'deixa o Apolo quieto'],
  ['leave', '&(o|a) <known> (deixa|deixe) (quieto|quieta|em paz) @strict', 'o Apolo deixa quieto'],
  ['leave', '(deixa|deixe) (quieto|em paz|caído) @vague', 'deixa quieto'],
  [
    'leave',
    '((desiste|desista|desistir|larga mão) <of> | (larga|largue|abandona) <agents>) @strict',
    'desiste do Apolo',
  ],
  [
    'leave',
    '((para|pare|chega) de <retry> | não (insiste|insista) [mais]) ([com] <agents> | <in>)',
    'para de retomar o Apolo',
  ],

  ['answer', '<decide> ([<request>] [<to>] <agents> | <request> <of> | tudo @everyone) <once>', 'aprova o Hermes'],
  ['answer', '<decide> [<request>|isso] @vague <once>', 'nega'],
  ['answer', '<decide> o que <agents> (pediu|quer|<is> pedindo)', 'aprova o que o Hermes pediu'],
  [
    'answer',
    '(<release> @choice=yes | (bloqueia|bloqueie) @choice=no) ([<to>] <agents> | <request> <of>)',
    'libera o Hermes',
  ],
  ['answer', '[<choose>] <option> ([<to>] <agents> | <in> | <of> | @vague)', 'opção dois'],
  [
    'answer',
    '(<choose> (<short-option>|{number}) | <short-option>) (<to> <agents> | <in> | <of>)',
    'escolhe a dois pro Hermes',
  ],
  ['answer', '[<utter> [que]] <verdict> <to> <agents> @strict', 'responde que sim pro Hermes'],
  [
    'answer',
    '(pro|pra) <known> ([<choose>] <option> | <utter> [que] <verdict>) @strict',
    'pro Hermes escolhe a segunda opção',
  ],
  ['answer', '<utter> ([que] <verdict> | {number}) @vague', 'diz que não'],
  [
    'answer',
    '@first !(<option> !, <no>) (<verdict> [<verdict>] [sempre] [<names>] | {name} !, <no> @choice=no) !{?} $',
    'sim',
  ],
  ['answer', '@first (<short-option> | <choose> (<short-option>|<ordinal>) | !um {number}) $', 'a segunda'],

  ['focus', '<focus> (<in> | <agents>)', 'foco no Hermes'],
  ['focus', '<go-to> (<in> | (pro|pra|para) <view> <of>) @weak', 'vai pro Atlas'],
  ['focus', '(<show>|<enlarge>) (<one> [<next>] | <view> <of>) [em tela cheia|de perto]', 'mostra o Atlas'],
  ['focus', '(<put>|abre|abra|deixa) <agents> em (foco|destaque|tela cheia)', 'põe o Atlas em tela cheia'],
  ['focus', '@first cadê <known> $', 'cadê o Atlas?'],

  ['unfocus', `(${verbs('desfocar')}|(des|diz|dez) foca) [<agents>|<of>|tudo]`, 'desfoca'],
  ['unfocus', '<drop> (o|do|da|a|esse|desse|essa|dessa) [modo] [de] (foco|zoom|tela cheia) [<of>]', 'tira o foco'],
  [
    'unfocus',
    '[<go-to> (pra|para|pro|à|ao) | <show>] [a|o] (visão geral|canvas [todo|inteiro]) @strict',
    'volta pra visão geral',
  ],
  [
    'unfocus',
    '((fecha|feche|fechar|esconde) | (sai|sair) (do|das|dos)) (<roster>|<settings>) @strict',
    'fecha as configurações',
  ],
  ['unfocus', '(zoom out|sem foco|afasta [o zoom|a câmera|a tela]|<show> tudo) @vague', 'afasta o zoom'],

  [
    'status',
    '[<say>] <at-what> (<subjects> <is> <doing> | <is> (<doing> <agents> | <subjects> <doing>))',
    'o que o Hermes tá fazendo?',
  ],
  [
    'status',
    '[<say>] <what> (<agents> (faz|quer|precisa|fez até agora) | <happened> com <agents>)',
    'o que houve com o Apolo?',
  ],
  ['status', '[<say>] <how> (<going> <subjects> | <subjects> <going>)', 'como tá o Atlas?'],
  ['status', '[<say>] <how> <going> [o|a|as] (<job>|coisas) (<of>|com <subjects>)', 'como vai o trabalho do Atlas?'],
  ['status', '[<say>|<what>|dá|passa|como <is>] <status> (<of> | <names>)', 'status do Hermes'],
  ['status', '[tem] [alguma] (novidade|novidades|notícia|notícias) <of> @strict', 'alguma novidade do Hermes?'],
  ['status', '(falta muito|quanto falta) <to> <agents> (terminar|acabar) @strict', 'falta muito pro Atlas terminar?'],
  ['status', '[será que] <agents> [ainda] <condition> {?}', 'o Hermes já terminou?'],
  ['status', '(<say> se|será que) <agents> [ainda] <condition>', 'vê se o Hermes acabou'],
  ['status', '<agents> (<is> <doing> (o quê|em quê|no quê) | , <how> [ele|ela] <going>)', 'o Hermes tá fazendo o quê?'],
  ['status', '@first (e <known> | (já|ainda) (terminou|acabou) <agents>) {?} $', 'e o Atlas?'],
  [
    'status',
    '[<say>] [se] [tem] (<who>|quantos [agentes]|agente) [ainda] <filter> [ainda] @strict',
    'quem tá me esperando?',
  ],
  ['status', '@first <filter> (alguém|algum agente) {?} $', 'caiu alguém?'],
  ['status', '[<say>] <who> <is> (fazendo o quê|aí|<open>) @strict', 'quem tá fazendo o quê?'],
  ['status', '[<say>|<what>|dá|passa] (<status>|[o|um] panorama) [<overall>] @vague', 'status'],
  ['status', 'quantos agentes ([eu] tenho|tem|temos|existem) [<open>] @strict', 'quantos agentes eu tenho?'],
  ['status', '((dá|passa|faz) um resumo <overall> | me atualiza) @vague', 'me dá um resumo geral'],
  [
    'status',
    '[<say>] (<how> <going> <things> | <what> (<happening> | os agentes <is> <doing>)) @strict',
    'como estão as coisas?',
  ],

  [
    'recap',
    '[<say>|<read>] <what> <agents> (respondeu|disse|falou|escreveu|entregou|achou)',
    'o que o Hermes respondeu?',
  ],
  ['recap', '(<say>|<what> [foi]|<read>) a [última] (resposta|mensagem) <of>', 'lê a última resposta do Atlas'],

  ['search', '[<say>|<seek>] <who> <worked> <topic> @vague', 'quem trabalhou no pagamento?'],
  [
    'search',
    '<seek> (o agente|os agentes) (que <worked>|&(do|da|de)) <topic> @vague',
    'acha o agente que mexeu no cache',
  ],
  [
    'search',
    '<seek> (<records> [por|sobre] {text} | por [o|a] {text} | {words} <records>) @vague',
    'procura no elenco por migração',
  ],

  ['open', '[<show>|<enter>|lista|cadê] <roster> [<to-see>] @strict', 'mostra o elenco'],
  [
    'open',
    '(<show>|lista|liste|listar) ([todos] [os] [meus] agentes [guardados]|os guardados|todo mundo|todos) @strict',
    'lista os agentes',
  ],
  ['open', '(quais|que) [são os] agentes [que] (eu tenho|existem|tem)', 'quais agentes eu tenho?'],
  ['open', '[<show>|<enter>] <settings> [<to-see>] @panel=settings @strict', 'abre as configurações'],
  ['open', '<forget> (<agents>|<of>|[todos] os guardados) [de vez|pra sempre|do elenco]', 'esquece o Hermes'],
  ['open', '(tira|remove) <agents> do elenco | libera (os nomes|o nome <of>)', 'tira o Perseu do elenco'],

  [
    'rename',
    '(renomeia|renomei|renomeie|renomear|rebatiza) <one> (pra|para|como|de) {title}',
    'renomeia o Hermes para Faxina',
  ],
  ['rename', '<change> o nome <of> (pra|para|por) {title}', 'muda o nome do Atlas pra Revisor'],
  [
    'account',
    '(<change>|<put>) <agents> (pra|para|na) [a] conta [do|da|de] {account}',
    'passa o Hermes para a conta trabalho',
  ],
  ['account', '<change> a conta <of> (pra|para) [a] [conta] {account}', 'troca a conta do Atlas pra pessoal'],
  [
    'project',
    '(<enter>|<show>|<go-to> (pro|para|pra)) [o] (projeto|canvas) [do|da|de] {project}',
    'vai pro projeto loja',
  ],

  ['undo', '@first (desfaz|desfaça|desfazer|desfais|volta atrás) [isso|o último|a última [ação]] $', 'desfaz'],
  ['cancel', '@first (cancela|cancele|cancelar) [isso] $', 'cancela'],
  ['next', '@first [(vai|pula|passa) (pro|para)] [o|a] (próximo|próxima) [agente|da fila] $', 'próximo'],
  [
    'help',
    '@first (<what> | (quais|que) comandos) ([eu] (posso|dá pra) (dizer|falar|pedir|usar) | você (sabe fazer|entende)) $',
    'o que eu posso dizer?',
  ],
  ['help', '@first (ajuda | (<show>|quais [são]) [os] comandos [de voz]) $', 'ajuda'],

  [
    'send',
    '[<after>] <order> (<anyone> [pra|para] <deed> | <addressees> <pad> [que] &<bidding> {text})',
    'manda o Hermes rodar os testes',
  ],
  [
    'send',
    '[<after>] <tell> [<note>] <to> (<addressees> <saying> | (<anyone>|{word}) [pra|para] <deed>)',
    'fala pro Atlas que o build quebrou',
  ],
  [
    'send',
    '[<after>] <warn> <addressees> (&(que|pra|para|se|,|#Infinitive|#Question) <saying> | de <deed>)',
    'avisa todo mundo que a main mudou',
  ],
  [
    'send',
    '[<after>] (<put>|<fetch>|<wake>|<employ>|<want> (do|da)) <agents> [<back>] (pra|para) [ele|ela] <deed>',
    'põe o Atlas pra revisar o diff',
  ],
  [
    'send',
    '[<after>] (<want>|(faz|faça) com) que <addressees> &<bidding> {text}',
    'quero que o Hermes atualize o README',
  ],
  [
    'send',
    '[<after>] (dá|dê|passa|passe|delega) <to> <addressees> a (tarefa|missão) de <deed>',
    'dá pro Atlas a tarefa de migrar o banco',
  ],
  ['send', '(vê|veja|confere|checa|confirma) com <addressees> &#Question {text}', 'vê com o Atlas se o build passou'],
  ['send', 'é (pro|pra|para) <agents> <deed>', 'é pro Atlas refazer o índice'],
  ['send', '(pede|peça|manda|mande|fala|diz) [pra|para] @implied <deed>', 'chama o Hermes e pede pra rodar os testes'],
  [
    'send',
    '(responde|responda|responder) [<to>] <addressees> @reply <saying>',
    'responde pro Hermes que pode usar o Postgres',
  ],
  [
    'send',
    '@first (responde|responda) @reply (que {text} | {:} {rest} | &(!#Function {any} $) {rest}) @fallback',
    'responde que pode usar o Postgres',
  ],
  ['send', '([[nova] tarefa|recado] (pro|pra|para)|manda|mande) <addressees> {:} {rest}', 'pro Hermes: roda os testes'],
  [
    'send',
    '(manda|mande|envia|diz|fala) (&#Infinitive|{:}) {words} (no|na|pro|pra) <names> $ @fallback',
    'manda rodar o lint no Atlas',
  ],
  ['send', '@first @vocative [fala] <callees> , !(<mend> {name} | <names> $) {rest}', 'Atlas, revisa o diff'],
  ['send', '@vocative [<after>] (<callees> [,] | <hailed> ,) &<bidding> !<remark> {rest}', 'Hermes roda os testes'],
  [
    'send',
    '@first @vocative (o|a) <callees> , &<bidding> !(#Verb (<pronoun>|nele|nela)) {rest}',
    'o Hermes, roda o build',
  ],
  [
    'send',
    '@first @vocative <callees> !=é &(<asking>|<unlisted-verb>|<new-clause>) {rest}',
    'Hermes por que o teste falhou?',
  ],
  [
    'send',
    '@first @vocative (<crowd> @everyone | {stranger} , | {myth}) &([<courtesy>] #Code) {rest}',
    'pessoal, rodem os testes',
  ],
  ['send', '@first @vocative (<names> | (todos|todo mundo) @everyone) &(<bare> $) {rest}', 'o Atlas pode continuar'],
  ['send', '@first @vocative &(<bidding>|<bare>) {words} , {name} $ @fallback', 'roda os testes, Hermes'],
];

const GAPPED: Rule[] = [
  ['send', '@gapped [<to>] <known> [pra|para] <deed>', 'manda o Hermes testar e o Atlas revisar'],
  ['create', '@gapped &(outro|<count> <kind>) <newcomers> <task>', 'abre um agente pra testar e outro pra revisar'],
];

const CONTROLS: Rule[] = [
  ['interrupt', '[pode|podem] <halt> [<halt>]', 'Hermes, para'],
  ['sleep', '[pode|podem] <rest>', 'Circe, vai dormir'],
  ['dismiss', '[pode|podem] <go>', 'Atlas, pode ir embora'],
  ['summon', '[pode] <rise> [pra cá]', 'Circe, acorda'],
  ['resume', '[<recovered>] [pode|podem] <go-on> <onward>', 'manda o Apolo continuar'],
  ['answer', '<verdict> [<verdict>] | [pode] <decide> | [<choose>] (<option>|<short-option>|{number})', 'Hermes, pode'],
  ['status', 'status', 'Hermes, status'],
  ['focus', 'foco', 'Hermes, foco'],
];

export const PORTUGUESE: Grammar = {
  language: 'pt',
  lexicon: LEXICON,
  shapes: SHAPES,
  shorthand: SHORTHAND,
  numbers: numberSpellings(
    `zero um|uma|un dois|duas|dos três|treis quatro cinco seis sete oito nove dez onze doze treze catorze|quatorze quinze
     dezesseis dezessete dezoito dezenove`,
    'vinte trinta quarenta cinquenta sessenta setenta oitenta noventa cem',
    'e',
  ),
  phrases: PHRASES,
  rules: RULES,
  gapped: GAPPED,
  controls: CONTROLS,
};
