/** What both languages say alike. */

/** Software and its parts, which Brazilian developers also name in English. */
export const SOFTWARE = `
  docker compose kubernetes k8s kube postgres postgresql mysql mongo mongodb redis sqlite kafka rabbit rabbitmq nginx
  apache tomcat node nodejs deno bun npm yarn pnpm vite webpack react next nextjs vue angular svelte electron django
  flask rails laravel spring java python ruby rust typescript javascript php html css json yaml xml sql graphql git
  github gitlab bitbucket jira trello notion linear confluence figma slack discord teams zoom meet skype whatsapp zap
  telegram gmail outlook email chrome chromium firefox safari edge brave opera tor spotify youtube netflix twitter
  instagram facebook linkedin google drive dropbox excel word powerpoint photoshop finder explorer vscode vs code
  cursor vim neovim emacs xcode intellij pycharm postman insomnia swagger storybook grafana kibana sentry datadog
  jenkins terraform ansible vercel netlify heroku aws azure gcp firebase supabase prisma stripe jest vitest cypress
  playwright eslint prettier linux ubuntu windows mac macos android ios iphone ipad uber ifood alexa siri chatgpt
  copilot gemini obsidian steam minikube localstack ollama elasticsearch keycloak airflow jupyter tmux iterm wifi
  bluetooth vpn api apis app apps backend frontend front back server servers container containers cluster pod pods
  worker workers runner docs readme changelog commit commits branch branches pr prs mr issue issues ticket tickets bug
  bugs build builds deploy release pipeline ci job jobs cron script scripts log logs diff patch merge cache proxy
  socket token tokens endpoint endpoints webhook dashboard console terminal shell browser editor debugger debug
  linter lint watcher watch timer player modal popup menu layout login logout checkout site link links url pdf csv
  zip main master staging prod dev repo stack stream streams thread threads loop backup dump schema query header
  footer sidebar chat call daily sprint upload download hotfix feature package parser handler router controller
  helper driver manager mouse notebook laptop desktop internet web video audio spec specs config env db vm emulator
  dockerfile makefile sandbox preview ngrok mock mocks seed seeds scroll
`;

/** Common given names, so that "fecha o joão" is known to name someone even without its capital. */
export const PEOPLE = `
  joao jose maria ana pedro paulo lucas carlos marcos mateus gabriel rafael daniel bruno eduardo felipe rodrigo
  fernando ricardo roberto antonio francisco luiz luis andre marcelo gustavo guilherme leonardo thiago tiago diego
  fabio jorge sergio renato vitor caio henrique miguel artur arthur bernardo davi joaquim manuel bartolomeu sebastiao
  geraldo osvaldo juliana fernanda patricia camila amanda bruna leticia julia mariana beatriz carla paula larissa
  gabriela luana carolina renata claudia joana sofia alice laura marta lucia teresa fulano beltrano sicrano
    washington wellington anderson
  jefferson wesley william wagner vinicius alexandre adriano claudio cristiano douglas everton fabricio igor ivan
    leandro
  luciano marcio mauricio murilo otavio raimundo reinaldo rodolfo rogerio ronaldo samuel severino adriana aline
  daniela debora eduarda isabela jessica luiza marina natalia priscila rafaela sandra simone tatiana valentina vanessa
  gerald gregory andrew anthony daniel jack jeff matthew ryan sam scott tim john james
  robert michael william david richard joseph thomas charles bob tom mike steve dave peter paul george fred frank
  kevin brian greg gary larry harry henry oliver mary jennifer linda susan sarah karen emma emily jane kate lisa
`;

/** Each CLI's name as people write it and as recognisers mis-hear it. */
export const PROVIDER = `
    (claude|claudes|cloud|clouds|clode|clodes|claud|clod|clods|clodi|claudi|cláudio|cláudios|clawed|claw|claws|clyde|klaud|klaude
    |clau|clóvis)
      [code|codes|cod|codi|coude|cold|coat|cord] @provider=claude
  | (claudecode|cloudcode) @provider=claude
  | (codex|codexes|codexs|codecs|codec|codeks|kodex|codax|codix|codexo|codecto|códice|códices|cortex|codéx|(code|co) (x|ex|dex|decks))
      @provider=codex
  | (grok|groks|grock|grocks|groc|groq|grox|grote|groft|grof|groph|broque|groque|groques|grog|grogue|grogues|groki|groke|croc|crock|gróki) @provider=grok
  | (opencode|opencodes|opencod|opencold|(open|opem|oupen|ópen) (code|codes|cod|codi|coude|cold|coat|coach|cord))
      @provider=opencode
`;

/** `[tens, units]` spellings give "vinte e um" and "twenty one" without listing each. */
export function numberSpellings(upToTwenty: string, tens: string, joiner: string): Record<number, string> {
  const small = upToTwenty.trim().split(/\s+/);
  const numbers: Record<number, string> = Object.fromEntries(small.entries());
  for (const [index, ten] of tens.split(' ').entries()) {
    const value = 20 + 10 * index;
    numbers[value] = ten;
    for (let unit = 1; unit <= 9 && value < 50; unit++) numbers[value + unit] = `${ten} ${joiner} (${small[unit]})`;
  }
  return numbers;
}

/** Reads "word=short,short" entries. */
export function shorthands(entries: string): Map<string, string> {
  return new Map(
    entries
      .trim()
      .split(/\s+/)
      .flatMap((entry) => {
        const [word = '', ...shorts] = entry.split(/[=,]/);
        return shorts.map((short) => [short, word] as const);
      }),
  );
}

/** A template that reads any of these ordinals, the first meaning 1. */
export function ordinals(spellings: string): string {
  return spellings
    .trim()
    .split(/\s+/)
    .map((spelling, index) => `(${spelling}) @number=${index + 1}`)
    .join(' | ');
}
