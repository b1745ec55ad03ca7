import { claude } from './claude.ts';
import { codex } from './codex.ts';
import { grok } from './grok.ts';
import { opencode } from './opencode.ts';
import type { TestCli } from './test-cli.ts';

export const TEST_CLIS: TestCli[] = [claude, codex, grok, opencode];
