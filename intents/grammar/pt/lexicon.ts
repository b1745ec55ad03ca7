import { PEOPLE, shorthands, SOFTWARE } from '../shared.ts';
import type { Grammar } from '../types.ts';

/** The forms in which a regular verb gives an order: "fecha", "feche", "fechar", "fechem" and "(queria que)
    fechasse". */
function conjugate(infinitive: string): string[] {
  const stem = infinitive.replace(/ear$/, 'eiar').slice(0, -2);
  const [plain, polite] = infinitive.endsWith('ar')
    ? [`${stem}a`, `${stem.replace(/c$/, 'qu').replace(/g$/, 'gu').replace(/ç$/, 'c')}e`]
    : [`${stem}e`, `${stem.replace(/c$/, 'ç').replace(/g$/, 'j')}a`];
  return [plain, polite, infinitive, `${polite}m`, `${infinitive.slice(0, -1)}sse`];
}

function forms(infinitives: string): string[] {
  return infinitives.trim().split(/\s+/).flatMap(conjugate);
}

/** A template for any of these regular verbs, said to one listener. */
export function verbs(infinitives: string): string {
  return `(${forms(infinitives)
    .filter((form) => !form.endsWith('m'))
    .join('|')})`;
}

const CODE_VERBS = `${forms(`
  rodar revisar testar commitar comitar corrigir refatorar implementar compilar buildar debugar depurar mergear
  deployar documentar atualizar instalar desinstalar formatar validar migrar otimizar analisar investigar executar
  renomear configurar consertar rebasear pushar publicar versionar tipar lintar mockar reescrever adicionar remover
  verificar checar gerar ajustar arrumar resolver integrar padronizar simplificar auditar
  stashar squashar upar setar printar refinar dockerizar modularizar indexar
`).join(' ')} reverte reverta reverter revertam`;

const TASK_VERBS = `${forms(`
  abrir fechar criar apagar deletar escrever olhar mostrar explicar listar procurar buscar achar encontrar trocar mudar
  mover copiar colar colocar botar tirar limpar salvar guardar mandar enviar puxar baixar pegar usar tentar começar
  terminar finalizar acabar continuar parar esperar aguardar voltar retomar cancelar abortar ignorar pular aplicar
  comparar resumir descrever detalhar comentar descomentar juntar separar dividir quebrar extrair organizar ordenar
  melhorar aumentar reduzir montar preparar planejar desenhar calcular contar medir estudar pesquisar avaliar
  confirmar garantir tratar cuidar focar mexer alterar editar modificar converter transformar importar exportar
  reiniciar iniciar matar derrubar ligar desligar ativar desativar habilitar desabilitar responder perguntar avisar
  falar ajudar chamar deixar esquecer lembrar anotar registrar marcar aprovar negar aceitar recusar rejeitar liberar
  trabalhar dormir descansar acordar entrar passar levar jogar meter atacar assumir tocar mapear conectar sincronizar
  restaurar recuperar descartar encerrar interromper pausar prestar pensar considerar adaptar completar preencher
  reaproveitar isolar encapsular centralizar alinhar esconder exibir imprimir logar clonar reabrir levantar caçar
  agendar acrescentar aprimorar acelerar agrupar animar armazenar atender avançar bloquear carregar catalogar
  classificar coletar compactar criptografar declarar desbloquear diagnosticar disparar duplicar eliminar
  enxugar equilibrar esboçar escalar estimar evitar expandir filtrar identificar incrementar inspecionar inverter
  limitar localizar mascarar mesclar monitorar normalizar paginar priorizar processar programar proteger
  recalcular recarregar recriar redesenhar redimensionar reenviar reforçar regenerar renderizar renovar reorganizar
  reprocessar retirar revogar simular unificar zerar balancear conciliar anonimizar retestar reindexar
`).join(' ')}
  faz faça fazer façam refaz refaça refazer desfaz desfaça desfazer vê veja ver vejam lê leia ler leiam dá dê dar deem
  põe ponha ponham diz diga dizer traz traga trazer sobe suba subir subam segue siga seguir sigam prossegue prossiga
  pede peça pedir confere confira conferir confiram descobre descubra descobrir cobre cubra cobrir repete repita
  repetir inclui inclua incluir exclui exclua excluir substitui substitua substituir traduz traduza traduzir mantém
  mantenha manter constrói construa construir conclui conclua concluir insere insira inserir sugere sugira sugerir
  reproduz reproduza reproduzir durma sai saia sair vem venha vir ir rastreia
`;

const HOUSEHOLD = `
  água café comida almoço jantar janta pizza bolo pão arroz feijão leite cerveja queijo louça roupa lixo carro ônibus
  táxi moto casa sala quarto cozinha banheiro geladeira forno fogão cortina portão gaveta mala filme série tv
  televisão rádio celular carregador olho olhos boca mão pé cabeça mãe pai filho filha filhos irmão irmã vó avó tio
  tia amor amigo amiga criança crianças menino menina bebê cachorro gato garçom médico polícia elevador escada mulher
  gol barulho bagunça mesa cadeira ventilador torneira chuveiro guarda bolsa mochila encanador síndico vizinho
  porteiro bombeiro imobiliário funerário penitenciário
`;

export const LEXICON: Grammar['lexicon'] = {
  Function: `
    o a os as um uma uns umas de do da dos das em no na nos nas num numa ao aos pro pra pros pras para por pelo pela
    pelos pelas com sem sobre sob entre até desde contra após e é ou mas nem que se como quando onde porque pois eu tu
    você vc cê ele ela nós vocês eles elas gente me te lhe mim ti meu minha meus minhas teu tua seu sua seus suas nosso
    nossa dele dela deles delas nele nela esse essa esses essas este esta estes estas isso isto aquele aquela aquilo
    desse dessa deste desta disso nesse nessa nisso outro outra outros outras todo toda todos todas tudo nada ninguém
    alguém algum alguma alguns algumas nenhum cada qualquer qual quais quem quanto quantos não nunca jamais sim já
    ainda sempre também só mais menos muito muita muitos pouco bem mal tão tanto aqui aí ali lá cá agora hoje ontem
    amanhã antes depois cedo tarde logo então assim talvez quase mesmo mesma são era eram foi foram seria será sou
    tá está tão estão tava estava estavam tô estou tem têm tinha tenho temos teve há vai vão vou vamos ia pode podem
    posso podia poderia deve devia deveria precisa preciso quer quero queria sabe sei parece fica ficou anda fez deu
    disse costuma consegue acho novo nova novos novas bom boa melhor pior exceto fora primeiro segundo terceiro último
    dois duas três quatro cinco seis sete oito nove dez favor obrigado obrigada valeu ok oi olá tchau ei embora
    agente agentes enquanto caso apenas porém aliás enfim inclusive afinal
  `,
  Thing: `${SOFTWARE} ${HOUSEHOLD}
    porta portas janela janelas aba abas tela telas arquivo arquivos pasta pastas projeto projetos código teste testes
    banco servidor servidores serviço serviços sistema programa aplicativo aplicação navegador página páginas painel
    processo processos tarefa tarefas erro erros problema função classe método módulo pacote versão ambiente máquina
    rede conexão sessão conta contas senha usuário cliente clientes dados tabela planilha documento documentação
    relatório lista fila nota notas texto mensagem mensagens imagem foto fotos música som volume luz luzes ar caixa
    livro jogo telefone computador teclado microfone câmera monitor impressora chefe time equipe pessoal galera moço
    moça andar andares lugar professor senhor senhora reunião aula dia dias noite semana mês ano hora horas minuto
    minutos tempo vez coisa coisas negócio assunto ideia plano preço valor dinheiro pagamento pedido compra venda loja
    mercado empresa escritório trabalho contrato boleto chamado agenda calendário alarme atalho botão campo formulário
    linha coluna parte resto ponto área áreas arena antena apoio circo cerca cerco atraso ata atas arte artes termo
    termos germes vermes hélice herança tese teses peso persa perda apelo aposta polo rolo solo morte março meta metas
    média medida nível ordem opção opções estado histórico resultado resposta pergunta comando modo nome migração
    instância produção deus urna ícone índice fonte cor tema atenção calma cuidado pressa vida mundo jeito caminho rua
    escola apelido atenta atento altas atrás circuito cisne sirene certeza perceber percebeu possível peneira minério
    medula fêmea cromo cromos crônica cronômetro elétrica elétrico urânio menu tritura edição seleção silêncio vênia
    centavo caipira cupom pegada jargão plantão botão vulcão netinho noturno soturno aquilo aqueles aquelas
    centro junho ação razão efeito ruas aulas carros guia juro juros seres cérebro rios séries areia euros império
    pedaço clipe clipes luto batata bolas colapso trono galáxia berço ciclo ciclos rótulo freio elo céu céus mar dama
    alho tapa treta ator set vento ventos sede casal like lock
  `,
  Software: SOFTWARE,
  Household: HOUSEHOLD,
  Person: PEOPLE,
  Verb: `${CODE_VERBS} ${TASK_VERBS}`,
  Code: CODE_VERBS,
  Question: 'o que quem qual quais como onde quando quanto quantos cadê alguém se',
  Frame: `
    disse falou falei dizia falava dizendo falando digo pediu pedi mandou mandei gritou escreveu perguntou digitei
    diria frase exemplo imagina suponha supondo se caso quando enquanto sempre normalmente geralmente costuma
    costumo amanhã antigamente futuramente eventualmente raramente dificilmente sugeriu brincou gritando berrou
    berrando sussurrou cochichou resmungou comentou digitou
  `,
};

export const SHORTHAND = shorthands(`
  nao=n,nn,naum,nau,nam,noa que=q,ke quem=qm quando=qdo,qnd,qndo,qd quero=qro,kero,qr queria=qria de=d pra=p,pa
  todo=td todos=tds,tods tudo=tdo mundo=mnd depois=dps,dpois agora=agr hoje=hj amanha=amnh voce=vc,ce,oce voces=vcs
  tambem=tb,tbm,tmb porque=pq com=c,cm como=cmo mesmo=msm sim=s,ss,simm favor=fvr,fv beleza=blz valeu=vlw obrigado=obg
  mensagem=msg aqui=aki gente=gnt agente=agt agentes=agts fazendo=fzd,fzndo,fazeno ta=tah opcao=opc,op,opcau ninguem=ngm
  alguem=algm novo=nv trabalhando=trampando trabalhou=trampou nunca=nnc
`);

export const SHAPES: Grammar['shapes'] = {
  Infinitive: /^(.*[aei]r(em)?|.+por)$/,
  Inflected: /..(ou|eu|iu|ei|ava|avam|aram|eram|iram|ria|riam|ndo|ado|ido|ados|idos)$/,
  ThirdPerson: /...(a|e|ui|uz)$/,
  Adverb: /..(mente|inho|zao)$/,
};
