import { copyFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import type { Changes, Worktree } from '../types.ts';
import { assertRepository, git, gitLine } from './git.ts';

/** All that an isolated agent has done since its branch left the project's, committed or not. */
export async function worktreeChanges(projectFolder: string, worktree: Worktree): Promise<Changes> {
  const projectHead = await gitLine(projectFolder, 'rev-parse', 'HEAD');
  return changesSince(worktree.folder, await gitLine(worktree.folder, 'merge-base', 'HEAD', projectHead), ['.']);
}

/** What is uncommitted in the files that an agent edited in the shared folder. */
export async function fileChanges(folder: string, files: string[]): Promise<Changes> {
  await assertRepository(folder);
  const inside = files.filter((file) => file !== '' && !isAbsolute(file) && file.split(/[\\/]/)[0] !== '..');
  return inside.length > 0 ? changesSince(folder, 'HEAD', inside) : { files: [], diff: '', truncated: false };
}

async function changesSince(folder: string, base: string, paths: string[]): Promise<Changes> {
  const scratch = await mkdtemp(join(tmpdir(), 'elenco-diff-'));
  try {
    // New files show in a diff only once staged, so they are staged in a copy of the index.
    const env = { GIT_INDEX_FILE: join(scratch, 'index') };
    await copyFile(resolve(folder, await gitLine(folder, 'rev-parse', '--git-path', 'index')), env.GIT_INDEX_FILE);
    await git(folder, ['add', '--intent-to-add', '--ignore-removal', '.'], env);
    const diff = (...format: string[]): ReturnType<typeof git> =>
      git(
        folder,
        ['diff', '--no-color', '--no-ext-diff', '--no-renames', '--relative', ...format, base, '--', ...paths],
        env,
      );
    const [counts, patch] = await Promise.all([diff('--numstat', '-z'), diff()]);
    const files = [...counts.text.matchAll(/([\d-]+)\t([\d-]+)\t([^\0]+)\0/g)].map(([, added, removed, path = '']) => ({
      path,
      added: Number(added) || 0,
      removed: Number(removed) || 0,
    }));
    return { files, diff: patch.text, truncated: patch.cut };
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
