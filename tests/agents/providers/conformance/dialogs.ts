import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import type { Stage } from './stage.ts';
import type { Habits } from './suite.ts';

export function dialogScenarios(stage: Stage, habits: Habits) {
  test('a permission names its command, and yes approves it only once', async () => {
    const [first, second] = [stage.guardedCommand(), stage.guardedCommand()];
    await stage.start(first.step, second.step, { reply: 'Apaguei os dois.' });
    expect((await stage.question('permission')).text).toContain(first.name);
    expect(first.ran()).toBe(false);
    await stage.answer('permission', { choice: 'yes' });
    await stage.until('the second permission', () => stage.agent.question?.text.includes(second.name));
    expect([first.ran(), second.ran()]).toEqual([true, false]);
    await stage.answer('permission', { choice: 'yes' });
    await stage.finishes('Apaguei os dois.');
    expect(second.ran()).toBe(true);
  });

  test('a denied command does not run, and the agent is ready again', async () => {
    const command = stage.guardedCommand();
    await stage.start(command.step);
    await stage.answer('permission', { choice: 'no' });
    await stage.becomes('ready');
    await stage.converse();
    expect(command.ran()).toBe(false);
    expect(stage.notices('fallen')).toEqual([]);
  });

  test('a permission given in the terminal ends the wait while the command still runs', async () => {
    const { step, ran } = stage.guardedCommand();
    await stage.start({ shell: `${step.shell}; sleep 600` });
    const { id } = await stage.question('permission');
    await stage.insist(habits.approve, 'the command to start', ran);
    await stage.becomes('working');
    await expect(stage.manager.answer(stage.id, id, { choice: 'no' })).rejects.toThrow('not-waiting');
    await stage.manager.interrupt(stage.id);
    await stage.becomes('ready');
  });

  test('a prompt sent while a permission dialog is up approves nothing and arrives afterwards', async () => {
    const command = stage.guardedCommand();
    await stage.start(command.step);
    const { id } = await stage.question('permission');
    const late = stage.unique('1 yes, sim');
    stage.api.script(late, { reply: 'Recebi depois.' });
    await stage.manager.send(stage.id, late);
    expect(stage.agent.queue.at(-1)).toMatchObject({ text: late, status: 'queued' });
    await stage.manager.answer(stage.id, id, { choice: 'no' });
    await stage.finishes('Recebi depois.');
    expect(command.ran()).toBe(false);
  });

  test('an interrupt closes a permission dialog without approving it', async () => {
    const command = stage.guardedCommand();
    await stage.start(command.step);
    await stage.question('permission');
    await stage.manager.interrupt(stage.id);
    await stage.becomes('ready');
    await stage.converse();
    expect(command.ran()).toBe(false);
  });

  test.each([
    ['an option', { choice: 2 }, 'Verde'],
    ['words of its own', { text: 'lilás, por favor' }, 'lilás, por favor'],
  ])('a question carries its options and takes %s', async (_, answer, heard) => {
    const before = stage.api.requests.length;
    await stage.start({ ask: 'Qual cor?', options: ['Azul', 'Verde'] });
    expect(await stage.question('question')).toMatchObject({ text: 'Qual cor?', options: ['Azul', 'Verde'] });
    await stage.answer('question', answer);
    await stage.until('the answer to reach the model', () =>
      stage.api.requests.slice(before + 1).some(({ prompt, toolResults }) => (prompt + toolResults).includes(heard)),
    );
    await stage.becomes('ready');
  });

  test('a file that an agent edits is named from its folder, in the permission and in the delivery', async () => {
    const file = join(stage.rig.project, 'pagamento.txt');
    await stage.start({ write: file, content: 'pix' }, { reply: 'Escrevi o arquivo.' });
    expect((await stage.question('permission')).text).toMatch(/ pagamento\.txt/);
    await stage.answer('permission', { choice: 'yes' });
    await stage.finishes('Escrevi o arquivo.');
    expect(existsSync(file)).toBe(true);
    expect(stage.agent.lastDelivery?.files).toEqual(['pagamento.txt']);
  });
}
