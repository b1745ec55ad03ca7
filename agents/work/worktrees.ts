import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { foldText } from '../names/fold.ts';
import { OneAtATime } from '../one-at-a-time.ts';
import type { Worktree } from '../types.ts';
import { assertRepository, gitLine, gitSucceeds } from './git.ts';

/** Gives isolated agents a git worktree and branch each, outside the user's folder. */
export class Worktrees {
  // Git fails when two commands change a repository's worktrees at once.
  private readonly commands = new OneAtATime();

  constructor(private readonly home: string) {}

  /** Returns how an agent's worktree will be named. Refuses a folder outside a repository. */
  async planner(projectFolder: string): Promise<(name: string, agentId: string) => Worktree> {
    await assertRepository(projectFolder);
    const subfolder = await gitLine(projectFolder, 'rev-parse', '--show-prefix');
    return (name, agentId) => {
      const slug = [...(foldText(name).match(/[a-z0-9]+/g) ?? []), agentId.slice(0, 6)].join('-');
      return { folder: resolve(this.rootOf(slug), subfolder), branch: `elenco/${slug}` };
    };
  }

  /** Makes the worktree, or makes it again from its branch if the folder was deleted. */
  ensure(projectFolder: string, { folder, branch }: Worktree): Promise<void> {
    const root = this.rootOf(branch);
    return this.commands.run(async () => {
      if (!existsSync(root)) {
        const branchExists = await gitSucceeds(projectFolder, 'show-ref', '--verify', `refs/heads/${branch}`);
        await gitLine(
          projectFolder,
          'worktree',
          'add',
          ...(branchExists ? ['--force', root, branch] : ['-b', branch, root]),
        );
      }
      mkdirSync(folder, { recursive: true });
    });
  }

  /** Removes the worktree and branch only if they hold nothing, ignored files included, that the project lacks. */
  removeIfSpent(projectFolder: string, { branch }: Worktree): Promise<void> {
    const root = this.rootOf(branch);
    return this.commands.run(async () => {
      if (!existsSync(root) || !existsSync(projectFolder)) return;
      if ((await gitLine(root, 'status', '--porcelain', '--ignored', '--untracked-files=normal')) !== '') return;
      for (const commit of [await gitLine(root, 'rev-parse', 'HEAD'), branch]) {
        if (!(await gitSucceeds(projectFolder, 'merge-base', '--is-ancestor', commit, 'HEAD'))) return;
      }
      await gitLine(projectFolder, 'worktree', 'remove', root);
      await gitLine(projectFolder, 'branch', '--delete', branch);
    });
  }

  private rootOf(branch: string): string {
    return join(realpathSync(this.home), 'worktrees', branch.replace('elenco/', ''));
  }
}
