import { ordinals } from '../shared.ts';
import { verbs } from './lexicon.ts';

/** Each order's verb with its synonyms, slang and usual mis-hearings, and the words that complete it. */
export const ORDERS = {
  // A recogniser runs "fecha o Atlas" together as "fecho Atlas". With the article it is the speaker's own plan.
  elided: '!(o|a) &{name}',
  create: `
      ${verbs('abrir criar iniciar lançar levantar adicionar spawnar startar instanciar inicializar montar gerar')}
    | ${verbs('ligar rodar disparar contratar acrescentar recriar')} | sobe | suba | subir | subisse | soube | sobi | sob
    | abri @weak | espauna | estarta | <run-together>`,
  // "Cria um agente" as a recogniser writes it when the vowels merge. A real "criam" would take the plural.
  'run-together': '@first (criam|abrem|sobem|adicionam|iniciam) @weak &(agente|a gente|<provider>)',
  provide: `
    arruma | arranja | arranje | dá | me dê | vê | faz | faça | manda | começa | pega | providencia | solta | desce`,
  want: `
    [eu|a gente|nós]
    ( quero | queria | queremos | preciso | precisava | precisamos | gostaria | (vou|vamos|vai) (querer|precisar)
    | (tô|estou|tamo|estamos) precisando | a gente precisa)
    [de]`,
  fetch: `
      ${verbs('chamar buscar puxar convocar invocar')} | traz | traga | trazer | trouxesse | trás | trais | xama
    | chamas | chamo <elided>`,
  put: `${verbs('botar colocar meter jogar')} | põe | ponha | ponho | pôr | poem | taca`,
  wake: `
      ${verbs('acordar despertar reabrir reativar ressuscitar reviver recuperar restaurar resgatar religar')}
    | desarquiva | desiberna | a corda | acordo <elided> | @first abriu @weak <elided>`,
  back: 'de volta | devolta | de novo | (pra|para) (cá|tela|a tela|o canvas) | pro canvas | do (banco|elenco)',
  close: `
      ${verbs('fechar encerrar matar desligar derrubar finalizar remover tirar guardar arquivar killar desativar')}
    | fexa | feixa | pecha | peche | flecha | fecho <elided>`,
  off: 'da tela | do canvas | daqui | de vez',
  fire: `${verbs('dispensar demitir expulsar')} | despensa | dispença | dispenso <elided>`,
  home: 'embora | (pra|para) casa | pro banco | passear',
  stop: `
      ${verbs('interromper pausar abortar cancelar segurar cortar barrar brecar')} | pare | parem | parar | parasse
    | freia | trava | para [com] @weak | paro <elided>`,
  brake: 'stop | pause | esc | parada | pausa | break | tempo | segurada | ctrl c',
  job: 'trabalho | tarefa | execução | serviço',
  hibernate: `${verbs('hibernar adormecer suspender')} | dorme | iberna | inverna`,
  asleep: `
      (pra|para|a) (dormir|dormi|hibernar|descansar|nanar|cochilar|tirar (um cochilo|uma soneca))
    | em (hibernação|repouso|modo de espera|standby|stand by)`,
  resume: `${verbs('retomar destravar reanimar reiniciar')} | dá (um|o) continue | tenta de novo [com]`,
  continue: `${verbs('continuar')} | prossegue | prossiga | prosseguir | segue | siga | seguir`,
  onward: '[de onde [ele|ela|você] (parou|pararam|estava|tava) | o trabalho | em frente] [<recovered>]',
  retry: 'tentar [retomar] | retomar | insistir',
  alone: `
      quieto | quieta | quietos | quietinho | quietinha | em paz | (pra|para) lá | de lado | parado | parada | caído
    | caída | caídos | (como|do jeito que) (tá|está) | no canto [dele|dela]`,
  focus: `
      [o] foco [total] | (fogo|poco) &(no|na) | ${verbs('focar focalizar centralizar concentrar')} | [dá] [um] (zoom|foco)
    | (<put>|<change>|volta) o foco`,
  'go-to': `
      vai | vá | ir | vamos | pula | muda | mude | troca | troque | volta | volte | voltar | leva | leve | levar
    | navega | alterna`,
  enlarge: verbs('maximizar ampliar expandir selecionar destacar'),
  drop: 'tira | tire | tirar | remove | sai | saia | sair | solta | limpa | desfaz | fecha',
  show: `[me] (${verbs('mostrar exibir')} | amostra) | [deixa [eu]|xô] ver`,
  enter: 'abre | abra | abri @first | abrir | (vai|vá|ir|entra|leva) (pra|para|pro|pras|pros|no|nas|nos|em|às)',
  'to-see': '(pra|para) (eu|mim|[a] gente) (ver|olhar|conferir|dar uma olhada)',
  roster: `
    [o|a|meu|minha] [painel (do|de)] (elenco|roster) [completo] | [a|o] (lista|painel) (de|dos) agentes | [a] lista do elenco`,
  settings: `
    [a|as|o|os|minhas] [(tela|painel|janela|menu|página) (de|das|dos)]
    (configurações|configuração|ajustes|preferências|config|configs|settings) [do (app|elenco|aplicativo)]`,
  forget: `${verbs('esquecer apagar deletar')} | exclui | exclua | excluir`,
  change: verbs('mudar trocar passar alterar mover'),
  order: `${verbs('mandar')} | manta | mando <elided> | faz | faça | fazer`,
  tell: `
      ${verbs('mandar falar avisar perguntar enviar passar informar contar explicar lembrar solicitar repassar')}
    | ${verbs('delegar escrever encaminhar')} | pede | peça | pedir | pedisse | pedi | diz | diga | dizer`,
  warn: `${verbs('avisar lembrar informar perguntar orientar')} | pede | peça | pedir | instrui
    | encarrega | encarregue`,
  employ: 'usa | use | deixa | aciona | escala',
  note: '[um|uma|essa|esse|a] (mensagem|recado|tarefa|prompt)',
};

/** What is said to an agent, alone, to control it. */
export const CONTROL_WORDS = {
  halt: `${verbs('parar pausar interromper abortar cancelar')} | parem | pararem | chega | dar uma parada | espera | peraí`,
  rest: `
    [vai|vá|ir|vão] (dorme|durma|dormir|durmam|dormirem|${verbs('descansar hibernar')}|tirar (um cochilo|uma soneca))`,
  go: `
      (vai|vá|ir) embora | sai | saia | sair | fecha | fechar | encerra | encerrar | tchau | vaza
    | [você] [<is>] (dispensado|dispensada|dispensados)`,
  rise: `${verbs('acordar voltar despertar')} | acordem | voltem | vem | venha | levanta`,
  'go-on': `
      <continue> | continuem | continuarem | ${verbs('retomar')} | retomem
    | (tenta|tente|tentar) (de novo|novamente|outra vez) | (volta|volte|voltar) (a trabalhar|ao trabalho)`,
  bare: '[pode|podem] (<halt> | <rest> | <go>) | pode [<continue>] | sim | <option> | <decide>',
};

/** Answers to an agent's question. */
export const ANSWERS = {
  decide: `
      ( ${verbs('aprovar autorizar permitir aceitar confirmar')} | aprovo | autorizo | aceito | permito | a prova
      | dá (ok|o ok|um ok|permissão|sim))
      @choice=yes [sempre]
    | (${verbs('negar recusar rejeitar reprovar vetar')} | nego | recuso | rejeito) @choice=no`,
  release: verbs('liberar'),
  once: '[sempre|pra sempre|dessa vez|uma vez]',
  request: '[o|a|esse|essa] (pedido|permissão|comando|solicitação|ação|execução|edição|pergunta|plano)',
  utter: 'responde | responda | responder | diz | diga | fala | fale | manda',
  choose: `
      ${verbs('escolher selecionar marcar responder pegar usar mandar')} | vai [de|na|com] | (fica|fico|vou) com | escolho
    | prefiro | quero`,
  yes: `
      sim | claro [que sim] | isso [mesmo|aí] | positivo | aprovado | autorizado | permitido | liberado | libera
    | manda (ver|bala|brasa) | vai (em frente|fundo)
    | pode [ir|fazer|rodar|executar|seguir|prosseguir|mandar [ver|bala]]`,
  no: `
      [claro que] não [pode|deixa|autorizo|aprovo|permito] | negativo | negado | recusado | rejeitado | de jeito nenhum
    | nem pensar`,
  ordinal: ordinals(`
    primeira|primeiro|1a|1o segunda|segundo|2a|2o terceira|terceiro|3a|3o quarta|quarto|4a|4o quinta|quinto sexta|sexto
    sétima|sétimo oitava|oitavo nona|nono`),
  option: '[a|o] ((opção|alternativa|número|item|resposta) [[de] número] {number} | <ordinal> (opção|alternativa))',
  'short-option': '(a|o) ({number}|<ordinal>)',
  verdict: '<yes> [<yes>] @choice=yes | <no> @choice=no | <option>',
};

/** Questions to the app. */
export const QUESTIONS = {
  say: `
      [me] (diz|diga|dizer|${verbs('falar contar mostrar')}|informa|lista|lembra) | vê | veja | ver | olha | confere
    | checa | verifica | descobre | saber | sabe [me dizer] | deixa eu ver`,
  read: 'lê | leia | ler | repete | repita',
  seek: `${verbs('procurar buscar pesquisar achar')} | encontra`,
  records: 'no elenco | nos agentes | nas entregas | no histórico',
  is: 'tá | está | tão | estão | anda | andam | ficou | continua | segue | estiver | tiver | estiverem | tava',
  what: '[o] que [é que|que|foi que|será que] | oq | qual [é] [que é]',
  'at-what': '<what> | (em|no|com o|com) que [é que|que]',
  how: '(como|em que pé|a quantas|onde) [é que|que]',
  going: '(<is>|vai|vão) [indo|se saindo]',
  doing: 'fazendo | aprontando | trabalhando | mexendo | rodando | executando | esperando | pedindo | querendo',
  happening: '<is> (acontecendo|rolando|pegando) [por aí]',
  happened: 'houve | aconteceu | rolou | deu | <happening>',
  subjects: '!(os agentes) <agents>',
  things: 'as coisas [com os agentes] | os agentes | tudo | o elenco | o andamento',
  status: '[o|a|um] (status|estatus|estado|situação|andamento|progresso) [atual]',
  overall: 'geral | dos agentes | do elenco | de tudo',
  open: 'na tela | no canvas | aberto | abertos | ativo | ativos | online',
  condition: `
      <filter> | <is> (<doing>|vivo|viva|bem|aí|pronta|ocupada|livre|parada|travada) | finalizou | concluiu
    | caiu de novo`,
  filter: `
      ( [<is>] [me] (esperando|aguardando|chamando) [[por] mim|[a] [minha|uma] <attention>|eu responder|alguma coisa]
      | (precisa|precisam|[<is>] precisando) (de mim|[de|da] [minha] <attention>)
      | [<is>] (pedindo|pediu) <attention> | [<is>] (travado|bloqueado))
      @filter=waiting
    | (caiu|caíram|[<is>] (caído|caídos|com erro)|falhou|deu erro|travou) @filter=fallen
    | [<is>] (trabalhando|rodando|ocupado|ocupados) @filter=working
    | ( terminou | terminaram | acabou | acabaram
      | [<is>]
        (livre|livres|pronto|prontos|parado|parados|ocioso|ociosos|disponível|disponíveis|à toa|sem fazer nada))
      @filter=ready
    | ([<is>] (dormindo|hibernando)|dormiu) @filter=sleeping | <is> (guardado|guardados) @filter=stored`,
  attention: 'resposta | aprovação | permissão | ajuda | atenção',
  who: `
      (quem | (qual|quais) [dos agentes|deles] | (qual|quais|que) (agente|agentes)) [foi|é|era] [que] | alguém
    | algum agente | alguma coisa &(esperando|precisando)`,
  worked: `
      trabalhou | mexeu | cuidou | fez | tocou | alterou | editou | escreveu | implementou | criou | corrigiu
    | arrumou | consertou | resolveu | refatorou | revisou | testou | entregou | pegou | mudou | atuou | investigou
    | configurou | subiu | montou | documentou | atualizou | desenvolveu | migrou | adicionou | removeu | quebrou
    | commitou | trabalha | cuida | mexe | trabalharam | mexeram | cuidaram | fizeram
    | (<is>|estava|andou|esteve) (trabalhando|mexendo|cuidando|fazendo|tocando|vendo|olhando|revisando)
    | (ficou|tá|está|tava|estava) &(com|(no|na) #Thing) | (é|era|ficou) [o] responsável`,
  topic: `
    [por último] [no|na|nos|nas|em|com|do|da|dos|das|de|sobre|pelo|pela|por|naquele|naquela|nesse|nessa]
    [o|a|os|as|aquele|aquela|esse|essa] !#Function !#Household {text}`,
  lately: `
    ( <courtesy> | , <filler> | ontem | hoje [cedo|de manhã] | [na] semana passada | por último | mesmo
    | recentemente | hein | aí)*`,
};
