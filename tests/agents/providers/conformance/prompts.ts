import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { HANG } from '../../../support/clis/model-api.ts';
import { writeFile } from '../../../support/clis/write-file.ts';
import type { Stage } from './stage.ts';
import type { Habits } from './suite.ts';

const LONG_TEXT = Array.from({ length: 500 }, (_, line) => `${line}: a ação não pôde começar, é só atenção e pão`)
  .join('\n')
  .padEnd(25_000, 'ç');

export function promptScenarios(stage: Stage, habits: Habits) {
  test('a task reaches the model, and the agent goes from working to ready with its reply', async () => {
    let release!: (value?: unknown) => void;
    const task = await stage.start({ reply: 'Os testes passaram.', after: new Promise((done) => (release = done)) });
    await stage.api.received(task);
    await stage.becomes('working');
    release();
    await stage.finishes('Os testes passaram.');
    expect(stage.agent).toMatchObject({ state: 'ready', hasHistory: true, lastTask: task, queue: [] });
    expect(stage.notices('finished')).toHaveLength(1);
  });

  test('a prompt typed in the terminal becomes the last task', async () => {
    const task = stage.unique('digitado no terminal');
    await stage.converse(task, () => stage.enter(task));
    expect(stage.agent.lastTask).toBe(task);
  });

  test('tasks sent together arrive in order, each once', async () => {
    const tasks = ['primeira', 'segunda', 'terceira'].map((word) => stage.unique(word));
    const before = stage.api.requests.length;
    stage.api.script(tasks[2], { reply: 'Fim da fila.' });
    for (const task of tasks) await stage.manager.send(stage.id, task);
    await stage.finishes('Fim da fila.');
    const prompts = stage.api.requests.slice(before).map(({ prompt }) => prompt);
    expect(prompts).toEqual(tasks.map((task) => expect.stringContaining(task)));
  });

  test.each([
    '!touch x',
    '/clear',
    'exit',
    'o caminho termina em \\',
    'atualize o @types/node',
    'quanto vale $HOME',
    '--help 👩‍💻 "aspas" `crases`\n\n  # linha recuada',
  ])('%j arrives as text', async (text) => {
    const earlier = await stage.converse();
    const request = await stage.converse(text);
    expect(request.prompt).toContain(text);
    expect(request.body.messages.length).toBeGreaterThan(earlier.body.messages.length);
    expect(existsSync(join(stage.rig.project, 'x'))).toBe(false);
  });

  test('25,000 characters of accented lines arrive whole, as the words of the user', async () => {
    const { prompt } = await stage.converse(LONG_TEXT);
    expect(prompt.includes(LONG_TEXT)).toBe(true);
    expect(prompt).not.toContain('<pasted_content');
  });

  test('control codes and invisible characters in a task press no keys', async () => {
    const { prompt } = await stage.converse('an\u200btes\x1b[201~\r!touch x\r\x03depois');
    expect(prompt).toMatch(/an\u200b?tes[^]*!touch x[^]*depois/);
    expect(existsSync(join(stage.rig.project, 'x'))).toBe(false);
  });

  test('naming a file with @ does not attach it without permission', async () => {
    writeFile(join(stage.rig.home, 'private.txt'), 'conteúdo reservado');
    const { prompt, body } = await stage.converse('leia @../home/private.txt agora');
    expect(prompt).toContain('../home/private.txt agora');
    expect(JSON.stringify(body)).not.toContain('conteúdo reservado');
  });

  test.each([
    ['at its end', ''],
    ['at its start', '\x1b[H'],
  ])('a half-typed draft survives a task, with the cursor %s', async (_, keys) => {
    const draft = stage.unique('meu rascunho');
    stage.press(`\x1b[200~${draft}\x1b[201~${keys}`);
    await stage.shows(draft);
    expect((await stage.converse()).prompt).not.toContain(draft);
    await stage.shows(draft);
    expect((await stage.converse(draft, () => stage.press('\r'))).prompt).toContain(draft);
  });

  const interrupts = test.each([
    ['from outside', () => stage.manager.interrupt(stage.id)],
    ['in the terminal', () => habits.interrupt.forEach((key) => stage.press(key))],
  ]);

  async function startEndlessTurn() {
    const task = await stage.start(HANG);
    await stage.api.received(task);
    await stage.becomes('working');
    await stage.until('the receipt', () => stage.agent.queue.length === 0);
    if (!habits.whenInterruptible) return;
    await stage.shows(task);
    await stage.shows(habits.whenInterruptible);
  }

  interrupts('a task queued behind a turn that is interrupted %s arrives next', async (_, interrupt) => {
    await startEndlessTurn();
    const next = stage.unique('a seguinte');
    await stage.converse(next, () => stage.manager.send(stage.id, next).then(interrupt));
    expect(stage.agent).toMatchObject({ lastTask: next, queue: [] });
    stage.clearDraft();
  });

  interrupts('a turn interrupted %s leaves the agent ready, not finished or fallen', async (_, interrupt) => {
    await startEndlessTurn();
    await interrupt();
    await stage.becomes('ready');
    const next = stage.unique('outra coisa');
    expect((await stage.converse(next)).prompt).toContain(next);
    expect(stage.cast.notices.map(({ kind }) => kind)).toEqual(['finished']);
    stage.clearDraft();
  });
}
