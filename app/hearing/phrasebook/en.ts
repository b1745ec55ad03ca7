import type { Phrasebook } from './types.ts';

export const ENGLISH: Phrasebook = {
  sentences: [
    [9, '<open> <create> <crew> <close>'],
    [2, '<open> <create> <crew> (called|named) ({myth}|{any}) <close>'],
    [3, '<open> <create> <crew> to <to-do>'],
    [1.5, '<open> (open|start|spin up|create) ({myth}|{name}) (<close> | and {count} more)'],
    [1.5, '<open> (give me|i need|i want|add|get me) ({count} more [<kind>] | <crew>)'],
    [1, '<create> ({count} | a) [<kind>] (no|no|i mean|actually|make that) <crew>'],

    [0.5, '<create> <crew> [no] <retract>'],

    [7, '<open> (bring|bring|call|get) (<agents> back | <agents> back | back <agents>) <close>'],
    [4, '<open> (wake [up] <agents> | wake <agents> up | (open|call|reopen|summon|recall|restore) <agents>) <close>'],
    [0.5, 'i (want|need) <agents> back'],
    [1, '<open> ((revive|reactivate|fetch|bring in|bring up|pull up|start) <agents> | pull <agents> back [up])'],

    [9, '<open> (close|close|close|dismiss|dismiss|kill|shut down) (<agents> | <agents> | <agents> | <all>) <close>'],
    [1.5, '<open> (get rid of <agents> | shut <agents> down | send <agents> (away|home) | remove <agents>)'],
    [1.5, '<open> (close (out|down) | terminate | quit | end | archive | retire | turn off | drop) <agents> <close>'],
    [1, "let <agents> go | (i'm|we're) done with {name} [(close|dismiss) (him|her)]"],

    [12, '<open> (tell|tell|tell|ask|ask) (<agents> | <agents> | <agents> | <all>) [[[not]]] to <to-do>'],
    [2, '<open> (tell (<agents>|<all>) [that] | let <agents> know [that] | ask <agents> (if|whether|why)) <text>'],
    [3, '<open> (have <agents> | have <agents> | get <agents> to | i (want|need) <agents> to) <to-do>'],
    [0.5, '({name} | (tell|ask) {name} to) ((find|figure) out why | look into) <text>'],
    [7, "{name} [[please | don't | can you]] <to-do>"],

    [5, '<open> (stop|stop|stop|interrupt|interrupt|pause|halt) (<agents> | <agents> | <all>) <close>'],
    [1, '<open> ((cancel|abort|freeze|hold|retry|restart) <agents> | send <agents> to (sleep|bed))'],
    [1, '{name} (go to sleep | take a nap | wake up | come back | carry on | hold on | try again)'],
    [2, '{name} (stop|continue|keep going|go ahead|yes|no) | tell <agents> to stop'],
    [3, '<open> (put <agents> to sleep | put <agents> to sleep | (let <agents> sleep | hibernate <agents>)) <close>'],
    [3, '<open> resume <agents> [(when|once) (<cli> | the API | the provider) (is|comes) back]'],
    [1.5, '<open> (tell <agents> to | let <agents> | have <agents>) (continue|keep going|carry on)'],
    [2, 'leave <agents> (alone|alone|be) [[for now]] | leave <agents> alone | let <agents> be'],
    [
      3,
      '<open> (approve|approve|approve|deny|deny|allow|reject) [<agents> | <agents> | it | that | (that|the) request]',
    ],
    [2, '[pick|choose|go with] ((option|option|number) {count} | the (first|second|third) (option|one)) [for {name}]'],
    [3, 'yes | yes | no | no | (say|answer) (yes|no) [to {name}] | go ahead'],
    [0.6, '((yes|yeah) (approve|allow) | no (deny|reject)) (it | that | {name})'],
    [1.5, 'undo [that] | undo | cancel | next | help'],
    [0.1, 'what can i say'],
    [4, '<open> (focus on | focus on | focus | zoom in on | show me | (go|switch) to) <agents> <close>'],
    [1.5, 'unfocus | (exit|clear|leave) [the] focus | zoom out | back to the overview'],

    [3, "((what is|what's) <agents> (doing|working on|up to) | (how is|how's) <agents> [doing] | <status>) [[now]]"],
    [1, 'is <agents> (done [yet] | finished | still working) | what did <agents> say'],
    [
      2.5,
      "(who is|who's|is anyone) (waiting [for me]|working|free|idle|stuck) | who needs me | status | give me a status update",
    ],
    [3, '(who|who|which agent) (worked on|touched|was working on|handled|fixed|wrote) <object>'],
    [2.5, '<open> (show [me]|open) (the roster | [the] settings | preferences | the agent list)'],
    [0.5, 'forget <agents> | rename <agents> to {any}'],

    // What must do nothing has to be heard as well as what must act.
    [5, "(don't|don't|do not|never|no need to) (close|dismiss|kill|stop|interrupt|approve|wake|call) <agents> [yet]"],
    [1.5, '(if|when) <text> (close|dismiss|stop|call|approve) <agents>'],
    [1.5, '(close|dismiss|stop|call) <agents> (<retract> | no <retract> | when <text> | later | tomorrow)'],
    [2, '(close|dismiss|stop|wake|open) <agents> (no|i mean|sorry|no wait|actually|not) <agents>'],
    [3, '[i think] {name} {any} <text>'],
    [2, '(close|open|start|call|stop) [the] ({any} | {any} | {term} | {thing}) [<text>]'],
    [8, '<text>'],
  ],

  phrases: {
    open: "[[please | can you | could you | now | go ahead and | let's | okay | (you|we) can | just | <assent>]]",
    assent: "yeah | yes | sure | alright | all right | fine | that's fine | thanks | quick | oh and | right",
    close: '[[please | for me | now | again | thanks | and <second> | and <second> | [and] then <second>]]',
    second: '(close|dismiss|wake|stop|open|approve|focus on) {name} | bring {name} back | (open|start) <crew>',
    create:
      'open | open | create | create | start | spin up | spin up | spawn | launch | fire up | make | <rarely-create>',
    'rarely-create': 'boot up | kick off | start up | open up | set up | bring up',
    crew: '{count} [[more | new]] <kind> | (a [new] | another) (agent | <cli> [agent]) | an agent',
    kind: 'agents | agents | <cli> [agents]',
    cli: 'Claude | Claudes | Claude Code | Codex | Codex | Grok | opencode | open code',
    agents: '{name} | {name} | {name} | {name} | {name} | {name} | {name} [[{name}]] and {name} | (him|her)',
    all: '(everyone | everybody | all [the] agents) [(except|but) {name}]',
    status: "[what's the] status (of|on) {name} | (any (update|news) | check) on {name}",
    retract: 'wait | wait never mind | never mind | forget it',
    'to-do': '{do} <object> [[and {do} <object> | and <second>]]',
    object: '[<article> | <article> | <article>] <noun> [<link> [the] <noun> [[<text>]]]',
    article: 'the | the | the | the | the | the | a | that',
    link: 'for | in | on | to | of | and | from | with',
    noun: '{term} [{thing}] | {thing} | {any} [{any} | {thing} | {term}]',
    text: '<word> <word> [<word> <word> [<word> <word>]]',
    word: '{any} | {any} | {any} | {any} | {any} | (<article>|<link>) <noun>',
  },

  words: {
    count: 'two three one four five 2 3 1 4 5 six seven eight nine ten',
    do: `
      run fix review write update add check test commit refactor look clean rebase open use investigate remove create
      build push merge document find make implement deploy rerun bump explain delete revert rename debug set migrate
      finish optimize validate generate install translate format upgrade close schedule clear
    `,
    thing: `
      tests code docs error test database dependencies migration server file errors page changes function failing
      flaky unit project production payment payments table version module report auth validation coverage config
      conflicts form button comments types suite documentation
      service search password customer users orders integration performance memory leak security permissions
      library package component interface class method index queue notifications messages files folder images export
      import pagination flow examples disk alert metrics warnings screen logic results notes accessibility data
    `,
  },
};
