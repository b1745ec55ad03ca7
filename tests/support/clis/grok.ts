import { join } from 'node:path';
import type { TestCli } from './test-cli.ts';
import { writeFile } from './write-file.ts';

export const grok: TestCli = {
  id: 'grok',

  seed({ home, account }) {
    writeFile(join(account ?? join(home, '.grok'), 'config.toml'), '[models]\nmax_retries = 0\n');
  },

  env: (apiUrl) => ({
    XAI_API_KEY: 'made-up-key',
    GROK_MODELS_BASE_URL: `${apiUrl}/v1`,
    GROK_DISABLE_AUTOUPDATER: '1',
    GROK_TELEMETRY_ENABLED: '0',
    GROK_MAX_RETRIES: '0',
    GROK_TURN_TRANSIENT_RETRY: '0',
    GROK_TURN_SUMMARY: '0',
    GROK_PROMPT_SUGGESTIONS: '0',
    GROK_TITLE_REFRESH: '0',
    GROK_SESSION_RECAP: '0',
  }),

  recognizes: (request) => Boolean(request.tools?.some((tool) => tool.function.name === 'run_terminal_command')),

  toolCall(action) {
    if ('shell' in action)
      return { tool: 'run_terminal_command', input: { command: action.shell, description: 'Run' } };
    if ('write' in action) return { tool: 'write', input: { file_path: action.write, content: action.content } };
    if ('mcp' in action)
      return { tool: 'use_tool', input: { tool_name: `elenco__${action.mcp}`, tool_input: action.input } };
    const options = action.options.map((label) => ({ label, description: label }));
    return { tool: 'ask_user_question', input: { questions: [{ question: action.ask, options }] } };
  },
};
