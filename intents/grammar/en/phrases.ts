import { PROVIDER } from '../shared.ts';
import type { Grammar } from '../types.ts';
import { ANSWERS, CONTROL_WORDS, ORDERS, QUESTIONS } from './verbs.ts';

/** How sentences are held together: what is skipped, what joins orders and what takes them back. */
const TALK = {
  courtesy: `
    please | kindly | for (me|us) | if you (can|could|would|dont mind) | if possible | when you (can|get a chance)`,
  thanks: 'thanks [a lot] | thank you | cheers',
  filler: `
      <courtesy> | um | umm | uh | uhh | er | erm | ah | oh | hmm | hm | like | you know | well | so | ok | okay
    | alright | all right | right [now|away] | now | just | also | too | as well | hey | hi | hello | yo | yeah | yes
    | yep | cool | great | nice | perfect | good | good (morning|afternoon|evening) | morning | <thanks>
    | as soon as (you can|possible) | quickly | quick | real quick | asap | immediately | already | again
    | for (now|today|the day|the night|a (bit|while|sec|second|minute|moment)) | man | dude | mate | buddy | bro
    | guys | elenco | actually | basically | maybe | probably | anyway | for good | at once | at the same time
    | look , | listen | first | finally | (would|will|could|can) you $ | damn | lol | wow | geez | jeez | whoa
    | yikes | gosh | ugh | oops | here | there | !#Frame !#Verb #Adverb | at the moment | today | these days | on earth
    | the (hell|heck) | for (goodness|gods|heavens|petes) sake`,
  preamble: `
      [thats|its|looks|sounds|seems] (fine|good|great) [to me] | thats it | sure | all (good|done|set) | (hang|hold) on
    | oh no | change of plans | one more thing | by the way | while youre at it`,
  lead: `
      (can|could|would|will) (you|we) [possibly] | (would|do) you mind | (i|we) (want|need|would like) [you] to
    | (id|wed) like [you] to | i wanna | lets | let us | go ahead and | go [and] &#Verb | try (to|and)
    | you (can|may|should) | we (can|should) | [its] time to | why dont (you|we) | how about [you|we]
    | (dont|do not) forget to | (be|make) sure to | do me a (favor|favour) [and] | i think | feel free to
    | (can|could) i | let me | lemme | (a|an|the|to) @first @strict | is it possible to | i was wondering if you could
    | [is there] any (chance|way) (you|we) (can|could) | do you think you (can|could) | try &#Inflected`,
  not: `
      dont | do not | never | not | no need to | (i|we) (dont|do not) (want|need) [you] to
    | (you|we) (shouldnt|cant|must not) | (lets|better) not`,
  opening:
    '[<preamble> !to @first] [<then>] [<except> ,] [<lead> @asked [<lead>] [<lead>]] [<not> !, [ever|you dare] @negated]',
  and: 'and | plus | along with | as well as',
  frame: '#Frame | <quoting> | <waiting> | no circumstances | (dont|do not) (um|uh|er|like)',
  quoting: `
      (goes|went|(they|i|we) go) [like] , | (hes|shes|theyre|im|is|was|were) [all] like , | (hes|shes|theyre) all ,
    | (tells|telling|asks|asking|writes|writing|texts|messages|messaged) [me|us|it|him|her|them] ,`,
  waiting: 'wait (for|until|till|{number} (minutes|hour|hours))',
  beforehand: 'but (first | before that | <waiting> | let <one> finish)',
  later: `
      later | tonight | in ({number}|a few|a|an|half an) (minute|minutes|hour|hours|bit|while)
    | at ({number}|noon|midnight)
    | next (week|month|time) | (at|by) the end of | as (soon|long) as | provided
    | [on] (monday|tuesday|wednesday|thursday|friday|saturday|sunday)`,
  someone: '{stranger} | {name} #Function',
  something: '#Software | #Household | service | process | program | file | tab | database',
  several: '[{any}] [{any}] [{any}] (they|theyre|them|both)',
  too: 'too | also | as well',
  unsure: ', no !, (more|need|one)',
  so: 'so',
  then: '[and|but] (then|after that|afterwards|next|meanwhile) | and [so] | but | so',
  settled: '#Inflected | done | stuck | idle | broke | rogue | crazy | loop | so',
  reason: `
      because | cause | since | so (i|we|that|he|she|it) | before (he|she|it|they) | (hes|shes|its|theyre)
    | (he|she|it|they) (is|are|has|was|#Inflected) | (i|we) (dont|need|want|am|are) | im
    | (not|instead of|rather than) <one> | to (save|free)`,
  veto: `
      [but] [only] (when|if|once|unless|after !that|<later>|eventually|tomorrow|in ({number}|a|an))
    | [but] not (yet|now) | or | except | (he|she|i|they) (said|joked|yelled) | {?} (no|not|nah|never|why)
    | !<thanks> <stray> [<stray>] <names> $ | , no #Function [#Function] <names> $`,
  aside: '(#Adverb | <filler> <stray> [<stray>]) ($ | &, | &<then>)',
  stray: '!{name} !#Common !#Inflected {any}',
  slip: `
      i (mean|meant) | sorry | actually | wait | [or] rather | make (that|it) | scratch that | correction | oops
    | my bad | hold on | on second thought`,
  oops: '(<slip> | no) (<slip> | no)* @oops',
  repair: `
      [just @only|only @only] [to|on|for] <agents> [instead] <over> | (<crew>|<bare-crew>) [instead] [<task>]
    | <traits>`,
  over: '&($ | , | <then> | <oops>)',
  undo: `
      never mind | nevermind | forget (it|that|about it) | (cancel|scratch) that | cancel | dont [do (that|it)]
    | leave (it|him|her) | just kidding | i changed my mind`,
  retract: '[<oops>] <undo> [<undo>] &($|,) | [<slip>] no [<oops>] ($ | , !<agents>) | wait $',
  recant: '(<oops> | ,) <undo> [<undo>] $ | , no wait $',
  particle: 'of | the',
  confirm: `
    ( <yes> | confirm | confirmed | ok | okay | alright | right | correct | absolutely | definitely | go | im sure
    | i am | please do | (close|dismiss|create) them)
    [<confirm>]`,
  decline: `
    (<no> | <undo> | stop | wait | abort | neither [one|of them] | none [of them] | nobody | not (now|yet))
    [<decline>]`,
  pick: `
    [no ,] [its|i (mean|meant|said|want)]
    ( [to|on] <names> | [the] [option|number] (<ordinal>|{number}) [one|option] | [the] (last|latter) [one] @last
    | the former @number=1 | (both|all) [of them] @everyone)`,
};

/** Ways to say whom an order is for. */
const WHO = {
  the: '[[the] agent|the|our|my|[the|that] (poor|useless|lazy|stupid|silly|little|good old)]',
  known: '<the> {name} [agent]',
  one: '<known> | [agent] {stranger} | <pronoun>',
  pronoun: `
      (him|her|he|she|(this|that) (one|agent|guy)|the (selected|current) (one|agent)) @pronoun
    | (it|this|that) @pronoun @vague | (them [both]|they|both [of them]) @pronoun=plural @vague`,
  mend: '<oops> [just @only|only @only] [to|on]',
  next: '<and> [to|on] <one> | <mend> <one>',
  names: '<known> (<known> | <and> <known> | <mend> <known>)*',
  everyone: `
      everyone | everybody | every (one|body|agent) | all [of] [the|my] agents | (all [of them]|them all) @vague
    | the (whole|entire) (team|crew|cast) | the (agents|team) | each agent`,
  state: `
      [<is>] (sleeping|asleep) @state=sleeping | [<is>] (stored|dismissed) @state=stored
    | [<is>|has|have] (fell|fallen|crashed|failed|down) @state=fallen | [<is>] (working|running|busy) @state=working
    | [<is>] waiting @state=waiting | [<is>|has|have] (done|finished|idle|ready) @state=ready`,
  excepting:
    ', (not|keep)|except [for]|but [not|keep|leave]|apart from|other than|besides|aside from|save for|excluding|minus',
  except: `
    <excepting> @except
    ( (<one>|{word}) (<known>|<next>)* | the @those <state> (one|ones|agent|agents)
    | (the (one|ones|agents) [that|who]|whoever|whoevers) @those <state>)`,
  group: `
    ( (everyone else|everybody else|[all] the (others|rest|other agents)) @others
    | <everyone> @everyone [[who|that|whos|thats] <state>]
    | (the ones (that|who)|the agents (that|who)|whoever|whoevers) @everyone <state>
    | (all [the]|the) @everyone <state> (agents|ones) | the @everyone &fallen <state> (agent|one))
    [<except>]`,
  agents: '[both|[the] agents] <one> (<known> | , {stranger} | <next>)* | <group>',
  // Before a free text a list needs its "and": in "tell Hermes Atlas fell" only Hermes is told.
  addressees: '<one> [<known>* <next> <next>*] | <group>',
  anyone: '<agents> | {word}',
  callee: '{name} (<mend> {name})*',
  callees: '<callee> [{name}* <and> ({name}|{myth})]',
  // After two names a bare verb is as likely a statement: "Vulcan and Neptune keep editing the same file".
  plea: '<courtesy> | (can|could|would|will) you | i (need|want) you | you | lets',
  hailed: '{name} {name}* | (everyone|everybody|all agents|all of you) @everyone [<except>] | {myth}',
  crowd: 'everyone | everybody | team | guys | folks | agents',
  people: '!(it|that|this $) <agents>',
  to: 'to',
  whole: 'everything @everyone @vague [<except>]',
  view: 'panel | terminal | window | pane | session | screen',
};

/** Ways to describe new agents. */
const CREWS = {
  agent: 'agent | agents | asian | asians | a gent | a gents | assistant | assistants | colleague | colleagues',
  provider: PROVIDER,
  fresh: 'new | more | fresh | extra | other | additional | brand new | second | third | isolated @isolated | parallel',
  count: `
      [another|about] {number} | (a|an|another) @number=1 | a (couple|pair) [of] @number=2 | half a dozen @number=6
    | a dozen @number=12 | a hundred @number=100 | a thousand @number=1000
    | (to|too) @number=2 &(<fresh>|<provider>|agents) | (for|fore) @number=4 &(<fresh>|<provider>|agents)
    | (tree|free) @number=3 &(<fresh>|<provider>|agents)`,
  kind: `
      <agent> | <provider> [<agent>|instance|instances|session|sessions|one|ones|terminal|terminals]
    | (instance|instances|session|sessions) of <provider>`,
  traits: `
      (on|with|using|in|running [on]) <provider> | (on|in|with|using|under) <account>
    | ( isolated | in isolation
      | [each] (in|with|on) [a|an|its|their] [own|separate|isolated] (worktree|worktrees|work (tree|trees)))
      @isolated
    | in parallel | (on|to) the canvas | up | in this (project|folder)`,
  called: `
      [(that|who) (will|should) be|to be] (called|named) | with [the] (name|names) | by the name of
    | [and] (call|name) (it|him|her|them) | (whose|its|his|her) name (is|will be)`,
  labels: '{label} ((, | <mend>) {label})* [and {label}] [<mend> {label}]',
  mythical: '<the> ({name}|{myth})',
  crew: `
    @party=crew [<count> (<oops> <count>)*] [<fresh>] [<fresh>] <kind> <traits>*
    [(<called> <labels> | &{stranger} {label} | <mythical> (<mythical> | and <mythical>)*) <traits>*]`,
  'bare-crew': `
      @party=crew !(a|an) <count> [<fresh>] [one|ones|others]
      (<traits> <traits>* [<called> <labels>] | <called> <labels> <traits>* | @strict @vague)
    | @party=crew a new one [<called> <labels>] @strict @vague`,
  named: `
    @party=named ([a|an|another] [new] <mythical> [agent] | (him|her) @pronoun)
    (<mythical> | <and> <mythical> | <and> {stranger} | <mend> <mythical>)* [back]
    (<traits> | as [a|an] [new] (<provider> [agent]|agent))*`,
  newcomers: '<crew> | <bare-crew>',
  crews: '<crew> (<and> <party>)*',
  purpose: 'for [the] !#Function {any} [#Thing] <over>',
  party: '<newcomers> | <named>',
  parties: '((<crew> @detailed | <named>) , | <party> (<and> | <oops>))* <party>',
};

/** Where a free text begins. */
const TEXTS = {
  adverb: 'not | never | dont | do not | just | also | first | now | then | only | always | #Adverb',
  pad: '(<courtesy> | um | uh | er | like ,)*',
  deed: '<pad> (to <pad> {text} | &((not|never) to) {text})',
  bidding: `
    [<courtesy>] [(can|could|would|will) you [please]|i (need|want) you to|you (can|should|need to)|lets] [<adverb>]
    [<adverb>] #Verb`,
  // No lexicon has every verb. A word that is nothing else is one when an object follows.
  'bare-word': '!#Function !#Inflected !#ThirdPerson !#Adverb !{name} {any}',
  object: '(the|a|an|all|every|our|my) !(time|day|night|morning|other|last|way|lot|bit|while)',
  'unlisted-verb': '!#Common <bare-word> (up|out|down | #Verb <object>) | <bare-word> <object>',
  // Words that cannot go on from a name that is their subject.
  'new-clause': `
      (the|our|my|these|those) !(whole|most|#Function|#Person) !{name} {any} [{any}] [{any}] [{any}]
      (is|are|was|were|has|have|isnt|arent|doesnt|dont|wont|cant|should|#ThirdPerson|#Inflected)
    | (youre|youve|you|theres) !(know|see|mean) {any} {any}
    | (once|when|after|before|if) !(he|she|hes|shes) {words} , <bidding> !<one>`,
  task: `
      to &(<bidding>|<unlisted-verb>) {text} | (that|who|which) (will|can|should) {text} | with the task [of|to] {text}
    | and (have|make) (it|him|her|them) &<bidding> {text}`,
  saying: '<deed> | <pad> [this ,|the following|saying] (that !(is|was|test|file) {text} | !to {text})',
  asking: '(why|what|which|how|where) (is|are|did|do|does|was) | (are|did|do|have) you',
  // In "Hermes build failed" the second word is a noun.
  remark: '!, #Verb [#Thing|suite] (is|was|has|looks|seems|failed|passed|broke|finished|went|took) !#Thing',
  relative: '(that|which|it|they) (should|will|can|must)',
  proviso:
    '(and|but|that|,) (if !(possible|you (can|could)) | when | once | unless | as soon as | in case | for example)',
  recipients: 'to {exact} and to {exact}',
  done: 'finishes | is (done|finished|ready) | has finished | completes | wraps up | done',
  after: '(when|once|after|as soon as) (<one>|(hes|shes|its) @pronoun) <done> @after',
  recovered: `
    (when|once|as soon as|after|whenever|if) [the]
    (it|its|<provider>|api|provider|service|server|anthropic|openai|open ai|xai|[rate|usage] limit|quota|outage)
    [api]
    ( (is|comes|gets) (back [up|online]|up|online|available|over|healthy) | recovers | returns | resets | lifts
    | works | ends | back)
    @when`,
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
