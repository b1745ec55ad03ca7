import { numberSpellings } from '../shared.ts';
import type { Grammar, Rule } from '../types.ts';
import { LEXICON, SHAPES, SHORTHAND } from './lexicon.ts';
import { PHRASES } from './phrases.ts';

// Of two rules that read a sentence equally well, the earlier wins.
const RULES: Rule[] = [
  ['none', '{name} , {name} {name}* and {name} !, !<bidding> !<then> {rest}', 'Hermes, Atlas and Circe did well'],
  ['none', '@first drop it $', 'drop it'],

  ['create', '(<create> | (spin|fire|boot) &<count>) <parties> [<task>]', 'open three agents'],
  ['create', '<create> <crew> <purpose>', 'start an agent for the frontend'],
  [
    'create',
    '(<provide>|<want>|put) &(<count>|<fresh>) <crews> [going] [<task>]',
    'I need another agent to review the diff',
  ],
  ['create', '(<provide>|<want>) &({any} more) <bare-crew>', 'give me two more'],
  [
    'create',
    '@first &(new|another|{number} (more|[new] <kind> please)) <crew> @strict [<task>]',
    'new agent called Cleanup',
  ],
  [
    'create',
    '(<fetch> [back]|<wake>) @party=named <names> [back|up] <and> <newcomers>',
    'bring back Hermes and two more',
  ],

  ['summon', '<fetch> (back <anyone> | <anyone> back [up|in|on screen|to the canvas])', 'bring Atlas back'],
  ['summon', '<wake> <anyone> [back] [up]', 'wake up Circe'],
  ['summon', '<fetch> [in|up] <names> [in|up|over]', 'call Hermes'],
  ['summon', '(<fetch>|put) <agents> [back] [up] (on|onto|to) [the] (screen|canvas)', 'put Atlas back on the canvas'],
  ['summon', '<create> <group> | open {name} <view>', "open Hermes's panel"],
  ['summon', '(<want>|lets have) <agents> back | (i|we) need <names> @strict', 'I want Perseus back'],

  ['dismiss', '<close> (<agents> [<view>] [down|out|off|from the (canvas|screen)] | <whole>)', 'close Perseus'],
  ['dismiss', '(dismiss|fire|retire|dismissed @weak) (<anyone> | <whole>)', 'dismiss everyone except Atlas'],
  [
    'dismiss',
    'shut <agents> (down|off) | turn <agents> off | (send|put) <agents> (away|home) | let <agents> go',
    'shut Atlas down',
  ],
  ['dismiss', '(take|get|clear) <agents> off [of] [the|my] (screen|canvas)', 'take Atlas off the screen'],
  [
    'dismiss',
    '(bye|goodbye|(im|were|i am|we are) (done|finished) with) <names> [(close|dismiss) (him|her|them)] $',
    "I'm done with Atlas",
  ],

  ['interrupt', '!(cancel (that|it) $) <stop> (<agents> | <whole>) | cut <agents> off', 'stop Atlas'],
  ['interrupt', '<stop> (what <agents> <is> doing | {name} (task|work|run|turn))', 'cancel what Atlas is doing'],

  ['sleep', '(put|send) (<anyone> <asleep> | to sleep <anyone>)', 'put Circe to sleep'],
  ['sleep', '@first <names> (can|should) (<rest>|rest) @strict', 'Circe can go to sleep'],
  ['sleep', '(hibernate|sleep|suspend|snooze) <agents> | let <agents> (<rest>|rest|nap)', 'hibernate Atlas'],

  ['resume', '[<recovered>] <resume> (<agents> | <whole>) <onward>', 'resume Apollo when Claude is back'],
  ['resume', '[<recovered>] (pick <agents> back up | get <agents> going) <onward>', 'get Apollo going again'],
  ['resume', '[<recovered>] continue @said [with] <agents> <onward>', 'continue Apollo'],
  ['resume', '[<recovered>] <continue> @vague <onward>', 'resume'],
  ['resume', '<recovered> (<tell>|have) <agents> [to] <continue>', 'when the API is back, tell Apollo to continue'],

  ['leave', 'leave <agents> <alone> | let <agents> be | leave <names> @strict', 'leave Apollo alone'],
  ['leave', '(give up on | stop (retrying|resuming|trying to resume)) <agents>', 'give up on Apollo'],

  ['answer', '<decide> ([<request> (for|from)] <people> [<request>] | everything @everyone) <once>', 'approve Hermes'],
  ['answer', '<decide> [<request>|it|that|this] @vague <once>', 'deny it'],
  ['answer', '@first no (deny|reject|decline) @choice=no [<request>|it|that|this|<names>] $', 'no, deny that'],
  ['answer', '<decide> what <agents> (asked [for]|wants|<is> asking [for])', 'approve what Hermes asked for'],
  [
    'answer',
    'give <agents> (permission|the go ahead|the green light|the ok|a yes) @choice=yes | (turn <people> down|give <agents> a no) @choice=no',
    'give Hermes permission',
  ],
  ['answer', '([<choose>] <option> | <choose> {number}) ([for|to|on] <agents> | @vague)', 'option two'],
  [
    'answer',
    '[say|answer|reply] <verdict> (to|for) <agents> @strict | (say|answer|reply) <verdict> @vague',
    'say yes to Hermes',
  ],
  ['answer', '@first (<verdict> [<verdict>] [always] [<names>] | {number}) !{?} $', 'yes'],

  ['focus', '(<focus> [on|to|into] | (put|set|switch|move) [the] focus (on|to)) <agents> [<view>]', 'focus on Hermes'],
  ['focus', '(<go-to> | <show> | <enlarge>) !(it|that|this $) <one> [<next>] [<view>]', 'show me Atlas'],
  ['focus', 'give <one> [the] focus | (bring|put) <one> (into|in) (focus|view)', 'bring Atlas into focus'],
  ['focus', '@first (where is|wheres) <known> $', "where's Atlas?"],

  ['unfocus', '(unfocus|un focus|defocus) [<agents>]', 'unfocus'],
  ['unfocus', '<drop> [the] (focus|focusing|zoom|full screen|fullscreen) [mode] [(on|from) <agents>]', 'exit focus'],
  ['unfocus', '(close|hide|exit|leave) (<roster>|<settings>) @strict', 'close the settings'],
  ['unfocus', '(zoom [back] out | [[go] back to|<show>] <overview> | <show> everything) @vague', 'zoom out'],

  ['status', '[<say>] (<what>|<how>) <subjects> [<is>] <doing>', "what's Hermes doing?"],
  [
    'status',
    '[<say>] (<how> <subjects> [<is>] | <how> it going with <agents> | (where <is>|wheres) <names> at)',
    "how's Atlas?",
  ],
  [
    'status',
    '<what> (up|<happening>|happened) (with|to) <subjects> | what does <agents> (want|need)',
    'what happened to Apollo?',
  ],
  ['status', '[<say>|<what>|give me|get] (<status> (of|on|for|from) <agents> | status <names>)', 'status of Hermes'],
  ['status', '[<say>|<what>|give me] <names> (status|progress) @strict | check [in|up] on <agents>', 'check on Atlas'],
  ['status', '(<is>|has|have|did|<say> (if|whether)) <people> [still] <condition> @strict', 'is Hermes done?'],
  ['status', '<names> <condition> {?} | (what|how) about <names> $', 'Hermes finished?'],
  [
    'status',
    '[<say>] [is there|are there|if] (<who>|how many [agents]) [<is>] [still] <filter> [yet] @strict',
    "who's waiting for me?",
  ],
  [
    'status',
    '[<say>] <who> [<is>] (doing what|on screen|active) @strict | how many agents (do i have|are there)',
    "who's doing what?",
  ],
  ['status', '[<say>|<what>|give me] [the|a] [overall] (status [update|report|check]|sitrep) @vague', 'status'],
  ['status', 'give me (a|the) (rundown|summary|recap) (of|on) <things> @strict', 'give me a rundown of the agents'],
  [
    'status',
    '[<say>] (<how> <things> [going|doing|looking] | <what> (<happening> [with <things>]|the agents [<is>] <doing>)) @vague',
    'how are things going?',
  ],

  ['recap', '[<say>|read [me]] what (did <agents> <answer> | <agents> <answered>)', 'what did Hermes say?'],
  [
    'recap',
    '(read [me]|repeat|<show>|what was) ({name} <last-reply> | the <last-reply> from <agents>)',
    "read Atlas's last reply",
  ],

  ['search', '([<say>|<seek>] <who> | <seek> whoever) [last] <worked> <topic> @vague', 'who worked on payments?'],
  ['search', '<seek> the (agent|agents|one) (that|who) <worked> <topic> @vague', 'find the agent that fixed the login'],
  [
    'search',
    'search [[the] (roster|cast|agents|history|deliveries)] for [the] {text} @vague',
    'search the roster for migration',
  ],

  ['open', '[<show>|<enter>|list] <roster> @strict', 'show the roster'],
  [
    'open',
    '(<show>|list) ([all] [of] [the|my] [stored] agents|everyone) @strict | (what|which) agents (do i have|are there)',
    'list my agents',
  ],
  ['open', '[<show>|<enter>] <settings> @panel=settings @vague', 'open settings'],
  [
    'open',
    '(forget [about]|delete|erase) <people> [forever|for good] | remove <agents> from the (roster|cast)',
    'forget Hermes',
  ],

  [
    'rename',
    '(rename !(it|this|that) <one> | change {name} name | change the name of <one>) (to|as) {title}',
    'rename Hermes to Cleanup',
  ],
  ['account', '(switch|move|change|put) <agents> (to|on|onto) <account>', 'switch Hermes to the work account'],
  ['project', '(<enter>|<show>|<go-to>) [the] (project {project} | {project} (project|canvas))', 'go to project shop'],

  ['undo', '@first undo [that|it|the last (one|action)] $', 'undo'],
  ['cancel', '@first (cancel [that|it]|never mind|nevermind) $', 'cancel'],
  ['next', '@first [go to] [the] next [one|agent] $', 'next'],
  [
    'help',
    '@first (what [commands] can (i (say|ask|use)|you do) | help | (<show>|list|what are) [the] [voice] commands) $',
    'what can I say?',
  ],

  ['send', '[<after>] <tell> (<anyone> <deed> | <addressees> !(<and>|or) <saying>)', 'tell Hermes to run the tests'],
  ['send', '[<after>] let <addressees> know [that] {text}', 'let Atlas know that main has moved'],
  [
    'send',
    '[<after>] (have|make|let) <people> <pad> &(<bidding>|!know <unlisted-verb>) {text}',
    'have Hermes run the tests',
  ],
  ['send', '[<after>] (get|<want>) <agents> <deed>', 'I want Atlas to update the docs'],
  [
    'send',
    '[<after>] (<fetch> [back]|<wake>|use|assign) <agents> [back|up] to &<bidding> {text}',
    'wake Circe to review the diff',
  ],
  [
    'send',
    '[<after>] ((send|say|pass|write) [<note>|this] to | [new] task for &(<addressees> {:})) <addressees> <saying>',
    'send a message to Atlas: the build is broken',
  ],
  [
    'send',
    '[<after>] (send|give) <addressees> (<note> <saying> | [this] ({:}|&#Code) {text})',
    'give Atlas a task: fix the login',
  ],
  ['send', '(send|say) (&#Code|{:}) {words} to <names> $ @fallback', 'send "run the linter" to Atlas'],
  ['send', '(answer|(reply|respond) to) <addressees> @reply [with] <saying>', 'reply to Hermes that Postgres is fine'],
  [
    'send',
    '@first (answer|reply) @reply ((that|with) {text} | {:} {rest} | &(!#Function {any} $) {rest}) @fallback',
    'reply with Postgres',
  ],
  ['send', '@first @vocative <callees> , !(<mend> {name} | <names> $) {rest}', 'Atlas, review the diff'],
  [
    'send',
    '@vocative [<after>] (<callee> | <callees> &<plea> | <callees> , | <hailed> ,) &<bidding> !<remark> {rest}',
    'Hermes run the tests',
  ],
  [
    'send',
    '@first @vocative (<callees> &<asking> | <callee> &(<unlisted-verb>|<new-clause>)) {rest}',
    'Hermes why did the build fail?',
  ],
  [
    'send',
    '@first @vocative (<crowd> @everyone | {stranger} , | {myth}) &([<courtesy>] #Code) {rest}',
    'team, commit your work',
  ],
  ['send', '@first @vocative (<names> | (everyone|everybody) @everyone) &(<bare> $) {rest}', 'Atlas yes'],
  ['send', '@first @vocative &(<bidding>|<bare>) {words} , {name} $ @fallback', 'run the tests, Hermes'],
];

const GAPPED: Rule[] = [
  ['send', '@gapped <known> <deed>', 'tell Hermes to test and Atlas to review'],
  [
    'create',
    '@gapped (<crew> | @party=crew (another [one]|one)) <task>',
    'open an agent to test and another to review',
  ],
];

const CONTROLS: Rule[] = [
  ['interrupt', '[you can] <halt> [<halt>]', 'Hermes, stop'],
  ['sleep', '[you can] <rest>', 'Circe, go to sleep'],
  ['dismiss', '[you can] <go>', "Atlas, you're dismissed"],
  ['summon', 'wake [up] | come (back|here)', 'Circe, wake up'],
  ['resume', '[<recovered>] [you can] (<continue> [working]|retry|try again) <onward>', 'tell Apollo to continue'],
  ['answer', '<verdict> [<verdict>] | <decide> | <choose> <option> | {number}', 'Hermes, go ahead'],
  ['focus', 'focus', 'Hermes, focus'],
];

export const ENGLISH: Grammar = {
  language: 'en',
  lexicon: LEXICON,
  shapes: SHAPES,
  shorthand: SHORTHAND,
  numbers: numberSpellings(
    `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
     eighteen nineteen`,
    'twenty thirty forty fifty sixty seventy eighty ninety hundred',
    '',
  ),
  phrases: PHRASES,
  rules: RULES,
  gapped: GAPPED,
  controls: CONTROLS,
};
