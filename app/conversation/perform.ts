import type { Intent } from '../../intents/types.ts';
import { wordOrders } from '../wording/orders.ts';
import { REPLIES } from '../wording/replies.ts';
import { create } from './actions/create.ts';
import { accountNamed, rename, switchAccount } from './actions/identity.ts';
import { dismiss, sleep } from './actions/presence.ts';
import { recap, search, status } from './actions/queries.ts';
import { answer, interrupt, leave, resume, send, sendAfter } from './actions/tasks.ts';
import { cancel, undo } from './actions/undo.ts';
import { focus, next, open, openProject, summonAndReveal, unfocus } from './actions/views.ts';
import type { Run } from './run.ts';

/** Every intent that can run. */
export type Order = Exclude<Intent, { type: 'clarify' }>;

export const isOrder = (intent: Intent): intent is Order => intent.type !== 'clarify';

const IRREVERSIBLE = new Set<Order['type']>(['answer', 'reply', 'resume', 'leave']);

async function performOne(run: Run, order: Order): Promise<void> {
  switch (order.type) {
    case 'create':
      return create(run, order);
    case 'summon':
      return summonAndReveal(run, order.agents);
    case 'dismiss':
      return run.each(order.agents, (agent) => dismiss(run, agent));
    case 'sleep':
      return run.each(order.agents, (agent) => sleep(run, agent));
    case 'send':
      if (order.after !== undefined) return sendAfter(run, order.agents, order.text, order.after);
      return run.each(order.agents, (agent) => send(run, agent, order.text));
    case 'interrupt':
      if (await interrupt(run, order.agents)) run.reversals.push({ type: 'impossible', order: wordOrders([order]) });
      return;
    case 'resume':
      return run.each(order.agents, (agent) => resume(run, agent, order.when));
    case 'leave':
      return run.each(order.agents, (agent) => leave(run, agent));
    case 'answer':
      return run.each(order.agents, (agent) => answer(run, agent, { choice: order.choice }));
    case 'reply':
      // An agent that asked in plain text has ended its turn, and takes the answer as its next prompt.
      return run.each(order.agents, (agent) =>
        run.premises.questions.has(agent.id) ? answer(run, agent, { text: order.text }) : send(run, agent, order.text),
      );
    case 'rename':
      return run.each(order.agents, (agent) => rename(run, agent, order.name));
    case 'account':
      return run.each(order.agents, (agent) =>
        switchAccount(run, agent, accountNamed(run, order.account, agent.provider)?.id ?? null),
      );
    case 'status':
      return status(run, order.agents, order.filter);
    case 'recap':
      return run.each(order.agents, (agent) => recap(run, agent));
    case 'search':
      return search(run, order.query);
    case 'focus':
      return focus(run, order.agents);
    case 'unfocus':
      return unfocus(run);
    case 'open':
      return open(run, order.panel);
    case 'next':
      return next(run);
    case 'project':
      return openProject(run, order.project);
    case 'undo':
      return undo(run);
    case 'cancel':
      return cancel(run);
    case 'help':
      run.report.examples = true;
      return run.report.say(REPLIES.help);
  }
}

/** Runs the orders as they were spoken, up to the first that fails. */
export async function perform(run: Run, orders: Order[]): Promise<void> {
  for (const [index, order] of orders.entries()) {
    if (run.halted) return run.refuse(REPLIES.notDone(wordOrders(orders.slice(index))));
    const reversible = run.reversals.length;
    await run.attempt(() => performOne(run, order));
    if (IRREVERSIBLE.has(order.type) && !run.halted && run.reversals.length === reversible) {
      run.reversals.push({ type: 'impossible', order: wordOrders([order]) });
    }
    run.report.endOrder();
  }
}
