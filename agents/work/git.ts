import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { Refusal } from '../refusal.ts';

const OUTPUT_LIMIT = 2 * 1024 * 1024;

/** Git's output, cut at a size that a panel can show. */
export async function git(
  cwd: string,
  args: string[],
  env: NodeJS.ProcessEnv = {},
): Promise<{ text: string; cut: boolean }> {
  const options = {
    cwd,
    env: { ...process.env, GIT_OPTIONAL_LOCKS: '0', ...env },
    maxBuffer: OUTPUT_LIMIT,
    windowsHide: true,
  };
  try {
    const { stdout } = await promisify(execFile)(
      'git',
      ['--literal-pathspecs', '-c', 'core.quotePath=false', ...args],
      options,
    );
    return { text: stdout, cut: false };
  } catch (error) {
    const { code, stdout, stderr, message } = error as Error & { code?: string; stdout: string; stderr?: string };
    if (code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER') return { text: stdout, cut: true };
    throw new Refusal({ code: 'git-failed', detail: stderr?.trim() || message });
  }
}

export async function gitLine(cwd: string, ...args: string[]): Promise<string> {
  return (await git(cwd, args)).text.replace(/\n$/, '');
}

export function gitSucceeds(cwd: string, ...args: string[]): Promise<boolean> {
  return git(cwd, args).then(
    () => true,
    () => false,
  );
}

/** A repository with no commit yet does not count: a worktree needs one to start from. */
export function isRepository(folder: string): Promise<boolean> {
  return gitSucceeds(folder, 'rev-parse', '--verify', '--quiet', 'HEAD');
}

export async function assertRepository(folder: string): Promise<void> {
  if (!(await isRepository(folder))) throw new Refusal({ code: 'not-a-repository', folder });
}
