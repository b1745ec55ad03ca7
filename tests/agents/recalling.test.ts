import { expect, test } from '@jest/globals';
import { expectRefusal, simulation } from './support/each-simulation.ts';
import { settle } from './support/simulation.ts';

test('dismissing ends the process and keeps name, CLI, account, last task, subject, deliveries and key', async () => {
  const cast = await simulation();
  const agentId = await cast.create({ name: 'Hermes', provider: 'grok', accountId: cast.account('Casa', 'grok').id });
  const first = cast.run(agentId);
  await first.prompt('digitado no terminal');
  cast.manager.colleagues.noteSubject(agentId, 'Pagamentos');
  await first.finish('Pronto.');
  await cast.manager.dismiss(agentId);
  expect(first.ended).toBe(true);
  await cast.restart();
  expect(cast.manager.get(agentId)).toMatchObject({
    ...{ name: 'Hermes', provider: 'grok', account: 'Casa', state: 'stored', hasHistory: true },
    ...{ lastTask: 'digitado no terminal', subject: 'Pagamentos', lastDelivery: { summary: 'Pronto.' } },
  });
  await cast.recall(agentId);
  expect(cast.run(agentId).order.resumeKey).toBe(first.key);
});

test('an agent returns in the account it was born in, after the default of the project changed', async () => {
  const cast = await simulation();
  const [old, current] = [cast.account('Antiga'), cast.account('Nova')];
  await cast.manager.updateProject(cast.project.id, { accounts: { claude: old.id } });
  const agentId = await cast.create();
  await cast.manager.updateProject(cast.project.id, { accounts: { claude: current.id } });
  await cast.recall(agentId);
  expect(cast.run(agentId).account).toBe(old.folder);
  expect(cast.run(await cast.create()).account).toBe(current.folder);
});

test('an account serves one CLI, and cannot be removed while an agent was born in it', async () => {
  const cast = await simulation();
  const account = cast.account('Trabalho');
  await expectRefusal(() => cast.create({ provider: 'codex', accountId: account.id }), {
    code: 'account-of-other-provider',
  });
  await expectRefusal(() => cast.account('trabalho'), { code: 'account-taken' });
  await cast.create({ name: 'Hermes', accountId: account.id });
  await expectRefusal(() => cast.manager.accounts.remove(account.id), { code: 'account-in-use', agents: ['Hermes'] });
});

test('sending a task to a stored agent brings it back', async () => {
  const cast = await simulation();
  const agentId = await cast.create();
  await cast.manager.dismiss(agentId);
  await cast.send(agentId, 'roda os testes');
  expect(cast.run(agentId).received).toEqual(['roda os testes']);
});

test('after a restart, panels return in place, asleep', async () => {
  const cast = await simulation();
  const agentId = await cast.create();
  await cast.restart();
  expect(cast.state(agentId)).toBe('sleeping');
});

test('an agent that never got a prompt comes back new, with no notice', async () => {
  const cast = await simulation();
  const agentId = await cast.create();
  await cast.recall(agentId);
  expect(cast.run(agentId).order.resumeKey).toBeNull();
  expect(cast.notices).toEqual([]);
});

test('the key follows a cleared conversation, and one opened inside the CLI', async () => {
  const cast = await simulation();
  const agentId = await cast.create({ task: 'primeira' });
  const original = cast.run(agentId).key;
  await cast.run(agentId).finish();
  await cast.run(agentId).signal({ type: 'conversation', key: 'cleared' });
  await cast.recall(agentId);
  expect(cast.run(agentId).order.resumeKey).toBeNull();
  await cast.run(agentId).signal({ type: 'conversation', key: original });
  await cast.recall(agentId);
  expect(cast.run(agentId).order.resumeKey).toBe(original);
  expect(cast.noticesOf('conversation-missing')).toEqual([]);
});

test('a conversation that is not found raises a notice naming the account searched', async () => {
  const cast = await simulation();
  const agentId = await cast.create({ accountId: cast.account('Trabalho').id, task: 'primeira' });
  cast.saved.clear();
  await cast.recall(agentId);
  expect(cast.noticesOf('conversation-missing')).toMatchObject([{ searched: 'Trabalho', foundIn: null }]);
  expect(cast.state(agentId)).toBe('ready');
});

test('a conversation in another account is named, and switching brings it even after a new one began', async () => {
  const cast = await simulation();
  const [work, home] = [cast.account('Trabalho'), cast.account('Casa')];
  const agentId = await cast.create({ accountId: work.id, task: 'primeira' });
  const original = cast.run(agentId).key;
  await cast.run(agentId).finish();
  await cast.manager.switchAccount(agentId, home.id);
  await settle();
  expect(cast.noticesOf('conversation-missing')).toMatchObject([
    { searched: 'Casa', foundIn: { id: work.id, name: 'Trabalho' } },
  ]);
  await cast.send(agentId, 'segunda');
  await expectRefusal(() => cast.manager.switchAccount(agentId, work.id), { code: 'busy' });
  await cast.run(agentId).finish();
  await cast.restart();
  await cast.manager.switchAccount(agentId, work.id);
  await cast.recall(agentId);
  expect(cast.run(agentId).order.resumeKey).toBe(original);
});

test('forgetting takes only stored agents, frees their names and leaves the conversations', async () => {
  const cast = await simulation();
  const ids = [await cast.create({ name: 'Hermes', task: 'primeira' }), await cast.create({ name: 'Atlas' })];
  await cast.manager.dismiss(ids[0]);
  await expectRefusal(() => cast.manager.forget(ids), { code: 'not-stored', name: 'Atlas' });
  expect(cast.manager.list()).toHaveLength(2);
  await cast.manager.dismiss(ids[1]);
  await cast.manager.forget(ids);
  await expectRefusal(() => cast.manager.summon(ids[0]), { code: 'agent-unknown' });
  await cast.restart();
  expect(cast.run(await cast.create({ name: 'Hermes' })).order.resumeKey).toBeNull();
  expect(cast.saved.size).toBe(1);
});

test('a conversation opened inside the CLI is not lost by a switch of account before its next prompt', async () => {
  const cast = await simulation();
  const agentId = await cast.create({ task: 'um' });
  const run = cast.run(agentId);
  await run.finish();
  cast.saved.add(`${run.account}/older`);
  await run.signal({ type: 'conversation', key: 'older' });
  for (const accountId of [cast.account('trabalho').id, null]) {
    await cast.manager.switchAccount(agentId, accountId);
    await settle();
  }
  expect([cast.run(agentId).key, cast.noticesOf('conversation-missing').length]).toEqual(['older', 1]);
});
