import { cached } from '../cache.ts';

/** The versions that docs/clis.md lists as tested. */
export const CLI_PACKAGES = {
  claude: '@anthropic-ai/claude-code@2.1.358',
  codex: '@openai/codex@0.177.4',
  grok: '@xai-official/grok@1.0.41',
  opencode: 'opencode-ai@1.19.5',
};

export const installFolder = (spec: string) => cached('clis', spec.replace(/^@.*\//, ''));
