import { join } from 'node:path';
import { describe, expect, jest, test } from '@jest/globals';
import { Terminal } from '../../../agents/terminal/terminal.ts';
import { HANG } from '../../support/clis/model-api.ts';
import { writeFile } from '../../support/clis/write-file.ts';
import { typedPromptScenarios } from './conformance/screens.ts';
import { conformance } from './conformance/suite.ts';

const stage = conformance('claude', {
  newConversation: '/clear',
  approve: (screen) => (screen.includes('1. Yes') ? '1' : ''),
  interrupt: ['\x1b'],
});

const spawn = (prompt: string) => ({ tool: 'Agent', input: { description: 'Help', prompt, run_in_background: true } });

describe('screens', () =>
  typedPromptScenarios(stage, {
    menu: ['/model', 'Select model'],
    trust: (screen) => (screen.includes('❯ No, exit') ? '\x1b[B' : screen.includes('❯ Yes') ? '\r' : ''),
    spawn,
    serve: (command) => ({ tool: 'Bash', input: { command, run_in_background: true } }),
  }));

describe('Claude Code', () => {
  async function startWithSettings(name: string, settings: object) {
    const folder = stage.rig.account('claude', name);
    writeFile(join(folder, 'settings.json'), { permissions: { defaultMode: 'default' }, ...settings });
    await stage.replaceAgent({ accountId: stage.manager.accounts.add('claude', name, folder).id });
  }

  test('/resume moves the key at once, before any prompt', async () => {
    const hooks = jest.spyOn(stage.manager, 'handleHook');
    const sessionsStarted = () =>
      hooks.mock.calls.filter((call) => JSON.stringify(call).includes('SessionStart')).length;
    await stage.replaceAgent();
    await stage.converse('a conversa antiga');
    const { session_id: oldKey } = hooks.mock.lastCall![1] as { session_id: string };
    await stage.enter('/clear');
    await stage.until('the new conversation', () => sessionsStarted() === 1);
    await stage.converse('a conversa nova');
    await stage.enter(`/resume ${oldKey}`);
    await stage.until('the hook', () => sessionsStarted() === 2);
    hooks.mockRestore();
    await stage.manager.dismiss(stage.id);
    const { text } = await stage.converse();
    expect(text).toContain('a conversa antiga');
    expect(text).not.toContain('a conversa nova');
  });

  test('a nested `claude -p` changes neither the task nor the conversation', async () => {
    const task = await stage.start({ shell: 'claude -p "pergunta aninhada"' }, { reply: 'O outro respondeu.' });
    await stage.answer('permission', { choice: 'yes' });
    await stage.finishes('O outro respondeu.');
    await stage.api.received('pergunta aninhada');
    expect(stage.notices('finished')).toHaveLength(1);
    expect(stage.agent.lastTask).toBe(task);
    await stage.manager.dismiss(stage.id);
    expect((await stage.converse()).text).toContain(task);
  });

  test('an interrupt stops a background subagent too', async () => {
    stage.api.script('subtarefa sem fim', HANG);
    await stage.start(spawn('subtarefa sem fim'), { reply: 'Deleguei.' });
    await stage.until('the wait', async () => /Deleguei[^]*Waiting for 1 background/.test(await stage.screen()));
    await stage.manager.interrupt(stage.id);
    await stage.becomes('ready');
    await stage.shows('stopped');
    stage.retire();
  });

  test('a task interrupted from outside does not come back as a draft', async () => {
    const task = await stage.start(HANG);
    await stage.api.received(task);
    await stage.until('the receipt', () => stage.agent.queue.length === 0);
    await stage.manager.interrupt(stage.id);
    await stage.becomes('ready');
    await stage.until('an empty field', async () => /^❯\s*$/m.test(await stage.screen()));
  });

  test('the path of an image stays a path', async () => {
    const image = join(stage.rig.home, 'foto.png');
    const pixel = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
    writeFile(image, Buffer.from(pixel, 'base64'));
    expect((await stage.converse(`veja\n${image}`)).prompt).toContain(`veja\n${image}`);
  });

  test('prompts, drafts and permissions work with the inline renderer and Vim keys', async () => {
    await startWithSettings('inline', { editorMode: 'vim', env: { CLAUDE_CODE_DISABLE_ALTERNATE_SCREEN: '1' } });
    await stage.becomes('ready');
    stage.press('meu rascunho');
    await stage.shows('-- INSERT --');
    await stage.shows('meu rascunho');
    stage.press('\x1b');
    await stage.until('normal mode', async () => !(await stage.screen()).includes('-- INSERT --'));
    const long = 'uma linha de muitas\n'.repeat(80).trim();
    const { prompt } = await stage.converse(long);
    expect(prompt).toContain(long);
    expect(prompt).not.toContain('rascunho');
    await stage.start(stage.guardedCommand().step, { reply: 'Deu certo.' });
    await stage.answer('permission', { choice: 'yes' });
    await stage.finishes('Deu certo.');
    await stage.shows('meu rascunho');
    stage.retire();
  });

  test('its own retries show as such', async () => {
    await startWithSettings('retries', { env: { CLAUDE_CODE_MAX_RETRIES: '10' } });
    await stage.start({ status: 500 });
    await stage.until('a retry', () => stage.agent.retrying);
    await stage.manager.interrupt(stage.id);
    expect(await stage.becomes('ready')).toMatchObject({ retrying: false });
    stage.retire();
  });

  test('a plan is approved from outside, and commands are still asked about', async () => {
    await startWithSettings('plan', { permissions: { defaultMode: 'plan' } });
    const command = stage.guardedCommand();
    await stage.start({ tool: 'ExitPlanMode', input: {} }, command.step);
    expect((await stage.question('permission')).text).toContain('ExitPlanMode');
    await stage.answer('permission', { choice: 'yes' });
    await stage.until('the next permission', () => stage.agent.question?.text.includes(command.name));
    expect(command.ran()).toBe(false);
  });

  test("the user's permission mode and hooks stay in force, and a Stop that they block is no finish", async () => {
    const block = `test -e once || { touch once; echo 'Falta algo' >&2; exit 2; }`;
    await startWithSettings('own', {
      permissions: { defaultMode: 'acceptEdits' },
      hooks: { Stop: [{ hooks: [{ type: 'command', command: block }] }] },
    });
    stage.api.script('Falta algo', { reply: 'Agora sim.' });
    await stage.start({ write: join(stage.rig.project, 'livre.txt'), content: 'sem perguntar' }, { reply: 'Quase.' });
    await stage.finishes('Agora sim.');
    expect(stage.cast.notices.map(({ kind }) => kind)).toEqual(['finished']);
    stage.retire();
  });

  test('the screen that asks to approve a key is left to the user', async () => {
    const folder = stage.rig.account('claude', 'new-key');
    writeFile(join(folder, '.claude.json'), {
      hasCompletedOnboarding: true,
      projects: { [stage.rig.project]: { hasTrustDialogAccepted: true } },
    });
    await stage.replaceAgent({ accountId: stage.manager.accounts.add('claude', 'Nova', folder).id, task: '1' });
    expect((await stage.question('screen')).text).toContain('API key');
    expect(stage.agent.queue).toMatchObject([{ status: 'queued' }]);
  });

  test('a version that reports no status is followed through its title', async () => {
    const write = Terminal.prototype.write;
    const silence = jest.spyOn(Terminal.prototype, 'write').mockImplementation(function (this: Terminal, keys) {
      if (!keys.includes(']7501;')) write.call(this, keys);
    });
    await stage.replaceAgent();
    await stage.converse();
    silence.mockRestore();
    const command = stage.guardedCommand();
    await stage.start(command.step, HANG);
    await stage.answer('permission', { choice: 'yes' });
    await stage.until('the command', command.ran);
    await stage.manager.interrupt(stage.id);
    await stage.becomes('ready');
    await stage.start({ status: 500 });
    await stage.becomes('fallen');
    expect(stage.cast.notices.map(({ kind }) => kind)).toEqual(['finished', 'waiting', 'fallen']);
  });

  test('with hooks turned off by the user, tasks arrive and dialogs are left to the terminal', async () => {
    await startWithSettings('no-hooks', { disableAllHooks: true });
    const command = stage.guardedCommand();
    await stage.start(command.step);
    expect((await stage.question('screen')).text).toContain(command.name);
    await stage.insist((screen) => (screen.includes('1. Yes') ? '1' : ''), 'the command', command.ran);
    await stage.finishes('');
    expect(stage.agent).toMatchObject({ hasHistory: true, queue: [] });
    stage.retire();
  });
});
