import { numberSpellings } from '../shared.ts';
import type { Grammar, Rule } from '../types.ts';
import { LEXICON, SHAPES } from './lexicon.ts';
import { PHRASES } from './phrases.ts';

// Of two rules that read a sentence equally well, the earlier wins.
// prettier-ignore
const RULES: Rule[] = [
  ['none', '{name} {name}* and {name} !, !<bidding> !<then> {rest}', 'Hermes, Atlas and Circe did well'],

  ['create', '<create> <parties> [<task>] | (spin|fire|boot) <parties> [<task>]', 'open two Grok agents'],
  ['create', '((give|get|grab|fetch) [me|us]|bring in|call in|run|summon|throw in|(i|we) (need|want|would like)|id like|need|(can|could) i (get|have)|lets (have|get)) &(<count>|<fresh>) (<crew> | &({any} more) <bare-crew>) (<and> <party>)* [<task>]', 'I need another agent to review the diff'],
  ['create', '@first &(new|another|{number} more) <crew> @strict [<task>]', 'new agent called Cleanup'],
  ['create', '(<fetch> [back]|<wake>) @party=named <names> [back|up] <and> (<crew>|<bare-crew>)', 'bring back Hermes and two more'],

  ['summon', '<fetch> (back <anyone> | <anyone> back [up|in|on screen|to the canvas] | [in|up] <names> [in|up|over]) | (i|we) (need|want) <agents> back | (i|we) need <names>', 'bring Atlas back'],
  ['summon', '<wake> <anyone> [back] [up] | <create> <group> | open {name} <view>', 'wake up Circe'],

  ['dismiss', '<close> (<agents> [<view>] [down|out|off|from the (canvas|screen)] | <whole>) | (shut|turn) <agents> (down|off) | (send|put) <agents> (away|home) | let <agents> go', 'close Perseus'],
  ['dismiss', '(dismiss|fire|retire|dismissed @weak) (<anyone> | <whole>) | (bye|goodbye) <names> $ | (im|were|i am|we are) (done|finished) with <names> $', 'dismiss everyone except Atlas'],

  ['interrupt', '<stop> (<agents> | <whole> | what <agents> <is> doing) | cut <agents> off', 'stop Atlas'],

  ['sleep', '(put|send) (<anyone> (to (sleep|bed)|on standby|(in|into) (hibernation|sleep mode)) | to sleep <anyone>) | (hibernate|sleep|suspend|snooze) <agents> | let <agents> (sleep|rest|nap)', 'put Circe to sleep'],

  ['resume', '[<recovered>] (resume|retry|unstick) (<anyone> | <whole> | @strict @vague) [<again>] [<recovered>] | pick <agents> back up [<recovered>] | get <agents> going [<recovered>]', 'resume Apollo when Claude is back'],
  ['resume', '[<recovered>] (continue @said [with] <agents> | <continue> @strict @vague) [<again>] [<recovered>] | <recovered> (<tell>|have) <agents> [to] <continue>', 'continue Apollo'],

  ['leave', '(leave <agents> (alone|be|as is|down|as (he|she|it) is) | let <agents> be | give up on <agents> | stop (retrying|resuming|trying to resume) <agents>) | leave <names> @strict', 'leave Apollo alone'],

  ['answer', '(<approve> @choice=yes | <deny> @choice=no) ([<request> (for|from)] !(it|that|this) <agents> [<request>] | what <agents> (asked [for]|wants|<is> asking [for]) | everything @everyone | [<request>|it|that|this] @strict @vague) [once|always|this time] | always <approve> @choice=yes [<agents>] | give <agents> (permission|the go ahead|the green light) @choice=yes', 'approve Hermes'],
  ['answer', '[<choose>] <option> ([for|to|on] <agents> | @strict @vague) | <choose> {number} (for|to|on) <agents>', 'option two'],
  ['answer', '[say|answer|reply] <verdict> (to|for) <agents> @strict | (say|answer|reply) <verdict> @strict @vague', 'say yes to Hermes'],
  ['answer', '@first <verdict> [<verdict>] [always] [<names>] $', 'yes'],

  ['focus', '(focus [in]|zoom [in]|center|centre|concentrate) [on|to|into] <agents> [<view>] | (put|set|switch|move) [the] focus (on|to) <agents>', 'focus on Hermes'],
  ['focus', '((go|switch|jump|move|take me|head|navigate|flip) [back|over] to | <show> | maximize | maximise | select | expand | highlight | where is | wheres) !(it|that|this $) <one> [<next>] [<view>]', 'show me Atlas'],

  ['unfocus', '(unfocus|un focus|defocus) [<agents>] | (exit|leave|clear|drop|remove|lose|end|stop|release|get out of) [the] (focus|focusing|zoom|full screen|fullscreen) [mode] [(on|from) <agents>]', 'unfocus'],
  ['unfocus', '(zoom [back] out | [[go] back to|<show>] [the] (overview|[whole|full|entire] canvas) | <show> everything) @strict @vague', 'zoom out'],

  ['status', '[<say>] (<what>|<how>) !(the agents|it) <agents> [<is>] <doing> | <how> !(the agents|it) <agents> | <say> how <agents> <is> | <what> (up|happening|going on|happened) (with|to) <agents> | <how> it going with <agents> | where <is> <agents> at | what does <agents> (want|need)', "what's Hermes doing?"],
  ['status', '[<say>|<what>|give me|get] ([the|a|an|any] (status [update|report]|state|progress|update|news) (of|on|for|from) <agents> | status <names> | <names> (status|progress) @strict) | check [in|up] on <agents>', 'status of Hermes'],
  ['status', '(<is>|has|have|did) !(it|that|this) <agents> [still] (<filter>|ok|alive|awake) [yet] @strict | <say> (if|whether) <agents> <filter> [yet] | <names> <filter> [yet] {?}', 'is Hermes done?'],
  ['status', '[<say>] [is there|are there|if] (<who>|how many [agents]) [<is>] [still] (<filter> [yet] | doing what | on screen | active) @strict', "who's waiting for me?"],
  ['status', '[<say>|<what>|give me] [the|a] [overall] (status [update|report|check]|sitrep) @strict @vague | [<say>] (<how> (things|everything|it|the agents) [going|doing|looking] | <what> (going on|happening|the agents [<is>] <doing>)) @strict @vague', 'status'],

  ['recap', '[<say>|read [me]] what (did <agents> (say|answer|reply|write|deliver) | <agents> (said|answered|replied|wrote)) | (read [me]|repeat|<show>|what was) ({name} [last|latest] (reply|answer|response|message) | the [last|latest] (reply|answer|response|message) from <agents>)', 'what did Hermes say?'],

  ['search', '[<say>|find|search [for]] <who> <worked> <topic> @vague', 'who worked on payments?'],
  ['search', '(search [the] (roster|cast|agents|history|deliveries) for [the] {text} | search for [the] {text} | find the (agent|agents|one) (that|who) <worked> <topic>) @vague', 'search the roster for migration'],

  ['open', '[<show>|open [up]|(bring|pull) up|go to|list] <roster> @strict | (<show>|list) [all] [the|my] [stored] agents @strict | (what|which) agents (do i have|are there)', 'show the roster'],
  ['open', '[<show>|open [up]|(bring|pull) up|(go|take me) to] <settings> @panel=settings @strict @vague', 'open settings'],
  ['open', '(forget [about]|delete|erase) !(it|that|this) <agents> [forever|for good|permanently|completely] | remove <agents> from the (roster|cast)', 'forget Hermes'],

  ['rename', '(rename !(it|this|that) <one> | change {name} name | change the name of <one>) (to|as) {title}', 'rename Hermes to Cleanup'],
  ['account', '(switch|move|change|put) <agents> (to|on|onto) ([the|my] {account} account | account {account})', 'switch Hermes to the work account'],
  ['project', '(open|<show>|(go|switch|change) [back] to) [the] (project {project} | {project} (project|canvas))', 'go to project shop'],

  ['undo', '@first undo [that|it|the last (one|action)] $', 'undo'],
  ['cancel', '@first (cancel [that|it]|never mind|nevermind) $', 'cancel'],
  ['next', '@first [go to] [the] next [one|agent] $', 'next'],
  ['help', '@first (what can (i (say|ask)|you do) | help | (<show>|list|what are) [the] [voice] commands) $', 'what can I say?'],

  ['send', '[<after>] (<tell> (<agents>|{word}) <deed> | <tell> <addressees> !<and> <saying> | let <addressees> know [that] {text})', 'tell everyone to commit'],
  ['send', '[<after>] ((have|make|let) !(it|this|that) <agents> <pad> &<bidding> {text} | (get|(i|we) (need|want|would like)|id like) <agents> <deed>)', 'have Hermes run the tests'],
  ['send', '[<after>] (<fetch> [back]|<wake>|use|assign) <agents> [back|up] to &<bidding> {text}', 'wake Circe to review the diff'],
  ['send', '[<after>] ((send|say|pass|write) [(a|this|the) (message|task|prompt|note)|this] to <addressees> <saying> | (send|give) <addressees> ((a|this|the) (message|task|prompt|note) <saying> | [this] {:} {text}))', 'send a message to Atlas: the build is broken'],
  ['send', '(answer|(reply|respond) to) <addressees> @reply [with] <saying>', 'reply to Hermes that Postgres is fine'],
  ['send', '@first @vocative <callees> , !(<mend> {name}) {rest}', 'Atlas, review the diff'],
  ['send', '@vocative [<after>] (<callees> | {name} {name}* , | (everyone|everybody|all agents|all of you) @everyone [<except>] , | {myth} ,) &<bidding> {rest}', 'hermes run the tests'],
  ['send', '@first @vocative ((everyone|everybody|team|guys|folks|agents) @everyone | {stranger} , | {myth}) &([<courtesy>] #Code) {rest}', 'team, commit your work'],
  ['send', '@first @vocative (<names> | (everyone|everybody) @everyone) &((<halt>|<rest>|<go>|<continue>|<verdict>) $) {rest}', 'everybody stop'],
  ['send', '@first @vocative &<bidding> {words} , {name} $ @fallback', 'run the tests, Hermes'],
];

// prettier-ignore
const CONTROLS: Rule[] = [
  ['interrupt', '[you can] <halt> [<halt>]', 'Hermes, stop'],
  ['sleep', '[you can] <rest>', 'Circe, go to sleep'],
  ['dismiss', '[you can] <go>', "Atlas, you're dismissed"],
  ['summon', 'wake [up] | come (back|here)', 'Circe, wake up'],
  ['resume', '[<recovered>] [you can] <continue> [<again>|working] [<recovered>]', 'tell Apollo to continue'],
  ['answer', '<verdict> [<verdict>] | <approve> @choice=yes | <deny> @choice=no | <choose> <option>', 'Hermes, go ahead'],
  ['focus', 'focus', 'Hermes, focus'],
];

export const ENGLISH: Grammar = {
  language: 'en',
  lexicon: LEXICON,
  shapes: SHAPES,
  numbers: numberSpellings(
    `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
     eighteen nineteen`,
    'twenty thirty forty fifty sixty seventy eighty ninety hundred',
    '',
  ),
  phrases: PHRASES,
  rules: RULES,
  controls: CONTROLS,
  commandWords: `
    open create spawn start bring back wake close dismiss tell ask stop interrupt sleep continue resume leave alone
    approve deny option focus unfocus show roster settings forget status who agent agents called everyone except
    isolated undo cancel next Claude Codex Grok opencode
  `,
};
