import { execFileSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { expect, test } from '@jest/globals';
import type { Stage } from './stage.ts';
import type { Habits } from './suite.ts';

const commandLines = () => execFileSync('ps', ['-Aww', '-o', 'args'], { encoding: 'utf8' }).split('\n');

export function conversationScenarios(stage: Stage, habits: Habits) {
  async function leaveAMemory() {
    const memory = stage.unique('lembre-se disto');
    await stage.converse(memory);
    return memory;
  }

  test('dismissal in the middle of a command leaves no process, and recall brings the history back', async () => {
    const memory = await leaveAMemory();
    const sleep = `sleep ${randomInt(100_000, 999_999)}`;
    await stage.start({ shell: `${stage.guardedCommand().step.shell}; ${sleep}` });
    await stage.answer('permission', { choice: 'yes' });
    await stage.until('the command to run', () => commandLines().includes(sleep));
    await stage.manager.dismiss(stage.id);
    expect(commandLines()).not.toContain(sleep);
    await stage.until('earlier agents to end', () => stage.manager.terminals.count === 0);
    expect(commandLines().filter((line) => line.includes(stage.rig.env.PATH))).toEqual([]);

    await stage.manager.summon(stage.id);
    await stage.becomes('ready');
    expect((await stage.converse()).text).toContain(memory);
    expect(stage.notices('conversation-missing')).toEqual([]);
  });

  test('a prompt wakes a sleeper in the conversation that its own command had begun', async () => {
    const old = await leaveAMemory();
    await stage.enter(habits.newConversation);
    await stage.until('the old conversation to leave the screen', async () => {
      const screen = await stage.screen();
      return !screen.includes(old) && screen.includes(habits.whenOpened ?? '');
    });
    const memory = await leaveAMemory();
    await stage.manager.sleep(stage.id);
    expect(await stage.screen()).toContain(memory);

    const { text } = await stage.converse();
    expect(text).toContain(memory);
    expect(text).not.toContain(old);
  });

  test('in the wrong account the notice names the right one, and switching brings the conversation', async () => {
    const memory = await leaveAMemory();
    const other = stage.manager.accounts.add(stage.provider, 'Trabalho', stage.rig.account(stage.provider, 'work'));
    await stage.manager.switchAccount(stage.id, other.id);
    await stage.becomes('ready');
    expect(stage.notices('conversation-missing')).toMatchObject([{ searched: 'Trabalho', foundIn: { id: null } }]);

    await stage.manager.switchAccount(stage.id, null);
    expect((await stage.converse()).text).toContain(memory);
  });

  test('an agent that was never prompted comes back new, not in the latest conversation, with no notice', async () => {
    const anothersMemory = await leaveAMemory();
    stage.cast.notices.length = 0;
    await stage.replaceAgent();
    await stage.becomes('ready');
    await stage.manager.dismiss(stage.id);
    expect((await stage.converse()).text).not.toContain(anothersMemory);
    expect(stage.cast.notices.map(({ kind }) => kind)).toEqual(['finished']);
  });
}
