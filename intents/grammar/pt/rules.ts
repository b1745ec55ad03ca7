import { numberSpellings } from '../shared.ts';
import type { Grammar, Rule } from '../types.ts';
import { LEXICON, SHAPES, verbs } from './lexicon.ts';
import { PHRASES } from './phrases.ts';

// Of two rules that read a sentence equally well, the earlier wins.
// prettier-ignore
const RULES: Rule[] = [
  ['none', 'para <agents> , (isso|tudo|nada|qualquer|o|a|é|tanto) !{name} {rest}', 'para o Hermes, isso é fácil'],
  ['none', '{name} {name}* e {name} !, !<bidding> !<then> {rest}', 'Hermes, Atlas e Circe estão de parabéns'],

  ['create', '<create> <parties> [<task>]', 'sobe três agentes'],
  ['create', '(<fetch>|<put>|arruma|arranja|dá|vê|faz|manda|começa|pega|providencia) <crew> (<and> <party>)* [<task>]', 'chama mais um Codex pra revisar o diff'],
  ['create', '([eu] (quero|queria|preciso [de]|precisava de|gostaria de|vou precisar de|tô precisando de)) &(<count>|<fresh>) <crew> (<and> <party>)* [<task>]', 'preciso de dois agentes isolados'],
  ['create', '(<fetch>|<put>|manda|quero|preciso de) &(mais|outro) <bare-crew> [<task>]', 'bota mais dois'],
  ['create', '@first (&(novo|mais|outro) <crew> | &([um] <agent> novo) <crew>) @strict [<task>]', 'novo agente chamado Faxina'],
  ['create', '(<fetch>|<wake>) @party=named <names> [<back>] <and> [<create>] (<crew>|<bare-crew>)', 'chama o Hermes e mais dois'],

  ['summon', '<fetch> (<back> <anyone> | <anyone> <back> [<back>] | <agents>)', 'chama o Hermes de volta'],
  ['summon', '<wake> (<anyone> [<back>] | @implied @strict)', 'acorda a Circe'],
  ['summon', '(<create>|ativa|ative) (<group> | <names> <back>) [<back>] | (abre|abra|abrir) <view> <of>', 'abre o painel do Hermes'],
  ['summon', '(<put>|quero|preciso) [do|da] <agents> (de volta|na tela|no canvas) | (volta|volte|voltar) (com <agents> | (o|a) {name}) | tira <agents> (do banco|da gaveta|da hibernação) | (preciso|precisando) (do|da) <names>', 'quero o Hermes de volta'],

  ['dismiss', '<close> (<agents> [da tela|do canvas|daqui|de vez] | <whole> | <view> <of> | @implied @strict)', 'fecha o Perseu'],
  ['dismiss', '<fire> (<anyone> | <whole> | @implied @strict)', 'dispensa todo mundo menos o Atlas'],
  ['dismiss', '(manda|mande|mandar) (<anyone> (embora|pra casa|pro banco|passear) | embora <anyone>) | (some|suma|sumir|acaba|acabe) com <agents> | (se livra|livra) <of>', 'manda o Atlas embora'],
  ['dismiss', '(tchau|adeus) <names> $ | <known> <is> (dispensado|dispensada) $', 'tchau, Atlas'],

  ['interrupt', '<stop> (<agents> | <whole> | [o] (trabalho|tarefa|execução) <of> | a (tarefa|execução) <of> | o que <agents> <is> fazendo | @implied @strict)', 'para o Hermes'],
  ['interrupt', '(dá|dê|dar|manda|aperta) [um|uma] (stop|pause|esc|parada|pausa|break|tempo|segurada) <in>', 'dá um stop no Hermes'],

  ['sleep', '(<put>|manda|deixa|deixe) (<anyone> <asleep> | <asleep> <anyone>) | (deixa|deixe|deixar) <agents> (dormir|dormindo|descansar|hibernar|hibernando)', 'põe a Circe pra dormir'],
  ['sleep', `(${verbs('hibernar adormecer')}|dorme|iberna|inverna) (<anyone> | <whole>)`, 'hiberna o Atlas'],

  ['resume', '[<recovered>] <resume> (<anyone> | <whole> | <in> | [o trabalho <of>] @strict) [de onde parou] [<recovered>]', 'retoma o Apolo quando o Claude voltar'],
  ['resume', '[<recovered>] <continue> @said ([com] <agents> | @strict @vague) [de onde parou] [<recovered>]', 'continua o Apolo'],
  ['resume', '[<recovered>] <order> (<continue>|retomar) @strict [<recovered>] | <recovered> (<order>|<tell> <to>) <agents> [pra] (<continue>|retomar)', 'manda continuar'],

  ['leave', '(deixa|deixe|deixar|larga|largue) (<agents> <alone> | <alone> <agents> | (quieto|em paz|caído) @strict @vague) | (larga|largue|abandona) [mão <of>|<agents>] @strict', 'deixa o Apolo quieto'],
  ['leave', '(desiste|desista|desistir) <of> | (para|pare|chega) de (tentar [retomar]|retomar|insistir) ([com] <agents> | <in>) | não (insiste|insista) [mais] (<in> | com <agents>)', 'desiste do Apolo'],

  ['answer', '(<approve> @choice=yes | <deny> @choice=no) [sempre] ([<request>] [<to>] <agents> | <request> <of> | o que <agents> (pediu|quer|<is> pedindo) | tudo @everyone | [<request>|isso] @strict @vague) [sempre|dessa vez|só uma vez]', 'aprova o Hermes'],
  ['answer', '(libera|libere|liberar) @choice=yes ([<to>] <agents> | <request> <of>) | (bloqueia|bloqueie) @choice=no (<agents> | <request> <of>)', 'libera o Hermes'],
  ['answer', '[<choose>] <option> ([<to>] <agents> | <in> | <of> | @strict @vague) | <choose> (<short-option>|{number}) (<to> <agents> | <in> | <of>) | <short-option> <to> <agents>', 'opção dois'],
  ['answer', '[(responde|responda|responder|diz|diga|fala|fale|manda) [que]] <verdict> <to> <agents> @strict | (responde|responda|diz|diga|fala) [que] <verdict> @strict @vague', 'responde que sim pro Hermes'],
  ['answer', '@first (<verdict> [<verdict>] [sempre] | [<choose>] <short-option>) [[<to>] <names>] $', 'sim'],

  ['focus', `(foco|foque|fóco|${verbs('focar focalizar centralizar concentrar')}|[dá] [um] (zoom|foco)|(<put>|muda|passa|troca) o foco) (<in> | <agents>)`, 'foco no Hermes'],
  ['focus', '(vai|vá|ir|vamos|pula|muda|troca|volta|leva|leve|levar|navega|alterna) (<in> | (pro|pra|para) <view> <of>) @weak', 'vai pro Atlas'],
  ['focus', `(<show>|${verbs('maximizar ampliar expandir selecionar destacar')}|cadê) (<one> [<next>] | <view> <of>) [em tela cheia|de perto] | <put> <agents> em (foco|destaque|tela cheia)`, 'mostra o Atlas'],

  ['unfocus', `(${verbs('desfocar')}|(des|diz|dez) foca) [<agents>|<of>|tudo] | (tira|tire|tirar|remove|sai|saia|sair|solta|limpa|desfaz|fecha) (o|do|da|a) [modo] [de] (foco|zoom|tela cheia) [<of>]`, 'desfoca'],
  ['unfocus', '[(volta|volte|voltar|vai) (pra|para|pro|à|ao) | <show>] [a|o] (visão geral|canvas [todo|inteiro]) @strict | (zoom out|sem foco|afasta [o zoom|a câmera|a tela]|<show> tudo) @strict @vague', 'volta pra visão geral'],

  ['status', '[<say>] (<what>|em que|no que|com o que) [que] (!(os agentes) <agents> <is> <doing> | <is> <doing> <agents> | <agents> (faz|quer|precisa) | (houve|aconteceu|rolou|<is> (acontecendo|rolando)) com <agents>)', 'o que o Hermes tá fazendo?'],
  ['status', '[<say>] (como|em que pé|a quantas|onde) [é que|que] ((<is>|vai|vão) [indo] (!(os agentes) <agents> | (o trabalho|a tarefa|as coisas) (<of>|com <agents>)) | <agents> (<is>|vai) [indo|se saindo])', 'como tá o Atlas?'],
  ['status', '[<say>|<what>|dá|passa|como <is>] [o|a|um] (status|estado|situação|andamento|progresso|estatus) [atual] (<of> | <names>)', 'status do Hermes'],
  ['status', '[<say> se|será que] <agents> [ainda] (<is> [<doing>|<state>|vivo|bem|travado|pronta|ocupada] [o quê|em quê|no quê]|terminou|acabou|caiu|travou|terminaram|acabaram|finalizou|concluiu) {?} | <say> se <agents> [<is>] (<doing>|<state>) | <agents> <is> <doing> (o quê|em quê|no quê) | (já|ainda) (terminou|acabou) <agents> {?}', 'o Hermes já terminou?'],
  ['status', '[<say>] [se] [tem] (<who>|quantos [agentes]|[algum] agente) [ainda] (<filter> | <is> fazendo o quê | <is> (aí|na tela|aberto|abertos|ativo|ativos|online)) @strict', 'quem tá me esperando?'],
  ['status', '[<say>|<what>|dá|passa] [o|a|um] (status|estatus|situação|panorama|resumo geral) [geral|atual|dos agentes|do elenco|de tudo] @strict @vague | [<say>] (como [é que] (<is>|vão) [indo] (as coisas|os agentes|tudo|o elenco|o andamento) | <what> (<is> (acontecendo|rolando|pegando) [por aí] | os agentes <is> <doing>)) @strict', 'status'],

  ['recap', '[<say>|lê|leia|repete] <what> <agents> (respondeu|disse|falou|escreveu|entregou|achou) | (<say>|<what> [foi]|lê|leia|ler|repete|repita) a [última] (resposta|mensagem) <of>', 'o que o Hermes respondeu?'],

  ['search', '[<say>|procura|busca|acha|pesquisa] <who> <worked> <topic> @vague', 'quem trabalhou no pagamento?'],
  ['search', '(procura|procure|procurar|busca|busque|buscar|pesquisa|pesquise|pesquisar|acha) ((no elenco|nos agentes|nas entregas|no histórico) [por|sobre] {text} | por [o|a] {text} | (o agente|os agentes) (que <worked>|&(do|da|de)) <topic> | [por] {words} (no elenco|nos agentes|nas entregas|no histórico)) @vague', 'procura no elenco por migração'],

  ['open', '[<show>|abre|abra|abrir|lista|cadê|vai (pro|para)] <roster> @strict | (<show>|lista|liste|listar) [todos] (os [meus] agentes [guardados]|os guardados|meus agentes) | (quais|que) [são os] agentes [que] (eu tenho|existem|tem)', 'mostra o elenco'],
  ['open', '[<show>|abre|abra|abrir|(vai|vá|ir|entra|leva) (pra|para|pras|pros|nas|nos|em|às)] <settings> @panel=settings @strict', 'abre as configurações'],
  ['open', `(${verbs('esquecer apagar deletar')}|exclui|exclua|excluir) (<agents>|<of>|[todos] os guardados) [de vez|pra sempre|do elenco] | (tira|remove) <agents> do elenco | libera (os nomes|o nome <of>)`, 'esquece o Hermes'],

  ['rename', '((renomeia|renomeie|renomear|rebatiza) <one> | (muda|mude|mudar|troca|troque|trocar|altera) o nome <of>) (pra|para|como|por|de) {title}', 'renomeia o Hermes para Faxina'],
  ['account', '((muda|mude|mudar|troca|troque|trocar|passa|passe|move|<put>) <agents> (pra|para|na) [a] conta | (muda|mude|troca|troque|trocar|mudar) a conta <of> (pra|para) [a] [conta]) [do|da|de] {account}', 'passa o Hermes para a conta trabalho'],
  ['project', '(abre|abra|abrir|<show>|(vai|vá|ir|muda|mude|troca|troque|volta) (pro|para|pra)) [o] (projeto|canvas) [do|da|de] {project}', 'vai pro projeto loja'],

  ['undo', '@first (desfaz|desfaça|desfazer|desfais|volta atrás) [isso|o último|a última [ação]] $', 'desfaz'],
  ['cancel', '@first (cancela|cancele|cancelar) [isso] $', 'cancela'],
  ['next', '@first [(vai|pula|passa) (pro|para)] [o|a] (próximo|próxima) [agente|da fila] $', 'próximo'],
  ['help', '@first (<what> [eu] (posso|dá pra) (dizer|falar|pedir) | ajuda | (<show>|<what>|quais [são]) [os] comandos [de voz] | <what> você (sabe fazer|entende)) $', 'o que eu posso dizer?'],

  ['send', '[<after>] <order> (<agents> | (o|a) {word}) [pra|para] <deed> | [<after>] <order> <addressees> <pad> [que] &<bidding> {text}', 'manda o Hermes rodar os testes'],
  ['send', '[<after>] <tell> [[um|uma|essa|esse|a] (mensagem|recado|tarefa|prompt|msg)] (<to> <addressees> <saying> | <to> (<agents> | [o|a] {word}) [pra|para] <deed>)', 'fala pro Atlas que o build quebrou'],
  ['send', '[<after>] (avisa|avise|avisar|lembra|lembre|informa|informe|pede|peça|pergunta|instrui|orienta) <addressees> (&(que|pra|para|se|,|#Infinitive|#Question) <saying> | de <deed>) | (manda|mande) <addressees> {:} {text}', 'avisa todo mundo que a main mudou'],
  ['send', '[<after>] (<put>|<fetch>|<wake>|usa|use|deixa|aciona|escala) <agents> [<back>] (pra|para) [ele|ela] <deed>', 'põe o Atlas pra revisar o diff'],
  ['send', '[<after>] ([eu] (quero|queria|preciso|gostaria) [de] que|(faz|faça) com que) <addressees> &<bidding> {text} | é (pro|pra|para) <agents> <deed>', 'quero que o Hermes atualize o README'],
  ['send', '(pede|peça|manda|mande|fala|diz) [pra|para] @implied <deed>', 'chama o Hermes e pede pra rodar os testes'],
  ['send', '(responde|responda|responder) [<to>] <addressees> @reply <saying>', 'responde pro Hermes que pode usar o Postgres'],
  ['send', '@first @vocative [ô] <callees> , !(<mend> {name}) {rest}', 'Atlas, revisa o diff'],
  ['send', '@vocative [<after>] ([o|ô] <callees> , | <callees> | {name} {name}* , | (todos|todo mundo|todos vocês) @everyone [<except>] , | {myth} ,) &<bidding> {rest}', 'hermes roda os testes'],
  ['send', '@first @vocative ((galera|pessoal|gente|time|agentes|todos|todo mundo) @everyone | {stranger} , | {myth}) &([<courtesy>] #Code) {rest}', 'pessoal, rodem os testes'],
  ['send', '@first @vocative (<known> (<and> <known>)* | (todos|todo mundo) @everyone) &([pode|podem] (<halt>|<rest>|<go>|<continue>) $) {rest}', 'o Hermes pode dormir'],
  ['send', '@first @vocative &<bidding> {words} , {name} $ @fallback', 'roda os testes, Hermes'],
  ['send', '(pro|pra|para) <addressees> {:} {rest}', 'pro Hermes: roda os testes'],
];

// prettier-ignore
const CONTROLS: Rule[] = [
  ['interrupt', '[pode|podem] <halt> [<halt>]', 'Hermes, para'],
  ['sleep', '[pode|podem] <rest>', 'Circe, vai dormir'],
  ['dismiss', '[pode|podem] <go>', 'Atlas, pode ir embora'],
  ['summon', '[pode] (acorda|acorde|acordar|acordem|volta|volte|voltar|voltem|vem|venha|levanta|desperta) [pra cá]', 'Circe, acorda'],
  ['resume', '[<recovered>] [pode|podem] (<continue>|continuem|continuarem|retoma|retome|retomar|retomem) [de onde (parou|pararam|estava|tava)|o trabalho|em frente] [<recovered>]', 'manda o Apolo continuar'],
  ['answer', '<verdict> [<verdict>] | [sim] [pode] (<approve> @choice=yes | <deny> @choice=no) | <choose> <option> | [<choose>] <short-option>', 'Hermes, pode'],
  ['status', 'status', 'Hermes, status'],
  ['focus', 'foco', 'Hermes, foco'],
];

export const PORTUGUESE: Grammar = {
  language: 'pt',
  lexicon: LEXICON,
  shapes: SHAPES,
  numbers: numberSpellings(
    `zero um|uma|hum dois|duas|dos três|treis quatro cinco seis sete oito nove dez onze doze treze catorze|quatorze quinze
     dezesseis dezessete dezoito dezenove`,
    'vinte trinta quarenta cinquenta sessenta setenta oitenta noventa cem',
    'e',
  ),
  phrases: {
    ...PHRASES,
    halt: 'para | pare | parar | parem | pararem | pára | chega | pausa | pausar | interrompe | interrompa | interromper | aborta | abortar | cancela | cancelar | dar uma parada',
    rest: '[vai|vá|ir|vão] (dorme|durma|dormir|durmam|dormirem|descansa|descanse|descansar|hiberna|hiberne|hibernar)',
    go: '(vai|vá|ir) embora | sai | saia | sair | fecha | fechar | encerra | encerrar | tchau | vaza | [você] [<is>] (dispensado|dispensada|dispensados)',
    filter: `
        ([<is>] [me] (esperando|aguardando|chamando) [[por] mim|[a] [minha|uma] (resposta|aprovação|permissão)|eu responder] | (precisa|precisam|[<is>] precisando) (de mim|de (resposta|aprovação|ajuda|atenção)|da minha (atenção|resposta|aprovação|ajuda)) | [<is>] (pedindo|pediu) (permissão|aprovação) | <is> (travado|bloqueado)) @filter=waiting
      | (caiu|caíram|[<is>] (caído|caídos|com erro)|falhou|deu erro|travou) @filter=fallen | [<is>] (trabalhando|rodando|ocupado|ocupados) @filter=working
      | (terminou|terminaram|acabou|acabaram|[<is>] (livre|livres|pronto|prontos|parado|parados|ocioso|ociosos|disponível|disponíveis|à toa|sem fazer nada)) @filter=ready
      | ([<is>] (dormindo|hibernando)|dormiu) @filter=sleeping | <is> (guardado|guardados) @filter=stored`,
  },
  rules: RULES,
  controls: CONTROLS,
  commandWords: `
    abre sobe cria chama acorda traz fecha dispensa manda pede fala para interrompe põe dormir continuar retoma deixa
    quieto aprova nega opção foco desfoca mostra elenco configurações esquece status quem agente agentes chamado volta
    todos menos isolados desfaz cancela próximo Claude Codex Grok opencode
  `,
};
