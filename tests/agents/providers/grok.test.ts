import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { typedPromptScenarios } from './conformance/screens.ts';
import { conformance } from './conformance/suite.ts';

const stage = conformance('grok', {
  newConversation: '/new',
  approve: (screen) => /(\d) \(.\) Yes, proceed/.exec(screen)?.[1] ?? '',
  interrupt: ['\x03'],
});

describe('screens', () =>
  typedPromptScenarios(stage, {
    menu: ['/resume', 'Resume session'],
    trust: (screen) => (screen.includes('Do you trust') ? 'y' : ''),
    asksToSpawn: true,
    spawn: (prompt) => ({ tool: 'spawn_subagent', input: { description: 'Help', prompt } }),
    serve: (command) => ({ tool: 'run_terminal_command', input: { command, description: 'Serve', background: true } }),
  }));

describe('Grok', () => {
  test('tasks and answers arrive while the focus is on the conversation, and never save always-approve', async () => {
    const command = stage.guardedCommand();
    stage.press('\t');
    await stage.shows('Space:prompt');
    await stage.start(command.step, { reply: 'Achei o foco.' });
    await stage.question('permission');
    stage.press('\x1b');
    await stage.shows('Space:permission');
    await stage.answer('permission', { choice: 'yes' });
    await stage.finishes('Achei o foco.');
    expect(command.ran()).toBe(true);
    expect(readFileSync(join(stage.rig.home, '.grok/config.toml'), 'utf8')).not.toContain('always');
  });

  test('a panel too low for the row that approves once leaves the permission to the terminal, until it grows', async () => {
    const command = stage.guardedCommand();
    stage.manager.terminals.resize(stage.id, { columns: 44, rows: 14 });
    await stage.start(command.step, { reply: 'Agora coube.' });
    expect((await stage.question('screen')).text).toContain(command.name);
    stage.manager.terminals.resize(stage.id, { columns: 100, rows: 30 });
    await stage.answer('permission', { choice: 'yes' });
    await stage.finishes('Agora coube.');
  });

  test('its own retries show as such', async () => {
    stage.rig.env.GROK_TURN_TRANSIENT_RETRY = '1';
    stage.manager.providers.refresh();
    await stage.replaceAgent();
    await stage.start({ cut: true });
    await stage.until('a retry', () => stage.agent.retrying);
    await stage.manager.interrupt(stage.id);
    expect(await stage.becomes('ready')).toMatchObject({ retrying: false });
  });
});
