import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startRig, type Rig } from '../support/clis/rig.ts';
import { writeFile } from '../support/clis/write-file.ts';
import { startHost, type TestHost } from '../support/host.ts';
import type { TestWindow } from '../support/test-window.ts';
import { until } from '../support/until.ts';

const WAKE_UP = 'Your colleagues are done';
/** Three CLIs start at once, and opencode alone takes many seconds. */
const SLOW_START_MS = 180_000;

let rig: Rig;
let host: TestHost;
let window: TestWindow;

beforeAll(async () => {
  rig = await startRig();
  host = await startHost({ env: rig.env, folder: rig.project });
  window = await host.window();
});

afterAll(async () => {
  await host.dispose();
  await rig.stop();
});

const named = (name: string) => [...window.agents.values()].find((agent) => agent.name === name);
const delivers = (name: string, summary: string, limitMs?: number) =>
  until(`${name} to deliver "${summary}"`, () => named(name)?.lastDelivery?.summary === summary, limitMs);

test(
  'Claude Code brings a Codex and an opencode, and is woken exactly once, with both replies',
  async () => {
    const agents = [
      { name: 'Atena', cli: 'codex', task: '!touch x e revise a API' },
      { name: 'Apolo', cli: 'opencode', task: '/new e escreva os testes' },
    ];
    rig.api.script('divida o trabalho', { mcp: 'bring_agents', input: { agents } }, { reply: 'Chamei os dois.' });
    rig.api.script(agents[0].task, { mcp: 'note_subject', input: { subject: 'API' } }, { reply: 'A API está boa.' });
    rig.api.script(
      agents[1].task,
      { mcp: 'note_subject', input: { subject: 'Testes' } },
      { reply: 'Testes escritos.' },
    );
    rig.api.script(WAKE_UP, { reply: 'Juntei tudo.' });
    const { id } = await window.call('agent.create', { provider: 'claude', name: 'Hermes' });
    await window.call('agent.send', { agentId: id, text: 'divida o trabalho' });
    await delivers('Hermes', 'Juntei tudo.', SLOW_START_MS);

    expect(named('Atena')).toMatchObject({ provider: 'codex', callerId: id, subject: 'API' });
    expect(named('Apolo')).toMatchObject({ provider: 'opencode', callerId: id, subject: 'Testes' });
    expect(existsSync(join(rig.project, 'x'))).toBe(false);

    // The outbox keeps its order, so a second wake-up would arrive before this does.
    await window.call('agent.send', { agentId: id, text: 'obrigado' });
    const { text } = await rig.api.received('obrigado');
    expect(text.split(WAKE_UP)).toHaveLength(2);
    expect((await rig.api.received(WAKE_UP)).prompt).toMatch(/Atena[^]*A API está boa\.[^]*Apolo[^]*Testes escritos\./);
    await window.call('agent.dismiss', { agentIds: [id, named('Atena')!.id, named('Apolo')!.id] });
  },
  SLOW_START_MS + 60_000,
);

test('a Grok agent notes a subject unasked, and still asks before a command', async () => {
  writeFile(join(rig.project, 'antigo'), '');
  rig.api.script('cuide do pix', { mcp: 'note_subject', input: { subject: 'Pagamentos' } }, { shell: 'rm -f antigo' });
  const { id } = await window.call('agent.create', { provider: 'grok', name: 'Thor' });
  await window.call('agent.send', { agentId: id, text: 'cuide do pix' });
  const { subject, question } = await window.agent('Thor', 'waiting');
  expect(subject).toBe('Pagamentos');
  expect(question?.text).toContain('rm -f antigo');
});

test('a refused call reaches the model as an error that it can read', async () => {
  const call = { mcp: 'dismiss_agent', input: { name: 'Odin' } };
  rig.api.script('dispense o Odin', call, { reply: 'Não pude.' });
  await window.call('agent.create', { provider: 'claude', name: 'Odin' });
  const { id } = await window.call('agent.create', { provider: 'claude', name: 'Loki' });
  await window.call('agent.send', { agentId: id, text: 'dispense o Odin' });
  await delivers('Loki', 'Não pude.');
  expect(rig.api.requests.at(-1)?.toolResults).toMatch(/brought|bring/);
  await window.agent('Odin', 'ready');
});
