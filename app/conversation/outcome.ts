import { understand } from '../../intents/parse.ts';
import type { Language } from '../../intents/types.ts';
import type { Exchange } from '../protocol/views.ts';
import { DIALOGUE } from '../wording/dialogue.ts';
import { wordClarification } from '../wording/orders.ts';
import { joined, type Phrase } from '../wording/phrase.ts';
import { wordError } from '../wording/refusals.ts';
import { confirmationFor } from './confirmation.ts';
import type { Dialogue } from './dialogue.ts';
import { allExamples } from './examples.ts';
import { explainNoCommand } from './no-command.ts';
import { isOrder, perform, type Order } from './perform.ts';
import type { Reading, Request } from './reading.ts';
import { Run, type Premises, type Stage } from './run.ts';

export interface Outcome {
  outcome: Exchange['outcome'];
  reply: Phrase;
  examples?: (language: Language) => string[];
  /** Processes that are still ending. */
  endings?: Promise<void>[];
}

/** Acts on what was read: runs it, asks about it, or says why not. */
export async function actOn(reading: Reading, stage: Stage, dialogue: Dialogue): Promise<Outcome> {
  if (reading.kind === 'idle') return reading;
  if (reading.answers) dialogue.answered(reading.answers);
  if (reading.kind === 'declined') return { outcome: 'done', reply: DIALOGUE.dropped };
  if (reading.kind === 'confirmed') return runOrders(stage, reading.orders, reading.premises);

  const { intents, premises } = reading.request;
  if (intents.length === 0) return explainNoCommand(reading.request, dialogue.asking);
  dialogue.drop();
  if (!intents.every(isOrder)) return clarify(reading.request, dialogue);
  let text: Phrase | null;
  try {
    text = confirmationFor(stage.manager, reading.request);
  } catch (error) {
    return { outcome: 'refused', reply: wordError(error) };
  }
  if (!text) return runOrders(stage, intents, premises);
  dialogue.ask({ kind: 'confirm', text, orders: intents, premises });
  return { outcome: 'asked', reply: joined([text, DIALOGUE.sayYesOrNo]) };
}

async function runOrders(stage: Stage, orders: Order[], premises: Premises): Promise<Outcome> {
  const run = new Run(stage, premises);
  await perform(run, orders);
  stage.undoLog.add(stage.projectId, run.reversals);
  const { refused, phrase, examples } = run.report;
  return {
    outcome: refused ? 'refused' : 'done',
    reply: phrase,
    examples: examples ? allExamples : undefined,
    endings: run.endings,
  };
}

function clarify({ sentence, picks, intents, premises }: Request, dialogue: Dialogue): Outcome {
  const [candidates = []] = intents.flatMap((intent) => (intent.type === 'clarify' ? [intent.candidates] : []));
  const text = wordClarification(candidates);
  const { agents, context } = premises.scene;
  if (agents.length > 0) dialogue.ask({ kind: 'clarify', text, sentence, picks, candidates, premises });
  if (candidates.length > 0) return { outcome: 'asked', reply: text };
  // A name that fits nobody is a failure to a script, though a person can still say who was meant.
  const onScreenFirst = agents.toSorted((a, b) => Number(a.state === 'stored') - Number(b.state === 'stored'));
  const stranger = understand(sentence, context).doubts.findLast((doubt) => doubt.candidates.length === 0);
  const cause = stranger ? DIALOGUE.unknownAgent(stranger.heard) : DIALOGUE.noAgentMeant;
  return { outcome: 'refused', reply: joined([cause, DIALOGUE.roster(onScreenFirst.map(({ name }) => name))]) };
}
