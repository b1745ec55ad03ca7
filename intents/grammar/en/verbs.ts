import { ordinals } from '../shared.ts';

/** Each order's verb with its synonyms, slang and usual mis-hearings, and the words that complete it. */
export const ORDERS = {
  create: `
      (open|start|spin|fire|boot|bring|set|stand|pull|whip) [me] up | (open|create|start|make) [me] | launch | spawn
    | add | boot | kick off | hire | (opening|creating|starting|spawning|launching|spinning up) @gerund`,
  provide: `
      (give|get|grab|fetch) [me|us] | gimme | (bring|call|throw) in | run | summon | (can|could) i (get|have)
    | lets have`,
  want: `
      (i|we) (need|want|would like|could use) | (id|wed) like | need | want @first
    | ((im|were|i am|we are) (going to|gonna) | ill | (i|we) will) (need|want) | ill (take|have) &<count>`,
  fetch: 'bring | call | get | fetch | pull | (bringing|calling) @gerund',
  wake: `
      summon | recall | wake [up] | awaken | reopen | restore | revive | reactivate | unarchive | resurrect
    | waking [up] @gerund`,
  close: `
      close [down|out] | kill [off] | shut (down|off) | turn off | shutdown | remove | terminate | end | quit
    | archive | store | drop | get rid of | (put|send) away | exit | clothes | clos | (closing|dismissing|killing) @gerund`,
  stop: 'stop | interrupt | halt | pause | abort | cancel | hold | freeze | cut off | (stopping|interrupting) @gerund',
  asleep: 'to (sleep|bed) | on standby | (in|into) (hibernation|sleep mode)',
  resume: 'resume | retry | restart | unstick | (resuming|restarting) @gerund',
  continue: 'continue | resume | (keep|get) going | carry on | go on | proceed | pick [back] up',
  onward: '[[from] where (he|she|it|you|they) (left off|stopped)] [<recovered>]',
  alone: 'alone | be | down | (as|where) [he|she|it] is | in peace',
  focus: 'focus [in] | zoom [in] | center | centre | concentrate',
  'go-to': '(go|switch|jump|move|take me|head|navigate|flip|change) [back|over] to',
  enlarge: 'maximize | maximise | select | expand | highlight',
  drop: 'exit | leave | clear | drop | remove | lose | end | stop | release | get out of | turn off | take off',
  overview: '[the] (overview | [whole|full|entire] canvas)',
  show: '(show|display|give) [me] | gimme | see | view | [(have|take) a] (look|peek) at',
  enter: 'open [up] | (bring|pull) up | (go|take me) to',
  roster: '[the|my] [full|whole] (roster|cast|agent list|agents list|list of agents|agents panel) [panel|list]',
  settings: '[the|my] [app] (settings|preferences|options|prefs|setting) [panel|page|screen|menu|dialog]',
  account: '[the|my] {account} account | account {account}',
  tell: `
      tell | ask | instruct | remind | message | ping | order | inform | notify | text | prompt | warn
    | (telling|asking) @gerund`,
  note: '(a|this|the) [new|following] (message|task|prompt|note)',
};

/** What is said to an agent, alone, to control it. */
export const CONTROL_WORDS = {
  halt: 'stop [it|that] | halt | pause | abort | cancel | hold (on|it|up) | hang on | wait | enough',
  rest: '[go [to]] (sleep|hibernate) | take a nap | go to bed',
  go: 'go away | leave | close | quit | exit | shut down | [youre|you are] dismissed | bye | goodbye',
  bare: '<halt> | <rest> | <go> | <continue> | <verdict>',
};

/** Answers to an agent's question. */
export const ANSWERS = {
  decide: `
      [always] (approve|allow|accept|authorize|authorise|permit|grant|confirm|green light|greenlight) @choice=yes
    | (deny|reject|decline|refuse|disallow|block|turn down) @choice=no`,
  once: '[once|always|this time]',
  request: '[the|that|this] (request|permission|command|action|edit|prompt|plan)',
  choose: 'choose | pick | select | go (with|for) | take | answer [with] | use | ill take',
  yes: `
      yes | yeah | yep | yup | sure | of course | affirmative | approved | allowed | granted | go ahead | go for it
    | do it`,
  no: 'no [way] | nope | nah | negative | denied | rejected | absolutely not',
  ordinal: ordinals('first|1st second|2nd third|3rd fourth|4th fifth|5th sixth seventh eighth ninth'),
  option: `
      [the] (option|choice|number) [number] ({number} | (to|too) @number=2 | for @number=4 | won @number=1)
    | [the] <ordinal> (option|choice|one)`,
  verdict: '<yes> [<yes>] @choice=yes | <no> @choice=no | <option>',
};

/** Questions to the app. */
export const QUESTIONS = {
  say: '(tell|show|remind) me | check | see | find out | [do you] know | list',
  seek: 'find | search [for] | look (up|for)',
  is: 'is | are | s',
  what: 'what [is|are|has] | whats',
  how: 'how [far along] [is|are] | hows',
  doing: `
      [been] (doing|up to) | working on | busy with | waiting (for|on) | going | getting on | coming along | running
    | asking [for] | in the middle of`,
  happening: 'happening | going on',
  subjects: '!(the agents) <people>',
  things: 'things | everything | the agents',
  status: '[the|a|an|any] (status [update|report]|state|progress|update|news)',
  condition: '(<filter> | ok | alive | awake) [yet]',
  filter: `
      ( [<is>] (waiting [(for|on) (me|[my|an] <attention>)] | blocked | stuck [waiting])
      | (needs|need) (me|[my|an] <attention>))
      @filter=waiting
    | [<is>|has|have] (fell [over]|fall|fallen|crash|crashed|fail|failed|down|errored|died) @filter=fallen
    | [<is>] [still] (working|running|busy) @filter=working
    | [<is>|has|have] (done|finish|finished|idle|free|ready|available) @filter=ready
    | [<is>] (sleeping|asleep) @filter=sleeping | [<is>] stored @filter=stored`,
  attention: 'answer | approval | input | reply | permission | attention | help',
  answer: 'say | answer | reply | write | deliver',
  answered: 'said | answered | replied | wrote',
  'last-reply': '[last|latest] (reply|answer|response|message)',
  who: `
      who [was it that] | whos | (which|what) (agent|agents|one|ones|of them)
    | [<is>|did|has|does] (anyone|anybody|any (one|agent|agents))`,
  worked: `
      worked | work | touched | touch | handled | did | wrote | changed | edited | built | fixed | implemented | made
    | created | refactored | reviewed | tested | delivered | modified | updated | added | dealt | took care | looked
    | did [the] work &on | set up | owns | works | shipped | migrated | broke | removed | was &on
    | [<is>|was|were|[has] been] (working|handling|looking|dealing|doing|responsible|in charge)`,
  topic: '[on|with|in|of|at|into|for|about] [the|that|this|our] !#Function !#Household {text}',
  lately: '(<courtesy> | , <filler> | yesterday | today | last [week|night|time] | recently | earlier | again)*',
};
