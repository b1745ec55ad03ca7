import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { expectRefusal, simulation } from './support/each-simulation.ts';
import type { Simulation } from './support/simulation.ts';

const git = (cwd: string, ...args: string[]) =>
  execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
    cwd,
    encoding: 'utf8',
  });

function commit(folder: string, file: string, content: string) {
  writeFileSync(join(folder, file), content);
  git(folder, 'add', '.');
  git(folder, 'commit', '-qm', file);
}

async function inRepository() {
  const cast = await simulation();
  git(cast.folder, 'init', '-qb', 'main');
  commit(cast.folder, '.gitignore', '.env\n');
  return cast;
}

async function isolated(cast: Simulation, name: string, projectId = cast.project.id) {
  const { id, worktree } = await cast.manager.create(projectId, { name, isolated: true });
  await cast.untilState(id, 'ready');
  return { id, ...worktree! };
}

test('subject and deliveries are drawn from prompts and turns, unless the agent notes them', async () => {
  const cast = await simulation();
  const agentId = await cast.create({ task: 'corrige o cálculo\ndo frete' });
  const run = cast.run(agentId);
  await run.signal({ type: 'tool', editedFiles: [join(cast.folder, 'src/frete.ts')] });
  await run.finish('Corrigido.');
  await run.prompt('pode seguir');
  expect(cast.manager.get(agentId).subject).toBe('corrige o cálculo do frete');
  cast.manager.colleagues.noteSubject(agentId, 'Entregas');
  cast.manager.colleagues.noteDelivery(agentId, 'Prazo por região', ['prazo.ts']);
  await run.finish('Tudo certo.');
  await run.prompt('agora escreve os testes');
  expect(cast.manager.get(agentId).subject).toBe('Entregas');
  expect(cast.manager.deliveries(agentId)).toMatchObject([
    { summary: 'Prazo por região', files: ['prazo.ts'] },
    { summary: 'Corrigido.', files: ['src/frete.ts'] },
  ]);
});

test('search finds old work of stored agents, whatever the accents, and treats the query as text', async () => {
  const cast = await simulation();
  const hermes = await cast.create({ name: 'Hermes', task: 'Integração do pagamento por Pix' });
  await cast.run(hermes).finish();
  await cast.send(hermes, 'atualiza o guia de estilo');
  await cast.manager.dismiss(hermes);
  const iris = await cast.create({ name: 'Íris', task: 'tela de login' });
  const found = (query: string) =>
    cast.manager.search(cast.project.id, query).map(({ agentId, field }) => [agentId, field]);
  for (const query of ['pagamento', 'PAGAMENTOS', 'integracao de pix', 'pagam', `"pix" * ') --`]) {
    expect(found(query)).toEqual([[hermes, 'delivery']]);
  }
  expect(found('iris')).toEqual([[iris, 'name']]);
  expect(found('login')).toEqual([[iris, 'subject']]);
  expect([found('pagamento login'), found('%'), found('')]).toEqual([[], [], []]);
  expect(cast.manager.search(cast.manager.projects.open(cast.root).id, 'pagamento')).toEqual([]);
});

test('two live agents that edit one file raise one warning', async () => {
  const cast = await simulation();
  const ids = [await cast.create({ name: 'Hermes' }), await cast.create({ name: 'Atlas' }), await cast.create()];
  const edit = (id: string, file: string) => cast.run(id).signal({ type: 'tool', editedFiles: [file] });
  await edit(ids[2], 'a.ts');
  await cast.manager.dismiss(ids[2]);
  await edit(ids[0], 'a.ts');
  await edit(ids[1], join(cast.folder, 'a.ts'));
  await edit(ids[1], 'a.ts');
  expect(cast.noticesOf('same-file')).toMatchObject([{ agent: { name: 'Atlas' }, other: 'Hermes', file: 'a.ts' }]);
});

test('outside a git repository, isolation says why it is unavailable', async () => {
  const cast = await simulation();
  await expectRefusal(() => cast.create({ isolated: true }), { code: 'not-a-repository' });
  await expectRefusal(() => cast.manager.updateProject(cast.project.id, { isolate: true }), {
    code: 'not-a-repository',
  });
  expect(cast.manager.list()).toEqual([]);
});

test('an isolated agent keeps its worktree and branch across dismissal, and shows its own diff', async () => {
  const cast = await inRepository();
  const [hermes, atlas] = await Promise.all([isolated(cast, 'Hermes'), isolated(cast, '--Atlas ..')]);
  commit(hermes.folder, 'feito.txt', 'um\n');
  writeFileSync(join(hermes.folder, 'ação nova.txt'), 'dois\ntrês\n');
  commit(cast.folder, 'do-usuario.txt', 'outro\n');
  await cast.recall(hermes.id);
  await cast.untilState(hermes.id, 'ready');
  expect(cast.run(hermes.id).order.installation.cwd).toBe(hermes.folder);
  const { files, diff } = await cast.manager.changes(hermes.id);
  expect(files).toEqual([
    { path: 'ação nova.txt', added: 2, removed: 0 },
    { path: 'feito.txt', added: 1, removed: 0 },
  ]);
  expect(diff).toContain('+três');
  expect(git(hermes.folder, 'status', '--porcelain')).toMatch(/^\?\? /);
  expect((await cast.manager.changes(atlas.id)).files).toEqual([]);
  expect(git(cast.folder, 'status', '--porcelain')).toBe('');
});

test('a deleted worktree returns from its branch, in the subfolder that is the project', async () => {
  const cast = await inRepository();
  mkdirSync(join(cast.folder, 'web'));
  const agent = await isolated(cast, 'Hermes', cast.manager.projects.open(join(cast.folder, 'web')).id);
  expect(agent.folder).toMatch(/web$/);
  commit(agent.folder, 'feito.txt', 'um');
  rmSync(join(agent.folder, '..'), { recursive: true });
  await cast.recall(agent.id);
  await cast.untilState(agent.id, 'ready');
  expect(readFileSync(join(agent.folder, 'feito.txt'), 'utf8')).toBe('um');
});

test.each([
  ['uncommitted', true, (folder: string) => writeFileSync(join(folder, 'novo.txt'), 'x')],
  ['ignored', true, (folder: string) => writeFileSync(join(folder, '.env'), 'x')],
  ['unmerged', true, (folder: string) => commit(folder, 'novo.txt', 'x')],
  ['no', false, () => {}],
])('forgetting an agent with %s work keeps its worktree and branch: %s', async (_, kept, work) => {
  const cast = await inRepository();
  const { id, folder, branch } = await isolated(cast, 'Hermes');
  work(folder);
  await cast.manager.dismiss(id);
  await cast.manager.forget([id]);
  expect([existsSync(folder), git(cast.folder, 'branch').includes(branch)]).toEqual([kept, kept]);
});

test('in the shared folder, the diff holds only the files that the agent edited', async () => {
  const cast = await inRepository();
  const agentId = await cast.create({ task: 'edita' });
  for (const file of ['dele.txt', 'de outro.txt']) writeFileSync(join(cast.folder, file), 'x\n');
  await cast.run(agentId).signal({ type: 'tool', editedFiles: ['dele.txt', '../fora.txt', '*'] });
  expect((await cast.manager.changes(agentId)).files).toEqual([{ path: 'dele.txt', added: 1, removed: 0 }]);
});
