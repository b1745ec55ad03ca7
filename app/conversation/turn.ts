import { randomUUID } from 'node:crypto';
import { shorten } from '../../agents/work/text.ts';
import { readConfirmation } from '../../intents/follow-up.ts';
import { MAX_SENTENCE_LENGTH, parse } from '../../intents/parse.ts';
import type { Intent, Language, ParseContext } from '../../intents/types.ts';
import type { Heard } from '../hearing/hear.ts';
import type { Exchange } from '../protocol/views.ts';
import { DIALOGUE } from '../wording/dialogue.ts';
import { wordOrders } from '../wording/orders.ts';
import { joined } from '../wording/phrase.ts';
import { wordRefusal } from '../wording/refusals.ts';
import { answersWhoeverWaits } from './bystander.ts';
import type { Asking, Dialogue } from './dialogue.ts';
import { earlyOrders, retractHeadStart } from './head-start.ts';
import { optionSaid } from './no-command.ts';
import { actOn, type Outcome } from './outcome.ts';
import { perform } from './perform.ts';
import { intentsOf, readResponse, responseIn, STALE, type Reading, type Request } from './reading.ts';
import { Run, type Premises, type Stage } from './run.ts';
import type { Scene } from './scene.ts';

/** For this long after the app's question goes away unanswered, a bare "sim" is taken as meant for it. */
const LATE_ANSWER_MS = 2 * 60_000;
/** The history keeps this much of a sentence. A task's whole text is in its intent. */
const HEARD_LENGTH = 2000;

export interface TurnSetting {
  stage: Stage;
  dialogue: Dialogue;
  captureScene: () => Scene;
  /** Of the reply, and of the examples for this way in. */
  languages: () => { reply: Language; examples: Language };
  publish: (exchange: Exchange) => void;
  /** A script that dismisses an agent expects its process gone when the command returns. */
  awaitsEndings: boolean;
}

export interface FinishOptions {
  /** Without it, the utterance answers neither an agent nor the app. */
  allowAnswers?: boolean;
  /** Keeps talk that is no command out of the history. */
  quietIfUnknown?: boolean;
  doubt?: Heard['doubt'];
}

/** One utterance, spoken, typed or clicked. It remembers the questions that were showing when it began. */
export class Turn {
  private readonly scene: Scene;
  private readonly questions: Premises['questions'];
  private readonly asking: Asking | null;

  constructor(private readonly setting: TurnSetting) {
    this.scene = setting.captureScene();
    this.questions = new Map(this.scene.agents.flatMap(({ id, question }) => (question ? [[id, question]] : [])));
    this.asking = setting.dialogue.asking;
  }

  get context(): ParseContext {
    return this.scene.context;
  }

  /** What these words would do, in words. Changes nothing. */
  preview(heard: string, intents: Intent[]): string {
    return this.word(intentsOf(this.read(heard, intents, this.scene)));
  }

  /** At a pause, runs what need not wait for the end of the turn. Returns the reply, if the words asked for one. */
  async early(heard: string, intents: Intent[]): Promise<string | null> {
    const { dialogue, stage, languages } = this.setting;
    const reading = this.read(heard, intents, this.scene);
    if (reading.kind !== 'request' || reading.answers) return null;
    const orders = earlyOrders(heard, intents);
    const run = new Run(stage, reading.request.premises);
    await dialogue.line.run(() => perform(run, orders));
    const asks = orders.some(({ type }) => type === 'status' || type === 'search');
    return asks ? run.report.phrase[languages().reply] : null;
  }

  /** Ends a spoken turn, whose intents were read against `context`. */
  finish(heard: string, intents: Intent[], options: FinishOptions = {}): Promise<Exchange> {
    return this.conclude('voice', heard, () => this.read(heard, intents, this.scene, options), options.quietIfUnknown);
  }

  /** Ends a spoken turn that was cancelled, and takes back what its pauses did. */
  async abandon(): Promise<void> {
    const { dialogue, stage, publish } = this.setting;
    const told = await dialogue.line.run(() => Promise.resolve(retractHeadStart(stage, this.scene, [])));
    if (told.length > 0) publish(this.exchangeOf('voice', '', [], { outcome: 'done', reply: joined(told) }));
  }

  /** Typed words are read when their turn comes, so they can name an agent that the sentence before creates. */
  say(text: string): Promise<Exchange> {
    return this.conclude('typed', text, () => {
      if (text.length > MAX_SENTENCE_LENGTH) {
        return {
          kind: 'idle',
          outcome: 'refused',
          reply: wordRefusal({ code: 'prompt-too-long', limit: MAX_SENTENCE_LENGTH }),
        };
      }
      const scene = this.setting.captureScene();
      return this.read(text, parse(text, scene.context), scene);
    });
  }

  /** A click on one of the pending question's options; `null` drops the question. */
  choose(pendingId: string, option: number | null): Promise<Exchange> {
    const asking = this.asking?.pending.id === pendingId ? this.asking : null;
    const label = option === null ? '' : asking?.pending.options[option];
    return this.conclude('click', label ?? '', () => {
      if (!asking) return STALE;
      if (label === undefined) return { kind: 'idle', outcome: 'refused', reply: asking.doubt.text };
      if (asking.doubt.kind === 'clarify') return readResponse(asking, option === null ? 'cancel' : [label]);
      return readResponse(asking, option === 0 ? [] : 'cancel');
    });
  }

  private read(heard: string, parsed: Intent[], scene: Scene, options: FinishOptions = {}): Reading {
    const { allowAnswers = true, doubt } = options;
    if (doubt === 'refused') return { kind: 'idle', outcome: 'unknown', reply: DIALOGUE.unclear(heard) };
    const { asking, questions } = this;
    const { undoLog, projectId } = this.setting.stage;
    const premises = { scene, questions, lastChange: undoLog.last(projectId), mayBeMisheard: doubt === 'unsure' };
    const intents = parsed.length > 0 || asking ? parsed : optionSaid(heard, premises);
    const request = { sentence: heard, picks: [], intents, premises };
    const response = asking && responseIn(heard, asking.doubt);
    if (!allowAnswers) {
      const answers = intents.length > 0 ? intents.some(({ type }) => type === 'answer' || type === 'reply') : response;
      return answers
        ? { kind: 'idle', outcome: 'unknown', reply: DIALOGUE.needsWakeWord }
        : { kind: 'request', request };
    }
    if (asking && response) return readResponse(asking, response);

    // An answer that may be meant for the app must not approve whatever some agent happens to be waiting on.
    if (asking?.state === 'open' && asking.pending.options.length > 0 && answersWhoeverWaits(request)) {
      return { kind: 'idle', outcome: 'asked', reply: DIALOGUE.askAgain(heard, asking.doubt.text) };
    }
    const isLate =
      this.followsLostQuestion(request) &&
      (readConfirmation(heard, this.context.language) || answersWhoeverWaits(request));
    return isLate ? STALE : { kind: 'request', request };
  }

  /** Whether the last thing asked of the user was a confirmation that went away unanswered. */
  private followsLostQuestion({ intents, premises: { lastChange } }: Request): boolean {
    const { dialogue, stage } = this.setting;
    const { unansweredAt } = dialogue;
    if (unansweredAt === null || dialogue.asking || stage.clock.now() - unansweredAt > LATE_ANSWER_MS) return false;
    if (intents.some(({ type }) => type === 'cancel')) return !lastChange || lastChange.at < unansweredAt;
    return !this.scene.agents.some(({ question, since }) => question && since > unansweredAt);
  }

  private async conclude(
    source: Exchange['source'],
    heard: string,
    read: () => Reading,
    quietIfUnknown = false,
  ): Promise<Exchange> {
    const { stage, dialogue, publish, awaitsEndings } = this.setting;
    const { exchange, endings = [] } = await dialogue.line.run(async () => {
      const reading = read();
      const intents = intentsOf(reading);
      // Said once is enough: the next "sim" is deliberate.
      if (reading === STALE) dialogue.unansweredAt = null;
      const alsoDone = retractHeadStart(stage, this.scene, intents);
      const outcome = await actOn(reading, stage, dialogue);
      const exchange = this.exchangeOf(source, heard, intents, {
        ...outcome,
        reply: joined([...alsoDone, outcome.reply]),
      });
      if (exchange.outcome !== 'unknown' || !quietIfUnknown || alsoDone.length > 0) publish(exchange);
      return { exchange, endings: outcome.endings };
    });
    if (awaitsEndings) await Promise.all(endings);
    return exchange;
  }

  private exchangeOf(
    source: Exchange['source'],
    heard: string,
    intents: Intent[],
    { outcome, reply, examples }: Outcome,
  ): Exchange {
    const languages = this.setting.languages();
    return {
      ...{ id: randomUUID(), at: this.setting.stage.clock.now(), source, intents, outcome },
      heard: shorten(heard, HEARD_LENGTH),
      understood: this.word(intents),
      reply: reply[languages.reply],
      examples: examples?.(languages.examples) ?? [],
    };
  }

  private word(intents: Intent[]): string {
    return wordOrders(intents)[this.setting.languages().reply];
  }
}
