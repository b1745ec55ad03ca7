import { PEOPLE, shorthands, SOFTWARE } from '../shared.ts';
import type { Grammar } from '../types.ts';

const CODE_VERBS = `
  run rerun review test commit fix refactor implement compile build rebuild debug merge deploy document update install
  uninstall format validate migrate optimize optimise analyze analyse investigate execute rename configure rebase push
  publish lint mock rewrite add remove verify check generate revert audit benchmark profile bump upgrade squash
`;

const HOUSEHOLD = `
  door doors water coffee food lunch dinner breakfast pizza cake cookies milk beer dishes laundry trash car bus taxi
  cab house room kitchen fridge oven curtains blinds gate drawer movie tv radio eyes mouth hand mom mum dad son
  daughter kids kid baby dog cat doctor police elevator noise mess fan heater plumber landlord neighbor
`;

export const LEXICON: Grammar['lexicon'] = {
  Function: `
    the a an of in on at to for from by with without about into onto over under up down out off and or but nor that if
    as when where because since than so i you he she it we they me him her us them my your his its our their this these
    those there here other others another all every each any some no none nothing nobody everyone everybody everything
    someone somebody anyone something not never dont doesnt didnt wont cant cannot shouldnt wouldnt couldnt isnt wasnt
    arent hasnt havent is are was were be been being am has have had do does did will would can could should shall may
    might must im ive ill id youre hes shes theyre weve thats whats whos what who which why how yes yeah already still
    always also too only just more less very much many now today yesterday tomorrow before after later soon then again
    maybe almost new old good better best except first second third last one two three four five six seven eight nine
    ten please thanks ok okay hi hello hey bye away agent agents people while until unless both either said says told
    went got made took broke wrote ran gave seems keeps needs wants gonna well right sure sorry actually anyway
  `,
  Thing: `${SOFTWARE} ${HOUSEHOLD}
    window windows tab tabs screen file files folder folders project projects tests database service services system
    program application page pages panel process processes task tasks error errors problem function class method
    module version environment machine network connection session account password user users client customer data
    table spreadsheet report list queue note notes text message messages image photo music sound volume light lights
    box book game phone computer keyboard mic microphone camera monitor printer boss team guys folks meeting day night
    week month year hour hours minute minutes time thing things stuff idea plan price money payment order store shop
    office work deal contract calendar alarm shortcut button field form line column part rest point area areas arena
    antenna circle circus source series apple atom atoms terms germs thesis person purse virus zero zeros hero heroes
    option options state history result results answer question command mode name migration instance port production
    settings honey dude man world way engine gap case loop
    party season position center size ice secret trial lake cell cells storm scenes lock maps bars ads venue dish sink
    themes theme horn basket clips shells onion math mass cars mark march era
  `,
  Software: SOFTWARE,
  Household: HOUSEHOLD,
  Person: PEOPLE,
  Verb: `${CODE_VERBS}
    open close create delete write read look show explain list search find change move copy paste put take clean clear
    save send pull fetch download get grab use try start finish continue stop wait go come resume retry cancel abort
    ignore skip apply compare summarize summarise describe comment split extract organize sort improve increase reduce
    set make prepare plan design draft count measure study research evaluate confirm ensure handle focus edit modify
    convert import export restart kill turn enable disable reply answer ask tell help call leave forget remember note
    approve deny accept reject work sleep wake keep give do see figure replace switch swap drop undo redo restore reset
    resolve translate trace track port wire hook scan inspect tidy polish simplify speed ship stash tag cut bring pick
    let hold pause proceed carry double dig cover reproduce print log clone sync watch patch wrap roll spin draw address
    schedule map repair shrink lower raise tweak tune adjust correct cache index parse load upload mask encrypt secure
    harden sanitize paginate stub annotate outline sketch prototype scaffold seed bundle minify compress prune purge
    trim reorder restructure rework reformat retest recheck redeploy regenerate refresh reload renew rotate release
    amend insert append expose attach connect integrate extend expand limit prevent avoid catch diagnose troubleshoot
    bisect identify locate calculate estimate balance animate render resize align center hide mark flag label
    deprecate downgrade pin localize proofread reconcile break tighten dedupe monitor simulate stress walk touch
  `,
  Code: CODE_VERBS,
  Question: 'what whats who whos which how hows where when whether if is are did has why',
  Frame: `
    said says saying say told typed yelled wrote asked phrase example imagine suppose if when whenever once while unless
    until after usually normally always every tomorrow eventually rarely hardly suggested joked shouted shouts shouting yells
    yelling screamed screams screaming whispered whispers muttered mutters mumbled texted suggests jokes joking quote
  `,
};

export const SHORTHAND = shorthands(`
  you=u,ya are=r please=pls,plz,plse thanks=thx,ty dont=dnt,dun what=wat,wut whats=wats okay=k,kk and=n with=w
  everyone=every1,evryone because=bc,cuz,coz tomorrow=tmrw,tmr about=abt option=opt message=msg them=em yes=y
`);

/** Endings of past tenses, which also cover "rewrote" and "misunderstood". */
const IRREGULAR_PAST = `
  stood ought aught built sent spent kept left lost found gave took wrote broke made came began chose threw drew knew
  grew did ran got held meant dealt sold told ate hid saw shook spoke froze stole felt heard hit cost beat hurt blew won
`
  .trim()
  .split(/\s+/)
  .map((past) => (past.length > 4 ? past : `^(re|un|mis|over|for)?${past}`))
  .join('|');

export const SHAPES: Grammar['shapes'] = {
  Inflected: new RegExp(`(..(ed|ing)|${IRREGULAR_PAST})$`),
  ThirdPerson: /.[^su]s$/,
  Adverb: /..ly$/,
};
