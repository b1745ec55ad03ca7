import { join } from 'node:path';
import type { TestCli } from './test-cli.ts';
import { writeFile } from './write-file.ts';

export const codex: TestCli = {
  id: 'codex',

  seed({ home, account, project, apiUrl }) {
    const config = `
      model = "mock-codex"
      model_provider = "mock"
      approval_policy = "on-request"
      sandbox_mode = "read-only"
      check_for_update_on_startup = false
      analytics.enabled = false
      features.default_mode_request_user_input = true

      [model_providers.mock]
      name = "mock"
      base_url = "${apiUrl}/gateway/v1"
      env_key = "MOCK_CODEX_KEY"
      request_max_retries = 0
      stream_max_retries = 0

      [projects.${JSON.stringify(project)}]
      trust_level = "trusted"
    `;
    writeFile(join(account ?? join(home, '.codex'), 'config.toml'), config.replace(/^ +/gm, ''));
  },

  env: () => ({ MOCK_CODEX_KEY: 'made-up-key' }),

  // Codex's own models get their tools among the messages, so the request for a title is told by its words.
  recognizes: ({ model, messages }) =>
    /^(mock-codex|gpt-6)/.test(model) && !JSON.stringify(messages.at(-1)).includes('single-line task title'),

  toolCall(action) {
    if ('shell' in action)
      return {
        tool: 'exec_command',
        input: { cmd: action.shell, sandbox_permissions: 'require_escalated', justification: 'May I?' },
      };
    if ('write' in action) {
      const added = action.content.replace(/^/gm, '+');
      const patch = `*** Begin Patch\n*** Add File: ${action.write}\n${added}\n*** End Patch`;
      return { tool: 'exec_command', input: { cmd: `apply_patch <<'EOF'\n${patch}\nEOF` } };
    }
    if ('mcp' in action) return { tool: `mcp__elenco/${action.mcp}`, input: action.input };
    const options = action.options.map((label) => ({ label, description: label }));
    return {
      tool: 'message_user/request_user_input',
      input: { questions: [{ id: 'choice', header: 'Choice', question: action.ask, options }] },
    };
  },
};
