import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { HANG } from '../../support/clis/model-api.ts';
import { startRig, type Rig } from '../../support/clis/rig.ts';
import { startHost, type TestHost } from '../../support/host.ts';

let rig: Rig;
let host: TestHost;

beforeAll(async () => {
  rig = await startRig(['claude']);
  host = await startHost({ env: rig.env, folder: rig.project });
});

afterAll(async () => {
  await host.dispose();
  await rig.stop();
});

test('a conversation with Claude Code carries across `elenco say`, typing and clicks', async () => {
  const window = await host.window();
  const type = async (text: string) => (await window.call('sentence.say', { text })).reply;
  rig.api.script('criar o marcador', { shell: 'touch marcador' }, { reply: 'Marcador criado.' });
  rig.api.script('migrar o banco', HANG);

  const unknown = await host.run(['say', 'que calor']);
  expect(unknown).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/“que calor”.*sobe três agentes/s),
  });

  await type('cria um agente chamado Hermes e manda ele criar o marcador');
  await window.agent('Hermes', 'waiting');
  expect(await type('quem tá me esperando?')).toMatch(/^Hermes pede permissão: .*touch marcador/);
  await type('sim');
  await window.agent('Hermes', 'ready');
  expect(existsSync(join(rig.project, 'marcador'))).toBe(true);
  expect(await type('what did Hermes say?')).toBe('Hermes respondeu: “Marcador criado.”');

  await type('manda o Hermes migrar o banco');
  await rig.api.received('migrar o banco');
  await window.agent('Hermes', 'working');
  expect(await host.run(['say', 'fecha o Hermes'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('mesmo assim?'),
  });
  const lateWindow = await host.window();
  const { pending, history } = await lateWindow.event('canvas');
  expect(history.at(-1)?.heard).toBe('fecha o Hermes');
  await lateWindow.call('sentence.choose', { pendingId: pending!.id, option: 0 });
  await window.agent('Hermes', 'stored');

  expect(await type('desfaz')).toBe('Chamei Hermes de volta.');
  await type('Hermes, resume o que você fez');
  expect((await rig.api.received('resume o que você fez')).text).toContain('Marcador criado.');
});
