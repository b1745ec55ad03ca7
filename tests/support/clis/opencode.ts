import { join } from 'node:path';
import type { TestCli } from './test-cli.ts';
import { writeFile } from './write-file.ts';

export const opencode: TestCli = {
  id: 'opencode',

  // An account is only a data folder: the configuration is the same for all of them.
  seed({ home, apiUrl }) {
    const options = { baseURL: `${apiUrl}/gateway/v1`, apiKey: 'made-up-key' };
    writeFile(join(home, '.config/opencode/opencode.json'), {
      $schema: 'https://opencode.ai/config.json',
      model: 'mock/mock-opencode',
      small_model: 'mock/mock-opencode',
      enabled_providers: ['mock'],
      permission: { bash: 'ask', edit: 'ask' },
      provider: {
        mock: {
          npm: '@ai-sdk/openai-compatible',
          options,
          models: { 'mock-opencode': {}, 'mock-opencode-large': { name: 'Grande' } },
        },
      },
    });
  },

  env: () => ({ OPENCODE_DISABLE_MODELS_FETCH: '1', OPENCODE_DISABLE_AUTOUPDATE: '1' }),

  recognizes: (request) => request.model.startsWith('mock-opencode') && Boolean(request.tools?.length),

  toolCall(action) {
    if ('shell' in action) return { tool: 'bash', input: { command: action.shell, description: 'Run' } };
    if ('write' in action) return { tool: 'write', input: { filePath: action.write, content: action.content } };
    if ('mcp' in action) return { tool: `elenco_${action.mcp}`, input: action.input };
    const options = action.options.map((label) => ({ label, description: label }));
    return { tool: 'question', input: { questions: [{ question: action.ask, header: 'Choice', options }] } };
  },
};
