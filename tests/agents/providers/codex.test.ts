import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { codex } from '../../../agents/providers/codex/provider.ts';
import { eventStream, verbatim } from '../../support/clis/gateway.ts';
import { HANG } from '../../support/clis/model-api.ts';
import { writeFile } from '../../support/clis/write-file.ts';
import { startHost } from '../../support/host.ts';
import { agentProcesses, commandLine, processesWith } from '../../support/processes.ts';
import { until } from '../../support/until.ts';
import { startPingServer, structuredScenarios } from './conformance/structured.ts';
import { conformance } from './conformance/suite.ts';

// Codex clears the screen first, and shows this hint once the next conversation is open.
const OPENED = 'for agents';

const pings = await startPingServer();
const stage = conformance('codex', {
  newConversation: '/new',
  whenOpened: OPENED,
  approve: (screen) => (screen.includes('1. Yes, proceed') ? 'y' : ''),
  interrupt: ['\x1b'],
});
const configFile = (folder = join(stage.rig.home, '.codex')) => join(folder, 'config.toml');

pings.serveAsElenco(stage);
beforeAll(() => appendFileSync(configFile(), `[mcp_servers.mine]\nurl = "${pings.usersUrl}"\n`));

/** Starts an agent in a new account, whose configuration is the usual one after `edit`. */
async function startWith(name: string, edit: (config: string, folder: string) => string) {
  const folder = stage.rig.account('codex', name);
  writeFile(configFile(folder), edit(readFileSync(configFile(folder), 'utf8'), folder));
  await stage.replaceAgent({ accountId: stage.manager.accounts.add('codex', name, folder).id });
}

async function clear(oldWords: string) {
  await stage.enter('/clear');
  await stage.until('a new conversation', async () => {
    const screen = await stage.screen();
    return !screen.includes(oldWords) && screen.includes(OPENED);
  });
}

describe('without keys', () =>
  structuredScenarios(stage, pings, {
    usersPing: { tool: 'mcp__mine/ping', input: {} },
    spawn: (message) => ({ tool: 'multi_agent_v1/spawn_agent', input: { message } }),
    askBoth(questions) {
      const options = ['Azul', 'Verde'].map((label) => ({ label, description: label }));
      const input = { questions: questions.map((question) => ({ id: question, header: 'Cor', question, options })) };
      return { tool: 'message_user/request_user_input', input };
    },
  }));

describe('Codex', () => {
  test("the model's commands see neither the agent's token nor the relay's", async () => {
    await stage.start({ shell: 'env' }, { reply: 'Listei.' });
    await stage.answer('permission', { choice: 'yes' });
    await stage.finishes('Listei.');
    const { toolResults } = stage.api.requests.at(-1)!;
    expect(toolResults).toMatch(/^ELENCO_RUN=/m);
    expect(toolResults).not.toMatch(/^ELENCO_\w*TOKEN=./m);
  });

  test('a task keeps the plan mode chosen in the terminal, and leaves an open menu alone', async () => {
    await stage.enter('/plan');
    await stage.shows('Plan mode');
    await stage.enter('/model');
    await stage.shows('Select Model');
    expect(JSON.stringify((await stage.converse()).body)).toContain('Plan Mode');
    await stage.shows('Select Model');
    await stage.manager.dismiss(stage.id);
  });

  test('the key follows /clear, and /resume before any prompt', async () => {
    await stage.converse('a conversa antiga');
    await stage.enter('/rename antiga');
    await stage.shows('· antiga');
    await clear('antiga');
    expect((await stage.converse('a conversa nova')).text).not.toContain('a conversa antiga');
    await stage.enter('/resume antiga');
    await stage.shows('a conversa antiga');
    await stage.manager.dismiss(stage.id);
    const { text } = await stage.converse();
    expect(text).toContain('a conversa antiga');
    expect(text).not.toContain('a conversa nova');
  });

  test('a conversation left at work in the Command Center still asks, and the key moves to the one on screen', async () => {
    await startWith('two-conversations', (config) => config);
    await stage.converse('a outra conversa');
    await clear('outra');
    const [command, left] = [stage.guardedCommand(), stage.shows('› a outra conversa')];
    await stage.api.received(await stage.start({ ...command.step, after: left }));
    await stage.shows('Working');
    stage.press('\x1b[D');
    await stage.shows('a outra conversa');
    stage.press('\x1b[A\r');
    await stage.answer('permission', { choice: 'yes' });
    await stage.until('the command', command.ran);
    await stage.becomes('ready');
    await stage.manager.dismiss(stage.id);
    expect((await stage.converse()).text).toContain('a outra conversa');
  });

  const resetsAt = Math.round(Date.now() / 1000) + 3600;
  const limitHeaders = { 'x-codex-primary-used-percent': '100', 'x-codex-primary-reset-at': String(resetsAt) };
  const failedWith = (code: string) => eventStream({ type: 'response.failed', response: { error: { code } } });

  test.each([
    ['server', { status: 500 }],
    ['rate-limit', { status: 429 }],
    ['request', { status: 400 }],
    ['billing', { status: 402 }],
    ['billing', failedWith('insufficient_quota')],
    ['context', failedWith('context_length_exceeded')],
  ])('a fall by %s is told as such (%#)', async (cause, failure) => {
    await stage.start(failure);
    expect((await stage.becomes('fallen')).fall).toMatchObject({ cause });
    if (cause !== 'context') await stage.converse();
  });

  test('a usage limit waits for its reset', async () => {
    stage.cast.configure({ autoResume: true });
    await stage.start(verbatim(429, { error: { type: 'usage_limit_reached', resets_at: resetsAt } }, limitHeaders));
    const { fall } = await stage.becomes('fallen');
    stage.cast.configure({ autoResume: false });
    expect(fall).toMatchObject({ cause: 'usage-limit', next: { at: expect.closeTo(resetsAt * 1000, -6) } });
    await stage.converse();
  });

  test('when the app server dies in a turn, the agent falls and can go on', async () => {
    const task = await stage.start(HANG);
    await stage.api.received(task);
    const isServer = (pid: number) => commandLine(pid).includes(' app-server ');
    for (const pid of processesWith(`HOME=${stage.rig.home}\0`).filter(isServer)) process.kill(pid, 'SIGKILL');
    await stage.until('the fall', () => stage.notices('fallen').length > 0);
    expect((await stage.converse()).text).toContain(task);
  });

  test('its own retries show as such, until one works', async () => {
    await startWith('retries', (config) => config.replace('stream_max_retries = 0', 'stream_max_retries = 5'));
    const retrying = stage.until('a retry', () => stage.agent.retrying);
    await stage.start({ cut: true }, { cut: true }, { reply: 'Na terceira.', after: retrying });
    await stage.finishes('Na terceira.');
    expect(stage.agent.retrying).toBe(false);
    expect(stage.notices('fallen')).toEqual([]);
  });

  test('a question asked in mid-work can be answered from outside, and otherwise stays in the reply', async () => {
    await startWith('own-model', (config) => config.replace('mock-codex', 'gpt-6.2-sol'));
    const ask = {
      tool: 'request_user_input_async',
      input: { questions: [{ title: 'Cor?', options: ['Azul', 'Verde'] }] },
    };
    const wentOn = stage.until('the model to go on', () => stage.api.requests.at(-1)?.toolResults.includes('accepted'));
    const answered = wentOn.then(() => stage.answer('question', { choice: 2 }));
    stage.api.script('Verde', { reply: 'Fica verde.' });
    const task = await stage.start(ask, { reply: 'Sigo.', after: answered });
    await stage.finishes('Fica verde.');
    expect(stage.agent.lastTask).toBe(task);

    await stage.start(ask, { reply: 'Aguardo.' });
    await stage.finishes('Cor?\n- Azul\n- Verde\n\nAguardo.');
  });

  test('the trust screen is left to the user, and no file of theirs changes meanwhile', async () => {
    const [folder, task] = [stage.rig.folder('untrusted'), stage.unique('1')];
    await stage.converse(task, async () => {
      await stage.replaceAgent({ task }, folder);
      expect((await stage.question('screen')).text).toContain('Trust this folder?');
      expect(readFileSync(configFile(), 'utf8')).not.toMatch(/untrusted|elenco\]/);
      await stage.insist(
        () => '\r',
        'the screen to close',
        () => stage.agent.state !== 'waiting',
      );
    });
  });

  test('a worktree of a trusted repository is trusted, and a recall works in it again', async () => {
    const git = (...args: string[]) => execFileSync('git', args, { cwd: stage.rig.project, env: stage.rig.env });
    git('init', '--quiet');
    git('-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', 'commit', '--allow-empty', '-m', 'Start');
    await stage.replaceAgent({ isolated: true });
    await stage.converse('na minha cópia');
    await stage.manager.dismiss(stage.id);
    await stage.start({ shell: 'pwd' }, { reply: 'Estou aqui.' });
    await stage.answer('permission', { choice: 'yes' });
    await stage.finishes('Estou aqui.');
    expect(stage.api.requests.at(-1)).toMatchObject({
      text: expect.stringContaining('na minha cópia'),
      toolResults: expect.stringContaining(stage.agent.worktree!.folder),
    });
  });

  test('a conversation that another agent has open waits for the user', async () => {
    await stage.converse();
    await stage.enter('/rename ocupada');
    await stage.shows('ocupada');
    const owner = stage.id;
    stage.id = '';
    await stage.replaceAgent();
    await stage.becomes('ready');
    await stage.enter('/resume ocupada');
    expect((await stage.question('screen')).text).toContain('open in another app');
    await stage.manager.dismiss(owner);
  });

  test('the login and update screens wait for the user', async () => {
    await startWith('signed-out', () => 'check_for_update_on_startup = false');
    expect((await stage.question('screen')).text).toContain('Sign in with ChatGPT');
    await startWith('outdated', (config, folder) => {
      writeFile(join(folder, 'version.json'), { latest_version: '99.0.0', last_checked_at: new Date().toISOString() });
      return config.replace('on_startup = false', 'on_startup = true');
    });
    expect((await stage.question('screen')).text).toContain('Update available');
  });

  test("the address to check for health is that of the account's model provider", () => {
    expect(codex.healthUrl(stage.rig.env)).toBe(`${stage.api.url}/gateway/v1`);
    expect(codex.healthUrl({ CODEX_HOME: stage.rig.folder('empty') })).toBe('https://api.openai.com/v1');
  });

  test('the app server leaves by itself when the host is killed in the middle of a turn', async () => {
    const host = await startHost({ env: stage.rig.env, folder: stage.rig.project });
    try {
      const [window, text] = [await host.window(), stage.unique('sem fim')];
      stage.api.script(text, HANG);
      const { id } = await window.call('agent.create', { provider: 'codex' });
      await window.call('agent.send', { agentId: id, text });
      await stage.api.received(text);
      expect(agentProcesses(host).map(commandLine).join()).toContain(' app-server ');
      await host.crash();
      await until('every process to end', () => agentProcesses(host).length === 0);
    } finally {
      await host.start();
      await host.dispose();
    }
  });
});
