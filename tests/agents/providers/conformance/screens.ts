import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { HANG, type Step } from '../../../support/clis/model-api.ts';
import { writeFile } from '../../../support/clis/write-file.ts';
import type { Stage } from './stage.ts';

export interface TypedHabits {
  /** A command that opens a menu, and words that the menu shows. */
  menu: [command: string, shows: string];
  /** The next keys towards accepting the folder-trust screen; none if it is not up. */
  trust(screen: string): string;
  asksToSpawn?: boolean;
  /** The model starts a subagent in the background. */
  spawn(prompt: string): Step;
  /** The model starts a shell command in the background. */
  serve(command: string): Step;
}

/** For the CLIs whose prompts are typed into the terminal, where any other screen would take them as keys. */
export function typedPromptScenarios(stage: Stage, habits: TypedHabits) {
  test('a task waits while a menu is open, and arrives when it closes', async () => {
    await stage.converse();
    await stage.enter(habits.menu[0]);
    await stage.shows(habits.menu[1]);
    const task = stage.unique('depois do menu');
    const request = await stage.converse(task, async () => {
      await stage.manager.send(stage.id, task);
      await stage.question('screen');
      expect(stage.agent.queue).toMatchObject([{ text: task }]);
      stage.press('\x1b');
    });
    expect(request.prompt).toContain(task);
  });

  test('a task is not run as a command while the field is in shell mode', async () => {
    stage.press('!');
    await stage.until('shell mode', async () => /^(\s*│ )?!\s+│?\s*$/m.test(await stage.screen()));
    stage.press('ls');
    await stage.until('the draft', async () => /!\sls/.test(await stage.screen()));
    expect((await stage.converse('touch x')).prompt).toContain('touch x');
    stage.retire();
  });

  test('the trust screen is left to the user, and the first task waits behind it', async () => {
    const folder = stage.rig.folder('untrusted');
    writeFile(join(folder, 'AGENTS.md'), 'Instructions');
    const task = stage.unique('yes');
    await stage.converse(task, async () => {
      await stage.replaceAgent({ task }, folder);
      const { id, text } = await stage.question('screen');
      expect(text).toMatch(/trust/i);
      await expect(stage.manager.answer(stage.id, id, { choice: 'yes' })).rejects.toThrow('answer-in-terminal');
      expect(stage.agent.queue).toMatchObject([{ text: task, status: 'queued' }]);
      await stage.insist(habits.trust, 'the screen to close', () => stage.agent.state !== 'waiting');
    });
    stage.retire();
  });

  test('an agent works until its background subagent ends, whose permissions are asked too', async () => {
    const command = stage.guardedCommand();
    const subtask = stage.unique('subtarefa');
    const draft = stage.unique('rascunho');
    const drafted = stage.shows(draft);
    stage.api.script(subtask, { ...command.step, after: drafted }, { reply: 'Resultado do subagente.' });
    stage.api.script('Resultado do subagente.', { reply: 'Tudo pronto.' });
    const task = await stage.start(habits.spawn(subtask), { reply: 'Comecei.' });
    if (habits.asksToSpawn) await stage.answer('permission', { choice: 'yes' });
    await stage.shows('Comecei.');
    stage.press(draft);
    await stage.until('its permission', () => stage.agent.question?.text.includes(command.name));
    expect(stage.notices('finished')).toEqual([]);
    await stage.answer('permission', { choice: 'yes' });
    await stage.finishes('Tudo pronto.');
    expect(command.ran()).toBe(true);
    expect(stage.notices('finished')).toHaveLength(1);
    expect(stage.agent.lastTask).toBe(task);
    await stage.shows(draft);
    stage.clearDraft();
  });

  test('a server left running in the background does not keep the agent working', async () => {
    await stage.start(habits.serve(`${stage.guardedCommand().step.shell}; sleep 600`), { reply: 'Está no ar.' });
    await stage.answer('permission', { choice: 'yes' });
    await stage.finishes('Está no ar.');
    await stage.converse();
    stage.retire();
  });

  test('several questions in one call are put one at a time', async () => {
    const [first, second] = ['Qual cor?', 'Qual fruta?'].map((ask) => stage.cli.toolCall({ ask, options: ['A', 'B'] }));
    const questions = [first, second].flatMap(({ input }) => (input as { questions: object[] }).questions);
    await stage.start({ tool: first.tool, input: { questions } }, { reply: 'Anotado.' });
    await stage.answer('question', { choice: 2 });
    await stage.until('the second question', () => stage.agent.question?.text === 'Qual fruta?');
    await stage.answer('question', { choice: 1 });
    await stage.finishes('Anotado.');
    expect(stage.api.requests.at(-1)?.toolResults).toMatch(/"Qual cor\?"="B".*"Qual fruta\?"="A"/);
  });

  test('an interrupt keeps the draft', async () => {
    await stage.api.received(await stage.start(HANG));
    await stage.until('the receipt', () => stage.agent.queue.length === 0);
    const draft = stage.unique('rascunho');
    stage.press(draft);
    await stage.shows(draft);
    await stage.manager.interrupt(stage.id);
    await stage.becomes('ready');
    await stage.shows(draft);
    expect((await stage.converse(draft, () => stage.press('\r'))).prompt).toContain(draft);
  });

  test.each([
    [429, 'Too many requests', 'rate-limit'],
    [500, 'Internal error', 'server'],
    [400, 'Your credit balance is too low to access the API', 'billing'],
  ])('status %i, "%s", is a fall for %s', async (status, message, cause) => {
    await stage.start({ status, message });
    expect((await stage.becomes('fallen')).fall?.cause).toBe(cause);
    await stage.converse();
  });

  test('the first task arrives, once, while the panel is being resized', async () => {
    const task = stage.unique('redimensionando');
    let step = 0;
    const resize = () => stage.manager.terminals.resize(stage.id, { columns: 100 - (step++ % 2) * 30, rows: 24 });
    const dragging = setInterval(resize, 150);
    await stage.converse(task, () => stage.replaceAgent({ task })).finally(() => clearInterval(dragging));
    expect(stage.api.requests.filter(({ prompt }) => prompt.includes(task))).toHaveLength(1);
    expect(stage.agent).toMatchObject({ lastTask: task, queue: [] });
  });

  test('prompts and permissions work in a small panel', async () => {
    stage.manager.terminals.resize(stage.id, { columns: 48, rows: 20 });
    const command = stage.guardedCommand();
    await stage.start(command.step, { reply: 'Coube.' });
    expect((await stage.question('permission')).text).toContain(command.name);
    await stage.answer('permission', { choice: 'yes' });
    await stage.finishes('Coube.');
    const long = 'uma frase que não cabe no painel '.repeat(20).trim();
    expect((await stage.converse(long)).prompt).toContain(long);
    stage.retire();
  });
}
