import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'smol-toml';
import { z } from 'zod';
import { gitLine } from '../../work/git.ts';
import { accountFolder } from '../conversation-files.ts';
import type { Environment, Installation } from '../provider.ts';

const configSchema = z.object({
  model_provider: z.string().default('openai'),
  openai_base_url: z.string().default('https://api.openai.com/v1'),
  model_providers: z.record(z.string(), z.object({ base_url: z.string().optional() })).default({}),
  projects: z.record(z.string(), z.object({ trust_level: z.string().optional() })).default({}),
});

export const codexHome = (env: Environment): string => accountFolder(env, 'CODEX_HOME', '.codex');

function readConfig(env: Environment): z.infer<typeof configSchema> {
  try {
    return configSchema.parse(parse(readFileSync(join(codexHome(env), 'config.toml'), 'utf8')));
  } catch {
    // Codex needs no configuration file, and says by itself what is wrong with a broken one.
    return configSchema.parse({});
  }
}

export function apiUrl(env: Environment): string | null {
  const { model_provider: chosen, model_providers: providers, openai_base_url: openai } = readConfig(env);
  return chosen === 'openai' ? openai : (providers[chosen]?.base_url ?? null);
}

/** Codex extends the trust given to a repository to its subfolders and worktrees. */
export async function inheritsTrust({ cwd, env }: Installation): Promise<boolean> {
  const { projects } = readConfig(env);
  if (projects[cwd]) return false;
  const gitFolder = await gitLine(cwd, 'rev-parse', '--path-format=absolute', '--git-common-dir').catch(() => null);
  return gitFolder !== null && projects[dirname(gitFolder)]?.trust_level === 'trusted';
}
