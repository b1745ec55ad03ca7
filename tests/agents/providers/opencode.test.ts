import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { configContent } from '../../../agents/providers/opencode/provider.ts';
import { eventStream, verbatim } from '../../support/clis/gateway.ts';
import { abandonLock } from './abandon-lock.ts';
import { startPingServer, structuredScenarios } from './conformance/structured.ts';
import { conformance } from './conformance/suite.ts';

// Unlike a bare ESC, two of these in a row cannot be read as one key.
const ESCAPE = '\x1b[27u';

// A stream that ends with no reason given, which opencode would request again for ever.
const UNFINISHED = eventStream({ choices: [{ index: 0, delta: { role: 'assistant' } }] });
const spawn = (prompt: string) => ({ tool: 'task', input: { description: 'Help', prompt, subagent_type: 'general' } });

const pings = await startPingServer();
const USERS_CONFIG = `{
  // The user's own, with a comment and a trailing comma.
  "mcp": { "mine": { "type": "remote", "url": "${pings.usersUrl}" } },
  "permission": { "*_ping": "ask" },
}`;
const stage = conformance('opencode', {
  newConversation: '/new',
  approve: (screen) => (screen.includes('Allow once') ? '\r' : ''),
  interrupt: [ESCAPE, ESCAPE],
  whenInterruptible: 'esc interrupt',
});

function setConfigContent(content: string) {
  stage.rig.env.OPENCODE_CONFIG_CONTENT = content;
  stage.manager.providers.refresh();
}

beforeAll(() => setConfigContent(USERS_CONFIG));
pings.serveAsElenco(stage);

describe('without keys', () =>
  structuredScenarios(stage, pings, {
    usersPing: { tool: 'mine_ping', input: {} },
    spawn,
    askBoth(questions) {
      const options = ['Azul', 'Verde'].map((label) => ({ label, description: label }));
      return {
        tool: 'question',
        input: { questions: questions.map((question) => ({ question, header: 'Cor', options })) },
      };
    },
  }));

describe('opencode', () => {
  test('a task runs as the agent and on the model chosen in the terminal, also in a narrow panel and after /exit', async () => {
    stage.press('\t');
    await stage.shows('Plan · mock-opencode mock');
    await stage.enter('/models');
    await stage.question('screen');
    stage.press('Grande');
    await stage.until('the filter', async () => (await stage.screen()).split('Grande').length > 2);
    stage.press('\r');
    await stage.shows('Plan · Grande mock');
    const chosen = { prompt: expect.stringMatching(/plan mode/i), body: { model: 'mock-opencode-large' } };
    expect(await stage.converse('só planeje')).toMatchObject(chosen);

    stage.manager.terminals.resize(stage.id, { columns: 22, rows: 30 });
    await stage.until('the footer to wrap', async () => /^ +╹▀{10,20} *$/m.test(await stage.screen()));
    expect(await stage.converse()).toMatchObject(chosen);

    stage.manager.terminals.resize(stage.id, { columns: 100, rows: 30 });
    await stage.enter('/exit');
    await stage.becomes('exited');
    expect(await stage.converse()).toMatchObject({ ...chosen, text: expect.stringContaining('só planeje') });
    await stage.shows('┃  Plan ·');
    stage.press('\t');
    await stage.shows('┃  Build ·');
  });

  test('after /new a draft survives the first task, and the key follows the list of sessions back', async () => {
    await stage.converse('a conversa antiga');
    await stage.enter('/new');
    await stage.shows('Ask anything');
    stage.press('meu rascunho');
    await stage.shows('meu rascunho');
    expect((await stage.converse('a conversa nova')).text).not.toContain('a conversa antiga');
    await stage.shows('a conversa nova');
    await stage.shows('meu rascunho');

    // The mock gives every conversation the same title, which is the hard case.
    await stage.enter('/sessions');
    expect((await stage.question('screen')).text).toMatch(/^Sessions/);
    stage.press('\x1b[B\r');
    await stage.shows('a conversa antiga');
    const { text } = await stage.converse();
    expect(text).toContain('a conversa antiga');
    expect(text).not.toContain('a conversa nova');
  });

  test('its own retries show as such, until one works', async () => {
    const retrying = stage.until('a retry', () => stage.agent.retrying);
    await stage.start(verbatim(500, '', { 'retry-after-ms': '1500' }), { reply: 'Na segunda.', after: retrying });
    await stage.finishes('Na segunda.');
    expect(stage.notices('fallen')).toEqual([]);
  });

  const atOnce = { 'retry-after-ms': '1' };

  test.each([
    ['server', UNFINISHED],
    ['rate-limit', verbatim(429, { error: { message: 'Slow down' } }, atOnce)],
    ['billing', verbatim(429, { error: { message: 'No', code: 'insufficient_quota' } }, atOnce)],
    ['request', verbatim(400, { error: { message: 'Unknown field' } })],
  ])('a fall by %s is told as such (%#)', async (cause, failure) => {
    await stage.start(failure);
    expect((await stage.becomes('fallen')).fall).toMatchObject({ cause });
    await stage.converse();
  });

  test("a subagent's replies that never finish are a fall too", async () => {
    const subtask = stage.unique('subtarefa');
    stage.api.script(subtask, UNFINISHED);
    await stage.start(spawn(subtask));
    expect((await stage.becomes('fallen')).fall).toMatchObject({ cause: 'server' });
    await stage.converse();
  });

  test('a usage limit is a fall that waits for its reset, not an hour of work', async () => {
    stage.cast.configure({ autoResume: true });
    await stage.start(verbatim(429, { error: { message: 'Usage limit reached' } }, { 'retry-after': '3600' }));
    const { fall } = await stage.becomes('fallen');
    stage.cast.configure({ autoResume: false });
    expect(fall).toMatchObject({ cause: 'usage-limit', next: { at: expect.closeTo(Date.now() + 3600_000, -6) } });
    await stage.converse();
  });

  test('a full context is no fall while compacting cures it', async () => {
    const full = verbatim(400, { error: { message: 'Too long', code: 'context_length_exceeded' } });
    await stage.start(full, { reply: 'Unused' });
    await stage.until('the end of the turn', () => stage.cast.notices.length > 0);
    expect(stage.cast.notices).toMatchObject([{ kind: 'finished' }]);
  });

  test('a reply that looks like a menu or the start page is neither', async () => {
    const reply = '```\n█▀▀█ █▀▀█\nFechar        esc\n```';
    const task = await stage.start({ reply });
    await stage.finishes(reply);
    await stage.shows('Fechar        esc');
    expect((await stage.converse()).text).toContain(task);
  });

  test('a task does not wait on the lock of an opencode that was ended while it talked to an MCP server', async () => {
    await stage.manager.dismiss(stage.id);
    const key = `mcp-auth:${join(stage.rig.home, '.local/share/opencode/mcp-auth.json')}`;
    abandonLock(stage.rig.home, createHash('sha1').update(key).digest('hex'));
    await stage.converse();
  });

  test.each(['[]', '{"mcp": 3}', 'nonsense'])('%s as the configuration is refused by name', (content) => {
    expect(() => configContent(content, 'http://127.0.0.1:1/mcp')).toThrow('OPENCODE_CONFIG_CONTENT');
  });

  test('a permission mode written as one word stays in force for all other tools', () => {
    const { permission } = JSON.parse(configContent('{"permission": "ask"}', 'http://127.0.0.1:1/mcp'));
    expect(Object.entries(permission)).toEqual([
      ['*', 'ask'],
      ['elenco_*', 'allow'],
    ]);
  });

  test('with no provider to speak to, the first task waits behind the login', async () => {
    setConfigContent('{"enabled_providers": ["none"]}');
    await stage.replaceAgent({ task: 'a primeira tarefa' });
    expect((await stage.question('screen')).text).toMatch(/provider/);
    await stage.until('the task to wait', () => stage.agent.queue[0]?.status === 'queued');
  });
});
