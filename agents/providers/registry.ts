import { claude } from './claude/provider.ts';
import { codex } from './codex/provider.ts';
import { grok } from './grok/provider.ts';
import { opencode } from './opencode/provider.ts';
import type { Provider } from './provider.ts';

export const PROVIDERS: readonly Provider[] = [claude, codex, grok, opencode];
