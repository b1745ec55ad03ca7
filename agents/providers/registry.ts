import { claude } from './claude/provider.ts';
import { grok } from './grok/provider.ts';
import type { Provider } from './provider.ts';

export const PROVIDERS: readonly Provider[] = [claude, grok];
