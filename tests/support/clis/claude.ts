import { join } from 'node:path';
import type { TestCli } from './test-cli.ts';
import { writeFile } from './write-file.ts';

const KEY = 'sk-ant-made-up-key-for-the-mock-api';

export const claude: TestCli = {
  id: 'claude',

  seed({ home, account, project }) {
    writeFile(join(account ?? home, '.claude.json'), {
      hasCompletedOnboarding: true,
      hasSeenAutoDefaultNudge: true,
      customApiKeyResponses: { approved: [KEY.slice(-20)] },
      projects: { [project]: { hasTrustDialogAccepted: true } },
    });
    writeFile(join(account ?? join(home, '.claude'), 'settings.json'), { permissions: { defaultMode: 'default' } });
  },

  env: (apiUrl) => ({
    ANTHROPIC_BASE_URL: apiUrl,
    ANTHROPIC_API_KEY: KEY,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    // Its default. Without this, one that was killed as it started makes the next ask which renderer to use.
    CLAUDE_CODE_NO_FLICKER: '1',
    CLAUDE_CODE_MAX_RETRIES: '0',
    CLAUDE_CODE_DISABLE_NONSTREAMING_FALLBACK: '1',
  }),

  recognizes: (request) => request.model.startsWith('claude') && Boolean(request.tools?.length),

  toolCall(action) {
    if ('shell' in action) return { tool: 'Bash', input: { command: action.shell } };
    if ('write' in action) return { tool: 'Write', input: { file_path: action.write, content: action.content } };
    if ('mcp' in action) return { tool: `mcp__elenco__${action.mcp}`, input: action.input };
    const options = action.options.map((label) => ({ label, description: label }));
    return {
      tool: 'AskUserQuestion',
      input: { questions: [{ question: action.ask, header: 'Choice', options, multiSelect: false }] },
    };
  },
};
