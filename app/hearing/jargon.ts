/**
 * What developers say to their agents, in English even inside Portuguese, the commonest first. After `=` is how a
 * recogniser spells a term that a Brazilian says. No such spelling may be a word of its own, as "redes" is. Each entry
 * is a term, then its other spellings.
 */
export const JARGON: readonly (readonly string[])[] = `
  build=bild,bilde,bildi,builde,buildi,biuld,biud,biude,buiud,buiude commit=comit,comiti,comite commits=comits bug=bugue,bugui,bag,bague
  login=loguin,loguim deploy=deploi,diploi,diploy,deplói lint=linte,linti diff=dif,dife,difi,diffe branch=brench,brenche,branche,brente
  API pull=pul request=requeste,riquest,riqueste,requesti merge=merje,merdge main push=puch,puche logs=loges
  log=logui README=ridmi,ridimi,readmi,ridme rebase=ribase,ribeise,ribeza,ribeize,rebeise,ribez cache=cashe,queche
  endpoint=endpointe,endipoint,endipointe Docker=doquer,doker,docquer CSS pipeline=paipelaine,paiplaine,pipelaine
  changelog=changelogue,chaindelog,chengelog,chendelog,xangelog bugs=bugues query=queri,cueri,kueri script=scripte,escript,escripte
  commitar=comitar commita=comita PR staging=steiging,steijin,stagin token frontend=frontende,frontiend
  backend=bequende,bequend,backende checkout=checaute,checote,sheckot,shecaut,checaut,checkoute release=rilise,rilize linter CI schema=eskema
  Postgres=postgris,postigres,postigris,posgres Redis=redix Git=guit,guite GitHub=guithub mock=moque,moqui mocks
  issue=ichu,ishu hotfix=rotfix webhook=webhuk,uebhook debug=dibugue repo master stash=estash worktree
  dashboard=deshbord,dashbord layout=leiaut app backup=becape,becap timeout=taimaute,taimaut
  feature=fitcher flag job bundle header footer middleware migration migrations seed parser=parcer cluster container
  pods Dockerfile Kubernetes=cubernetes Terraform Node npm React=riact,riacte TypeScript JavaScript Python=paiton JSON=jeison
  YAML HTML SQL URL OAuth JWT GraphQL Jest Playwright ESLint Android iOS AWS CLI CSV PDF UI
  review=riviu rollback=rolbeque,roubeque workflow=uorkflou,workflou framework=freimuork,freimework websocket=uebsoquete
  upload=aplode,uploud download=daunloud,daunlode offline=oflaine online=onlaine cookie=cuqui cookies=cuquis hook=ruque hooks
  thread=tred,trede worker=uorquer,uorker template=templeite snapshot=esnepshot benchmark=benchmarque,bentimark proxy=procsi
  gateway=gueituei,gueitway bucket=baquete string=estringue array=arrei loop patch=petch,petche fork=forque tag=tegue design=dizaine
  mobile=mobaile sprint=esprinte backlog=bequelogue autocomplete runbook lag retry=ritrai payload=peiloud,peilode
  refresh=rifreche storage=estorage,estoraje sidebar=saidebar dropdown=dropdaun tooltip onboarding feedback=fidbeque
`
  .trim()
  .split(/\s+/)
  .map((entry) => entry.split(/[=,]/));
