import { claude } from './claude.ts';
import { grok } from './grok.ts';
import type { TestCli } from './test-cli.ts';

export const TEST_CLIS: TestCli[] = [claude, grok];
